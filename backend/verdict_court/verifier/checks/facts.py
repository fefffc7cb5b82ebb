"""Each query gives the recorded result again, and each fact's check is one that really took place."""

from collections.abc import Iterator

from verdict_court.evidence.sql.catalog import BadQuery, named_tables
from verdict_court.evidence.sql.database import Database
from verdict_court.record import events as ev
from verdict_court.record.checks import FactChecks, finding_id, is_word_for_word
from verdict_court.record.exhibits import Citation
from verdict_court.record.result import about
from verdict_court.verifier.checks.isolation import plain
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

_MOST_QUERIES = 500


def queries(record: LoadedRecord) -> Iterator[Point]:
    results = [
        (to, e) for to, e in record.placed_exhibits if e.document.query or e.document.origin == "query"
    ]
    if len(results) > _MOST_QUERIES:
        yield Point(results[_MOST_QUERIES][0], f"A record has at most {_MOST_QUERIES} queries.")
    elif results:
        from verdict_court.evidence.sql.results import run_query

        database, tables = Database(), named_tables(record.exhibits)
        for pointer, exhibit in results:
            query, flaw = exhibit.document.query, f"{exhibit.summary.id} is not what its query gives."
            try:
                is_same = query and run_query(database, tables, query.asks, query.sql) == exhibit.document
            except BadQuery as error:
                is_same, flaw = False, f"The query of {exhibit.summary.id} is refused: {error}."
            yield Point(pointer, None if is_same else flaw)


def _facts(record: LoadedRecord, option: int | None) -> dict[str, tuple[str, list[Citation]]]:
    facts: dict[str, tuple[str, list[Citation]]] = {}
    for event in about(record.events, option):
        if isinstance(event, ev.ArgumentComplete) and event.option == option:
            facts |= {claim.id: (claim.statement, claim.citations) for claim in event.data.claims}
        elif isinstance(event, ev.ResearchComplete):
            facts |= {finding_id(n): (p.finding, p.citations) for n, p in enumerate(event.data.points)}
    return facts


def checks(record: LoadedRecord) -> Iterator[Point]:
    facts = {option: _facts(record, option) for option in {None, *record.case.matters}}
    asked = {
        check: accepted
        for accepted in record.all(ev.ActAccepted)
        if accepted.data.kind == FactChecks.__name__
        for check in map(repr, FactChecks.model_validate(accepted.data.value).checks)
    }
    for index, event in record.each(ev.FactChecked):
        check = event.data
        text, citations = facts[event.option][check.subject]
        if accepted := asked.pop(repr(check), None):
            prompts = (plain(m.content for m in call.data.messages) for call in record.sources_of(accepted))
            was_shown = {citation.passage_id for citation in citations} <= set(accepted.data.passage_ids)
            is_real = was_shown and any(plain([text]) in prompt for prompt in prompts)
        elif check.by == "code":
            is_real = check.status == "supported" and is_word_for_word(text, citations)
        else:
            is_real = (
                check.status == "unchecked"
                and not check.by
                and not any(repr(check.subject) in a for a in asked)
            )
        yield at(
            index, is_real, f"Nothing in the record found {check.subject} {check.status.replace('_', ' ')}."
        )
    for index, examined in record.each(ev.ExaminationComplete):
        checked = {event.data.subject for event in record.events[:index] if isinstance(event, ev.FactChecked)}
        for subject, (text, citations) in facts[examined.option].items() if index >= record.older else ():
            yield at(
                index, subject in checked or not (text and citations), f"{subject} went on without its check."
            )
