"""The examples match their source, and each says how long it takes."""

import re

import pytest

from tests.examples import logistics
from tests.support.court import verdict
from verdict_court.evidence.reading import read_document
from verdict_court.guards.secrets import mask
from verdict_court.service import examples

CONTRACT, LOG = examples.files(examples.find("logistics"))


def read(path):
    return read_document(path.name, path.read_bytes(), mask)


@pytest.mark.parametrize(
    ("shipped", "write"), [(CONTRACT, logistics.write_contract), (LOG, logistics.write_log)]
)
def test_a_shipped_file_is_what_its_source_gives(shipped, write, tmp_path):
    write(tmp_path / shipped.name)
    document, fresh = read(shipped), read(tmp_path / shipped.name)

    assert document.fingerprint == fresh.fingerprint, "Run python -m tests.examples.logistics"
    assert document.warnings == []
    assert any("fictional, model-written" in passage.text for passage in document.passages)


def test_the_court_reads_each_sentence_of_the_contract_under_its_own_heading():
    passages = read(CONTRACT).passages
    years = [passage.text for passage in passages if "Contract Year: " in passage.text]
    assert years and all("in thousands" in row for row in years)
    for section in logistics.SOURCE.read_text("utf-8").split("\n## ")[1:]:
        heading, *blocks = section.strip().split("\n\n")
        text = " ".join(
            passage.text for passage in passages if passage.locator.startswith(f"{heading}, page")
        )
        for block in blocks:
            pieces = re.split(r"\||(?<=\.) ", block.replace("*", ""))
            assert [piece for piece in pieces if piece.strip("- \n") not in text] == [], heading


def test_an_example_is_estimated_as_if_it_were_uploaded_and_nothing_is_stored(court, model):
    estimates = court.ok("GET", "/examples/estimates")
    assert court.ok("GET", "/exhibits")["exhibits"] == [] and not model.requests

    listed = {example["id"]: example for example in court.ok("GET", "/examples")["examples"]}
    ids = [file["exhibit_id"] for file in court.ok("POST", "/examples/logistics/exhibits")]
    assert estimates.keys() == listed.keys()
    assert estimates["logistics"] == court.ok(
        "POST", "/estimate", json=listed["logistics"] | {"exhibit_ids": ids}
    )


def test_a_model_that_cannot_be_used_gives_no_estimates(open_court):
    assert open_court(VERDICT_MODEL="groq:any", GROQ_API_KEY="").ok("GET", "/examples/estimates") == {}


def test_the_command_lists_each_example_with_its_time(model, tmp_path):
    done = verdict("examples", "--times", cwd=tmp_path, **model.environment)

    assert done.returncode == 0, done.stderr
    timed = re.findall(r"^(\w+) .*\n +Takes (?:under|about) ", done.stdout, re.M)
    assert timed == [example.id for example in examples.catalogue()]
