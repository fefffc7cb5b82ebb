"""Who may read what: loopback, keys, cookies, owners and share links."""

import json
import re
from socket import create_connection

import httpx
import pytest
from websockets import ConnectionClosed, InvalidStatus

from tests.support.court import QUESTION, Client, frames_until
from tests.support.services import running_nginx


@pytest.fixture
def keyless(open_court):
    return open_court(VERDICT_AUTH="none")


@pytest.fixture
def keyed(court):
    """A server with its defaults, as a stranger meets it. `keyed.user(name)` holds a new key."""
    del court.http.headers["authorization"], court.headers["Authorization"]
    court.key = lambda name: court.run(court.services.stores.keys.create(name))
    court.user = lambda name: Client(court.url, court.key(name))
    return court


def operations(court):
    paths = court.ok("GET", f"{court.url}/openapi.json")["paths"]
    return [(method.upper(), path) for path, methods in paths.items() for method in methods]


def refuses_socket(client, trial, **options):
    with pytest.raises(InvalidStatus) as refusal, client.socket(trial, **options):
        pass
    return refusal.value.response.status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example", "Origin": "http://localhost.elsewhere.example"},
    ],
)
def test_without_keys_another_web_page_is_kept_out(keyless, model, headers):
    assert keyless.post("/start", json={"question": QUESTION}, headers=headers).status_code == 403
    assert keyless.get("/sessions/history", headers=headers).status_code == 403
    assert keyless.ok("GET", "/sessions/history", headers={"Origin": keyless.url})["total"] == 0


def test_without_keys_only_the_apps_own_page_may_open_a_socket(keyless):
    trial = keyless.start()

    assert refuses_socket(keyless, trial, origin="https://elsewhere.example")
    with keyless.socket(trial, origin=keyless.url) as socket:
        assert json.loads(socket.recv())["seq"] == 1


