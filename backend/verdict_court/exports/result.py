"""The Result as JSON, for programs."""

from verdict_court.exports.export import Export
from verdict_court.exports.report import Report


def write(report: Report) -> bytes:
    return report.result.model_dump_json(indent=2).encode()


PROVIDES = [Export("json", (".json",), "application/json", write)]
