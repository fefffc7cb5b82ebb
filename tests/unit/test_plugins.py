import pytest

from verdict_court.exports.export import installed
from verdict_court.plugins import BrokenPlugin
from verdict_court.search.provider import SearchConfig
from verdict_court.search.web import WebSearch


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install_module(name, group, source):
        (tmp_path / f"{name}.py").write_text(source)
        (info := tmp_path / f"{name}-1.0.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[verdict_court.{group}]\n{name} = {name}\n")
        monkeypatch.syspath_prepend(tmp_path)

    return install_module


def test_a_plugin_adds_a_search_provider_and_an_export(install):
    provider = "SearchProvider('Intranet', -1, lambda config: True, None)"
    install(
        "intranet",
        "search",
        f"from verdict_court.search.provider import SearchProvider\nPROVIDES = [{provider}]",
    )
    export = "Export('plain', ('.txt',), 'text/plain', bytes)"
    install("plain", "exports", f"from verdict_court.exports.export import Export\nPROVIDES = [{export}]")

    assert WebSearch(SearchConfig()).name == "Intranet"
    assert set(installed()) >= {"plain", "pdf"}


@pytest.mark.parametrize(
    ("name", "source"), [("unloadable", "import no_such_module"), ("mistyped", "PROVIDES = [1]")]
)
def test_a_broken_plugin_is_named(install, name, source):
    install(name, "exports", source)

    with pytest.raises(BrokenPlugin, match=name):
        installed()
