"""The Result as JSON, for programs."""

from pydantic_core import to_json

from verdict_court.exports.export import Export
from verdict_court.exports.report import Report


def write(report: Report) -> bytes:
    """A file travels without the server, so it says first if a later ruling stands in this one's place."""
    notice = " ".join(notice.text for notice in report.account.notices if notice.leads)
    first = {"on_appeal": report.account.on_appeal, "notice": notice} if notice else {}
    return to_json(first | report.result.model_dump(mode="json"), indent=2)


PROVIDES = [Export("json", (".json",), "application/json", write)]
