"""The verifier as one HTML file, opened from the disk with no network."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.clients.by_the_page import SignedTable, season, signers
from tests.support.node import LIBRARY, ROOT, run
from tests.support.visitor import Visitor

PAGE = ROOT / "service/web/static/verify.html"
MARKUP = "<img src=x onerror=alert(1)>"
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Reader(Visitor):
    def __init__(self, browser, locale):
        self.origins, self.errors = [PAGE.as_uri()], []
        self._open(browser.new_context(locale=locale, offline=True), PAGE.as_uri())

    def choose(self, **files):
        """By keyboard."""
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("#choose").press("Enter")
        chosen = [{"name": name, "mimeType": "application/json", "buffer": data} for name, data in files.items()]
        chooser.value.set_files(chosen)

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")


@pytest.fixture
def reader(browser, request):
    yield (reader := Reader(browser, getattr(request, "param", "en-GB")))
    reader.page.context.close()
    assert reader.errors == []


def saved(export, encoding="utf-8"):
    return json.dumps(export, ensure_ascii=False).encode(encoding)


@pytest.fixture
def duel(service):
    anna, bruno = signers(service, "Anna", "Bruno")
    table = SignedTable(anna, "mei", sealed=True).sit(anna, bruno).play(until=lambda table: table["round"])
    table.leave(bruno)
    return table


def test_a_table_is_checked_and_then_with_keys(duel, reader):
    export = duel.export()
    reader.check_screen("verifier-empty")
    reader.choose(table=saved(export))
    reader.sees("leaves things unproved")
    reader.sees("anybody could have made this file")
    expect(reader.page.locator("#results")).to_be_focused()
    reader.page.get_by_text("Keys that you trust").press("Enter")
    reader.enter("The server's key", "not a key")
    reader.sees("The server's key: a key is 64 characters")
    reader.enter("The server's key", "0" * 64)
    reader.sees("The export was signed with another key.")
    reader.check_screen("verifier-failed")
    reader.enter("The server's key", f' "{export["signature"]["key"].upper()}" ')
    reader.sees("The record holds, and its deals were sealed")
    reader.enter("Anna", "1" * 64)
    reader.sees("a key that was not given for its player")
    reader.enter("Anna", f"{'1' * 64}, {duel.creator.key}")
    reader.sees("Anna and Bruno sealed" if duel.seated[0].id < duel.seated[1].id else "Bruno and Anna sealed")
    reader.page.get_by_text("The keys in this file").click()
    reader.sees(duel.seated[1].key)
    reader.check_screen("verifier-sealed")


@pytest.mark.parametrize("reader", ["it-IT"], indirect=True)
def test_a_dropped_file_is_told_in_either_language_with_names_as_text(duel, reader):
    export = {**duel.export(), "names": {duel.creator.id: MARKUP}}
    reader.page.evaluate(DROP, json.dumps(export))
    reader.sees("Il server vede tutte le carte")
    reader.sees(MARKUP)
    reader.check_screen("verifier-italian")
    reader.press("English")
    reader.sees("The server sees all the cards")
    expect(reader.page.locator("html")).to_have_attribute("lang", "en")
    expect(reader.page.locator("img")).to_have_count(0)


def test_a_book_is_checked_with_its_table_however_they_were_saved(service, reader):
    book, table, _ = season(service)
    packed = gzip.compress(saved(book.export()))
    reader.choose(book=packed)
    reader.sees("1 result was not checked")
    reader.choose(book=packed, table=saved(table.export(), "utf-16"), cut=packed[:-40], bundle=b"PK\x03\x04")
    reader.sees("1 result is that of its table.")
    reader.sees("it is damaged")
    reader.sees("The file is a zip.")
    holds = "The record holds, but leaves things unproved"
    expect(reader.page.locator("h2")).to_have_text(["This file cannot be read"] * 2 + [holds] * 2)


def test_under_the_servers_policy_it_says_to_save_it(server, browser):
    with browser.new_page() as page:
        page.goto(f"{server.url}/static/verify.html")
        expect(page.get_by_text("Save it, and open the saved file")).to_be_visible()


@pytest.mark.slow
def test_the_committed_page_is_current(tmp_path):
    run("npm", "run", "-s", "verifier", "--", tmp_path / PAGE.name, cwd=LIBRARY)
    assert (tmp_path / PAGE.name).read_bytes() == PAGE.read_bytes(), "run: make web"
