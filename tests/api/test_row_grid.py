"""A cited row is shown in its grid, to the trial's owner alone."""

import json

from tests.support.accounts import accounts, as_csv
from tests.support.court import MEMO, Client

SECRET = "hunter2swordfish"
COSTS = f'Costs (in thousands)\nItem,Cost,Password\nRent,"$1,200",{SECRET}\nFees,$300,\nTotal,"$1,500",\n'


def test_a_row_is_shown_as_written_and_a_large_tables_rows_reach_no_one_else(court):
    files = {"memo.txt": MEMO, "costs.csv": COSTS, "accounts.csv": as_csv(accounts(600)).decode()}
    uploads = [court.upload(name, text.encode()).raise_for_status() for name, text in files.items()]
    trial = court.trial(documents=None, exhibit_ids=[one.json()["exhibit_id"] for one in uploads])[
        "decision"
    ]["id"]

    def grid(passage_id, **params):
        return court.ok("GET", f"/{trial}/passages/{passage_id}/grid", params=params)["grid"]

    total = grid("E2.4")
    assert (total["headings"], total["note"]) == (["Item", "Cost", "Password"], "in thousands")
    assert total["rows"] == [
        {"number": 3, "cells": ["Rent", "$1,200", "[secret removed]"], "cited": False},
        {"number": 4, "cells": ["Fees", "$300", ""], "cited": False},
        {"number": 5, "cells": ["Total", "$1,500", ""], "cited": True},
    ]
    assert [grid(prose) for prose in ("E1.1", "E2.1", "E3.2", "E2.99")] == [None] * 4

    far = grid("E3.500", locator="table 1, row 414")
    assert [row["cells"][0] for row in far["rows"]] == [f"C{number:04}" for number in range(408, 417)]
    assert [row["number"] for row in far["rows"] if row["cited"]] == [414] and far["row_count"] == 600

    other = Client(court.url, court.run(court.services.stores.keys.create("other")))
    assert other.get(f"/{trial}/passages/E2.4/grid").status_code == 404
    assert Client(court.url).get(f"/{trial}/passages/E2.4/grid").status_code == 401
    assert court.get(f"/{trial}/passages/E9.1/grid").status_code == 404

    token = court.ok("POST", f"/{trial}/share", json={"include_private": True})["share_token"]
    paths = [f"/{trial}/result", f"/{trial}/exhibits/E3", f"/{trial}/export/json", f"/shared/{token}"]
    sent = [court.get(path).raise_for_status().text for path in paths]
    assert not any("C0412" in text for text in [*sent, uploads[2].text, json.dumps(court.events(trial))])
    assert "C0412" in court.get(f"/{trial}/record").text
