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
EDIT = {"role": "Ban", "texts": ["Pluto"], "value": "", "place": "", "version": ""}
BAN = {"edits": [EDIT]}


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


@pytest.fixture
def tab(browser, expect, server):
    with browser.new_context() as context:

        def tab():
            page = context.new_page()
            page.goto(server.url)
            expect(page.locator("#visitors li").first).to_be_visible()
            return page

        yield tab


def button(within, name):
    return within.get_by_role("button", name=name, exact=True).first


def click(within, name):
    button(within, name).click()


def ask(page, question):
    page.get_by_label("Question to try").fill(question)
    click(page, "Ask")


def answer(page, question, text):
    click(page.locator("#visitors li", has_text=question), "Answer")
    page.get_by_label("the robot says").fill(text)
    click(page, "Save")


def saved(model):
    return [(e.texts, e.value) for e in read_corrections(model / "corrections.csv").entries]


def post(server, action, body, **headers):
    connection = http.client.HTTPConnection(*server.server_address, timeout=30)
    data = body if isinstance(body, bytes) else json.dumps(body)
    connection.request("POST", f"/api/{action}", data, {"X-Token": server.token} | headers)
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read())


def test_only_the_page_itself_is_served_and_bad_input_is_named(server, model):
    assert server.server_address[0] == "127.0.0.1"
    assert post(server, "change", BAN, **{"X-Token": "é"})[0] == 403
    assert post(server, "change", BAN, Host=f"other.test:{server.server_port}")[0] == 403
    assert post(server, "change", BAN, Origin="null")[0] == 403
    assert post(server, "_path", {})[0] == 404
    assert post(server, "change", {"edits": [EDIT | {"texts": [1]}]})[0] == 400
    assert post(server, "change", b"[" * 5000)[0] == 400
    assert post(server, "ask", b"", **{"Content-Length": "1000000"})[0] == 413
    assert post(server, "ask", {"question": " "}) == (422, {"error": "the question is empty"})
    assert not (model / "corrections.csv").exists()
    assert post(server, "change", BAN)[1]["corrections"]["bans"][0]["count"] > 0


