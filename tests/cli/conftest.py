import pytest

from verdict_court.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command in this process, and returns its exit code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("verdict_court.logs.configure", lambda level: None)

    def command(*arguments, **environment):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr("sys.argv", ["verdict", *map(str, arguments)])
            for name, value in environment.items():
                patch.setenv(name, value)
            main()
        return ended.value.code, *capsys.readouterr()

    return command
