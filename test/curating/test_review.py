import http.client
import json
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from odnlg_ros.answer import Answer
from odnlg_ros.curating.corrections import read_corrections
from odnlg_ros.curating.visitor_log import VisitorLog
from odnlg_ros.plan import Move, Plan
from odnlg_ros.review.desk import Desk
from odnlg_ros.review.server import ReviewServer
from odnlg_ros.settings import Settings

MARKUP = '<img src=x onerror="document.title=1"> where is <b>lunch</b>'
ASKED = [
    "Where is the shop?",
    "Where is the café?",
    "which way to the cafeteria",
    "where is the cafe",
    MARKUP,
]
BAN = {"role": "Ban", "texts": ["Pluto"], "value": "", "was": []}


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def server(model, tmp_path):
    log = VisitorLog(tmp_path / "log", 32)
    for question in ASKED:
        log.note(Plan(question, Move.DECLINE, 0.0, ""), Answer((), True, 0.0))
    with serving(ReviewServer(Desk(model, Settings(threads=1, log=tmp_path / "log")))) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="the browser test needs playwright")
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if not program:
        pytest.skip("the browser test needs chromium or google-chrome on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


def post(server, action, body, **headers):
    connection = http.client.HTTPConnection(*server.server_address, timeout=30)
    data = body if isinstance(body, bytes) else json.dumps(body)
    connection.request("POST", f"/api/{action}", data, {"X-Token": server.token} | headers)
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read())


def test_only_the_page_itself_is_served_and_bad_input_is_named(server, model):
    assert server.server_address[0] == "127.0.0.1"
    assert post(server, "put", BAN, **{"X-Token": "é"})[0] == 403
    assert post(server, "put", BAN, Host=f"other.test:{server.server_port}")[0] == 403
    assert post(server, "put", BAN, Origin="null")[0] == 403
    assert post(server, "_path", {})[0] == 404
    assert post(server, "put", BAN | {"texts": [1]})[0] == 400
    assert post(server, "put", b"[" * 5000)[0] == 400
    assert post(server, "ask", b"", **{"Content-Length": "1000000"})[0] == 413
    assert post(server, "ask", {"question": " "}) == (422, {"error": "the question is empty"})
    assert not (model / "corrections.csv").exists()
    assert post(server, "put", BAN)[1]["bans"][0]["count"] > 0


def test_a_curator_works_through_the_page(browser, expect, server, model, tmp_path):
    page, faults, log = browser.new_page(), [], (tmp_path / "log").read_bytes()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.goto(server.url)
    reply, groups = page.locator("#answer blockquote"), page.locator("#visitors li")

    def click(within, name):
        within.get_by_role("button", name=name, exact=True).first.click()

    def ask(question):
        page.get_by_label("Question to try").fill(question)
        click(page, "Ask")

    expect(groups).to_have_count(3)
    expect(groups.first).to_contain_text("which way to the cafeteria")
    expect(groups.first).to_contain_text("3 times")
    click(groups.first, "Answer")
    page.get_by_label("the robot says").fill("=Beside the <i>stairs</i>.")
    click(page, "Save")
    expect(groups).to_have_count(2)
    ask("i'm looking for the coffee shop")
    expect(reply).to_have_text("=Beside the <i>stairs</i>.")
    click(page.locator("#answer"), "Rewrite")
    page.get_by_label("the robot says").fill("Beside the lift.")
    click(page, "Save")
    expect(reply).to_have_text("Beside the lift.")

    click(groups.filter(has_text="the shop"), "Answer")
    page.get_by_label("Use an approved answer").select_option(index=1)
    click(page, "Save")
    expect(groups).to_have_count(1)
    expect(groups).to_contain_text(MARKUP)
    expect(page.locator("img, b, i")).to_have_count(0)

    ask("What causes the tides?")
    expect(page.locator("figcaption").first).to_contain_text(".srt")
    expect(page.locator(".topics li").first).to_be_visible()
    said = page.locator(".said").first
    before, banned = reply.inner_text(), said.locator(".text").inner_text()
    click(said, "Ban")
    expect(reply).not_to_have_text(before)
    expect(page.locator(".said", has_text=banned)).to_have_count(0)
    click(page, "Undo")
    expect(reply).to_have_text(before)
    click(page, "Approve")
    expect(page.locator("#answer .badge")).to_contain_text("Your answer")

    page.get_by_label("Word", exact=True).fill("tides")
    page.get_by_label("Say as").fill("tyds")
    click(page, "Add word")
    expect(page.locator("#words")).to_contain_text("tides → tyds")

    saved = read_corrections(model / "corrections.csv").entries
    assert [entry.value for entry in saved] == ["Beside the lift.", before, "tyds"]
    assert saved[0].texts == [
        "where is the cafe",
        "which way to the cafeteria",
        "Where is the shop?",
    ]
    assert not faults
    assert (tmp_path / "log").read_bytes() == log


def test_another_page_can_neither_drive_nor_frame_it(browser, server, model):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe src="{server.url}"></iframe>'.encode())

    script = """async ([url, token, body]) => {
        await fetch(url, {method: "POST", mode: "no-cors", body}).catch(() => {});
        await fetch(url, {method: "POST", headers: {"X-Token": token}, body}).catch(() => {});
    }"""
    with serving(HTTPServer(("127.0.0.1", 0), OtherSite)) as other, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        url = f"http://127.0.0.1:{server.server_port}/api/put"
        page.evaluate(script, [url, server.token, json.dumps(BAN)])
        assert page.frames[1].locator("#ask").count() == 0
    assert not (model / "corrections.csv").exists()
