from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from serving import serving

from mazeart.server import running
from mazeart.server.app import create_app
from mazeart.server.service import Capacity

from support import refusal

JOB = "/maze.txt?size=3&seed=1"
SMALL = Capacity(workers=1, warm=False)


@pytest.fixture(scope="module")
def client():
    with serving(SMALL, allow_hosts=["https://Mazes.example.org/"]) as client:
        yield client


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST.:8000", "127.0.0.1:1", "[::1]:8000", "app.localhost", "mazes.example.org:443"]
)
def test_it_answers_under_its_own_names(client, host):
    assert client.get(JOB, headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "127.0.0.1.other.example", "[", ""])
@pytest.mark.parametrize("path", ["/", JOB])
def test_it_answers_under_no_other_name(client, host, path):
    answer = client.get(path, headers={"Host": host, "Sec-Fetch-Site": "same-origin"})
    assert answer.status_code == 403
    assert "--allow-host" in answer.json()["detail"]
    assert answer.json()["code"] == "server.unknown_host"


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://127.0.0.1:1"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Referer": "https://other.example/page"},
    ],
)
def test_another_sites_page_starts_no_job_but_may_link_to_the_studio(client, headers):
    assert client.get(JOB, headers=headers).status_code == 403
    assert client.post("/maze.txt", json={"size": 3}, headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 200


def test_the_studio_the_address_bar_and_allowed_sites_start_jobs(client):
    for headers in (
        {"Sec-Fetch-Site": "none"},
        {"Sec-Fetch-Site": "same-origin", "Origin": "https://behind-a-proxy.example"},
        {"Origin": str(client.base_url).rstrip("/")},
        {"Sec-Fetch-Site": "cross-site", "Referer": "https://mazes.example.org/today"},
    ):
        assert client.get(JOB, headers=headers).status_code == 200


def test_a_request_from_the_network_may_use_any_name():
    # The test client calls the app in this process, and opens no socket.
    assert TestClient(create_app(SMALL), base_url="http://classroom.example").get("/themes").status_code == 200


def test_a_name_that_is_none_is_refused():
    assert "not a host's name" in refusal("serve", "--allow-host", "*")


def test_on_every_network_it_prints_addresses_that_a_browser_can_use(monkeypatch):
    owned = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.0.7", ("fe80::1", 0, 2)]
    card = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in owned])
    monkeypatch.setattr(running.ifaddr, "get_adapters", lambda: [card])
    assert list(map(str, running.greeting("0.0.0.0", 80))) == [
        "The studio is at http://127.0.0.1:80/ (Ctrl-C stops it)",
        "On a phone, open http://192.168.0.7:80/ or http://172.17.0.1:80/",
    ]
    assert list(map(str, running.greeting("::1", 80))) == ["The studio is at http://[::1]:80/ (Ctrl-C stops it)"]