def test_a_curator_works_through_the_page(browser, expect, server, model, tmp_path):
    page, faults, log = browser.new_page(), [], (tmp_path / "log").read_bytes()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.goto(server.url)
    reply, groups = page.locator("#answer blockquote"), page.locator("#visitors li")

    expect(groups).to_have_count(3)
    expect(groups.first).to_contain_text("which way to the cafeteria")
    expect(groups.first).to_contain_text("3 times")
    click(groups.first, "Answer")
    page.get_by_label("the robot says").fill(
        typed := "=Beside the <i>stairs</i>,  5*2\n- or <here>"
    )
    click(page, "Save")
    expect(groups).to_have_count(2)
    ask(page, "i'm looking for the coffee shop")
    expect(reply).to_have_text("=Beside the stairs, 5*2: or <here>.")
    click(page.locator("#answer"), "Rewrite")
    expect(page.get_by_label("the robot says")).to_have_value(typed)
    page.get_by_label("the robot says").fill("Beside the lift.")
    click(page, "Save")
    expect(reply).to_have_text("Beside the lift.")

    click(groups.filter(has_text="the shop"), "Answer")
    page.get_by_label("Use an approved answer").select_option(index=1)
    click(page, "Save")
    expect(groups).to_have_count(1)
    expect(groups).to_contain_text(MARKUP)
    expect(page.locator("img, b, i")).to_have_count(0)

    ask(page, "What causes the tides?")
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

    rows = read_corrections(model / "corrections.csv").entries
    assert [entry.value for entry in rows] == ["Beside the lift.", before, "tyds"]
    assert rows[0].texts == [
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
        url = f"http://127.0.0.1:{server.server_port}/api/change"
        page.evaluate(script, [url, server.token, json.dumps(BAN)])
        assert page.frames[1].locator("#ask").count() == 0
    assert not (model / "corrections.csv").exists()


def test_a_double_click_counts_once_and_what_was_removed_can_be_restored(tab, expect, model, save):
    save(model / "corrections.csv", *[(f"{name}?", "Yes.") for name in "ABC"])
    page = tab()
    rows = page.locator("#answers li")

    def double_click(target, done):
        """Slowly enough for the page to be redrawn between the two."""
        target.click()
        done()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    double_click(button(rows, "Remove"), lambda: expect(rows).to_have_count(2))
    ask(page, "What causes the tides?")
    first = page.locator(".said").first
    double_click(button(first, "Ban"), lambda: expect(page.locator("#bans li")).to_have_count(1))
    page.reload()
    page.get_by_text("Removed and replaced").click()
    click(page, "Restore")
    expect(rows).to_have_count(3)
    expect(page.locator("#bans li")).to_have_count(1)
    expect(page.locator("#removed")).to_be_hidden()


def test_undo_takes_back_the_tabs_own_change(tab, expect, model):
    first, second = tab(), tab()
    first.clock.install()  # The offer to undo must not fade on a busy machine.
    first.clock.pause_at("2100-01-01")
    first.get_by_label("Word", exact=True).fill("Io")
    first.get_by_label("Say as").fill("eye-oh")
    click(first, "Add word")
    expect(first.locator("#words li")).to_have_count(1)
    answer(second, "the shop", "By the door.")
    expect(second.locator("#answers li")).to_have_count(1)
    click(first, "Undo")
    expect(first.locator("#toast")).to_contain_text("Undone")
    assert saved(model) == [(["Where is the shop?"], "By the door.")]


def test_a_stale_page_is_refused_and_keeps_the_draft(tab, expect, model, save):
    path, tides = save(model / "corrections.csv", ("Why?", "Old.")), "What causes the tides?"
    page = tab()
    ask(page, tides)
    expect(button(page, "Approve")).to_be_visible()
    newer = [("Why?", "New."), (tides, "The Moon.")]
    save(path, *newer)
    click(page, "Approve")
    expect(page.locator("#toast")).to_contain_text("already says: The Moon.")
    expect(page.locator("#answer blockquote")).to_have_text("The Moon.")

    newer[0] = ("Why?", "Newer.")
    save(path, *newer)
    click(page.locator("#answers li"), "Remove")
    expect(page.locator("#toast")).to_contain_text("changed meanwhile")

    click(page.locator("#visitors li", has_text="the shop"), "Answer")
    before = save(path, *newer, ("Where is the shop?\nIs there a shop?", "Upstairs.")).read_bytes()
    draft = page.get_by_label("the robot says")
    draft.fill("By the door.")
    click(page, "Save")
    expect(page.locator("#editor-error")).to_contain_text("already says: Upstairs.")
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(draft).to_be_visible()
    expect(draft).to_have_value("By the door.")
    assert path.read_bytes() == before
    click(page.locator("#editor"), "Use mine instead")
    expect(draft).to_be_hidden()
    assert saved(model)[2:] == [
        (["Is there a shop?"], "Upstairs."),
        (["Where is the shop?"], "By the door."),
    ]


def test_on_a_phone_a_silenced_answer_is_owned_up_to_below_the_page(tab, expect, model, save):
    save(model / "corrections.csv", ("", "", "door"))
    page = tab()
    page.set_viewport_size({"width": 360, "height": 640})
    answer(page, "the shop", "By the doors.")
    expect(page.locator("#toast")).to_contain_text("A ban silences “By the doors.”")
    message, sheet = (page.locator(part).bounding_box() for part in ("#toast span", "#sheet"))
    assert message["width"] > 170 and message["y"] >= sheet["y"] + sheet["height"] > 480
    assert page.evaluate("document.querySelector('#sheet').scrollWidth") <= 360


def test_a_deleted_file_is_put_back_from_the_page(tab, expect, model, save):
    before = save(path := model / "corrections.csv", ("Why?", "Because.")).read_bytes()
    page = tab()
    path.unlink()
    click(page.locator("#answers li"), "Remove")
    expect(page.locator("#problems")).to_contain_text("no corrections file")
    click(page, "Put the last good file back")
    expect(page.locator("#problems")).to_be_empty()
    assert path.read_bytes() == before
