"""What a reader needs to check a report: the cited passages, the exhibits and the record's hash."""

from collections.abc import Iterable, Mapping

from verdict_court.account import words
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.exhibits import PASSAGE_ID, ExhibitSummary, Passage
from verdict_court.record.result import Result

_ORIGINS = {
    "context": "Written by the person who asked",
    "file": "File",
    "web": "Web result",
    "tool": "From a tool",
    "precedent": "An earlier trial",
    "query": "The result of a query, run by code",
}


def cited_passages(texts: Iterable[str], passages: Mapping[str, Passage]) -> list[Block]:
    """Each passage that the report names, wherever it does so."""
    named = {name for text in texts for name in PASSAGE_ID.findall(text)}
    entries = [say.quotation(passage.cite()) for name, passage in passages.items() if name in named]
    lead = [say.note("Copied from the exhibits, or computed from their tables, by code.")] if entries else []
    return say.section("Cited passages", *lead, *entries)


def _exhibit(exhibit: ExhibitSummary) -> Entry:
    withheld = f", {len(exhibit.withheld):,} of them withheld" if exhibit.withheld else ""
    facts = f"{_ORIGINS[exhibit.origin]}. {words.counted(exhibit.passage_count, 'passage')}{withheld}."
    if exhibit.admitted:
        facts += f" The owner admitted {', '.join(exhibit.admitted)}, which the filter would have withheld."
    return Entry(label=exhibit.id, text=exhibit.name, notes=[facts, *filter(None, [exhibit.url])])


def exhibits(result: Result) -> list[Block]:
    if not result.exhibits:
        return say.section(
            "Exhibits", say.paragraph("None. The court had no documents to check anything against.")
        )
    # Where there are findings, it stands with them.
    facts = [] if result.points else [words.how_much_was_read(result.coverage)]
    facts += [f"It searched the web for “{query}”." for query in result.web_queries]
    return say.section(
        "Exhibits", say.note(" ".join(facts)) if facts else None, *map(_exhibit, result.exhibits)
    )


def provenance(result: Result) -> list[Block]:
    models = ", ".join(dict.fromkeys(choice.model for choice in result.models))
    return say.section(
        "How to check this report",
        say.paragraph(
            "Language models argued and judged this case. With the trial's record, the command below checks that "
            "each quotation is real and that the ruling follows from the votes. It shows that the procedure was "
            "followed, not that the ruling is right."
        ),
        say.note(f"verdict verify RECORD.json --expect-hash {result.record_hash}"),
        say.note(
            f"Trial {result.decision.id}. Heard by {models or 'no model'}: {words.spent(result.usage)}."
        ),
    )