def test_a_request_that_a_proxy_forwarded_needs_a_key(keyless):
    key = keyless.run(keyless.services.stores.keys.create("ada"))
    for name in ("X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "Via", "X-Real-IP"):
        headers = {name: "127.0.0.1", "Host": "verdict.example"}
        assert keyless.get("/sessions/history", headers=headers).status_code == 401
        keyless.ok("GET", "/sessions/history", headers=headers | {"Authorization": f"Bearer {key}"})


def test_a_proxy_that_adds_no_header_but_speaks_http_1_0_needs_a_key_too(keyless):
    with create_connection(("127.0.0.1", keyless.http.base_url.port)) as proxy:
        proxy.sendall(b"GET /api/verdict/sessions/history HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")

        assert proxy.recv(100).split()[1] == b"401"


def test_behind_nginx_with_no_forwarding_header_a_visitor_needs_a_key(court, tmp_path):
    trial = court.trial()["decision"]["id"]
    with running_nginx(tmp_path, court.url) as nginx:
        visitor, operator = Client(nginx.url), Client(nginx.url, court.key)

        for path in ("/sessions/history", f"/{trial}/result", "/settings/model", f"{nginx.url}/metrics"):
            assert visitor.get(path).status_code == 401
        assert visitor.post("/start", json={"question": QUESTION}).status_code == 401
        assert visitor.ok("GET", "/session")["owner"] is None and refuses_socket(visitor, trial)
        assert operator.events(trial)[-1]["data"] == {"status": "complete"}

        cookie = visitor.post("/session", json={"key": court.key}, headers={"Origin": nginx.url})
        visitor.headers = {"Cookie": cookie.headers["set-cookie"].partition(";")[0]}
        with visitor.socket(trial, origin=nginx.url, close_timeout=0) as socket:
            assert json.loads(socket.recv())["seq"] == 1
        assert refuses_socket(visitor, trial, origin="http://127.0.0.1:3000")


def test_without_keys_only_the_caller_who_came_through_nginx_needs_one(keyless, tmp_path):
    with running_nginx(tmp_path, keyless.url) as nginx:
        assert Client(nginx.url).get("/sessions/history").status_code == 401
    assert keyless.ok("GET", "/session") == {"keys_required": False, "owner": "operator", "operator": True}


def test_another_web_page_cannot_sign_a_browser_in(keyed):
    """It can send only these kinds of body without the server's leave."""
    body = json.dumps({"key": keyed.key("ada")})
    for kind in ("", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"):
        answer = keyed.post("/session", content=body, headers={"Content-Type": kind} if kind else {})
        assert answer.status_code == 422 and "set-cookie" not in answer.headers


def test_without_a_key_only_health_sign_in_and_share_links_answer(keyed):
    answered = {
        path.removeprefix("/api/verdict")
        for method, path in operations(keyed)
        if keyed.http.request(method, keyed.url + re.sub(r"{\w+}", "x", path)).status_code != 401
    }

    assert answered == {"/health", "/session", "/shared/{token}"}
    assert refuses_socket(keyed, "x")
    assert Client(keyed.url, "vk_wrong").get("/formats").status_code == 401


def test_another_users_key_sees_nothing_of_a_trial_on_any_route(keyed):
    ada, bob = keyed.user("ada"), keyed.user("bob")
    exhibit = ada.upload("secret.txt", b"The quokka contract renews in March of next year.").json()[
        "exhibit_id"
    ]
    result = ada.trial(exhibit_ids=[exhibit])
    trial = result["decision"]["id"]
    body = {
        "question": QUESTION,
        "action": "approve",
        "grounds": "New facts are in.",
        "proposition_held": True,
    }

    about_trials = [(method, path) for method, path in operations(keyed) if "{session_id}" in path]
    assert len(about_trials) > 10
    for method, path in about_trials:
        filled = re.sub(r"{\w+}", "1", path.replace("{session_id}", trial))
        status = bob.http.request(method, bob.url + filled, json=body).status_code
        assert status == (403 if "/monitor" in path else 404), (method, path)
    with bob.socket(trial) as socket, pytest.raises(ConnectionClosed):
        socket.recv()
    assert bob.post("/start", json={"question": QUESTION, "exhibit_ids": [exhibit]}).status_code == 422
    assert (
        bob.ok("GET", "/sessions/history")["total"]
        == bob.ok("GET", "/sessions/analytics")["total_sessions"]
        == 0
    )
    assert keyed.user("operator").get(f"/{trial}/result").status_code == 404
    assert keyed.user("ada").result(trial) == result


def test_idempotency_keys_and_rate_limits_belong_to_their_caller(open_court):
    court = open_court(VERDICT_RATE_LIMIT=2)
    ada, bob = (
        Client(court.url, court.run(court.services.stores.keys.create(name))) for name in ("ada", "bob")
    )

    def start(client, key):
        return client.post("/start", json={"question": QUESTION}, headers={"Idempotency-Key": key})

    first, _, refused, repeated = (start(ada, key) for key in "abca")
    assert refused.status_code == 429 and "2 trials a minute" in refused.text
    assert 0 < int(refused.headers["retry-after"]) <= 61
    assert repeated.json()["session_id"] == first.json()["session_id"] != start(bob, "a").json()["session_id"]


def test_a_share_link_reads_that_report_alone_until_it_is_revoked(keyed):
    ada = keyed.user("ada")
    filler = "".join(f"\n\nThe office plant number {number} was watered." for number in range(30))
    trial = ada.start(context=f"Our runway ends in June.{filler}")
    ada.wait(trial)
    token = ada.ok("GET", f"/{trial}/share")["share_token"]
    shared = keyed.get(f"/shared/{token}")

    assert len(token) * 6 >= 128 and ada.ok("GET", f"/{trial}/share")["share_token"] == token
    assert shared.json()["result"]["verdict"]["ruling"] == "proceed"
    assert "the higher price" in shared.text and "plant number 29" not in shared.text
    assert (
        keyed.get(f"/{trial}/result").status_code
        == Client(keyed.url, token).get(f"/{trial}/result").status_code
        == 401
    )
    assert keyed.delete(f"/shared/{token}").status_code in (404, 405)

    ada.ok("DELETE", f"/{trial}/share")
    again = ada.ok("GET", f"/{trial}/share")["share_token"]
    assert [keyed.get(f"/shared/{link}").status_code for link in (token, again)] == [404, 200]
    ada.ok("DELETE", f"/{trial}")
    assert keyed.get(f"/shared/{again}").status_code == 404


def test_a_browser_trades_its_key_for_a_cookie_that_other_pages_cannot_use(keyed):
    key = keyed.key("ada")
    assert keyed.ok("GET", "/session") == {"keys_required": True, "owner": None, "operator": False}
    assert keyed.post("/session", json={"key": "vk_wrong"}).status_code == 401
    cookie = keyed.post("/session", json={"key": f" {key}\n"}).headers["set-cookie"]
    sent = {"Cookie": cookie.partition(";")[0]}

    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and key not in cookie
    assert keyed.ok("GET", "/session")["owner"] == "ada"
    assert keyed.get("/sessions/history", headers={"Origin": "https://elsewhere.example"}).status_code == 403
    keyed.ok("DELETE", "/session")
    assert keyed.get("/sessions/history", headers=sent).status_code == 401
    over_tls = keyed.post("/session", json={"key": key}, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in over_tls.headers["set-cookie"]


def test_revoking_a_key_ends_its_cookies_and_its_open_sockets(keyed, model, monkeypatch):
    monkeypatch.setattr("verdict_court.api.routes.stream._RECHECK_SECONDS", 0.1)
    model.hold("research")
    key = keyed.key("ada")
    ada = Client(keyed.url, key)
    keyed.ok("POST", "/session", json={"key": key})
    with ada.socket(ada.start()) as socket:
        frames_until(socket, "proposition")
        keyed.run(keyed.services.stores.keys.revoke("ada"))
        with pytest.raises(ConnectionClosed):
            while True:
                socket.recv(timeout=4)

    assert socket.close_code == 1008
    assert ada.get("/sessions/history").status_code == keyed.get("/sessions/history").status_code == 401


def test_metrics_are_for_the_operator_alone_in_both_formats_and_hold_no_case_text(keyed):
    ada, operator = keyed.user("ada"), keyed.user("operator")
    ada.trial()
    metrics = operator.ok("GET", f"{keyed.url}/metrics")
    text = operator.get(f"{keyed.url}/metrics", headers={"Accept": "text/plain;version=0.0.4"}).text

    assert ada.get(f"{keyed.url}/metrics").status_code == 403
    assert (metrics["agents"]["judge"]["invocations"], metrics["pipeline"]["trials"]) == (3, {"complete": 1})
    assert (
        'verdict_agent_invocations{agent="judge"} 3.0' in text
        and 'verdict_trials{status="complete"} 1.0' in text
    )
    assert "prices" not in text + json.dumps(metrics)


def test_every_answer_has_an_id_a_time_and_the_security_headers(keyed):
    for path, given in [("/health", "mine-1"), ("/api/verdict/formats", "no spaces allowed")]:
        headers = httpx.get(keyed.url + path, headers={"X-Request-ID": given}, trust_env=False).headers

        assert (headers["x-request-id"] == given) == (given == "mine-1")
        assert headers["x-response-time"].endswith("ms") and headers["cache-control"] == "no-store"
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
        assert "access-control-allow-origin" not in headers
