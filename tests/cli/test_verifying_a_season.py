import gzip
import io
import json
import re
import zipfile
from copy import deepcopy

import pytest
from click.testing import CliRunner

from service.audit import sources
from service.cli.main import main
from service.features.books.aggregate import Books
from service.features.books.reactors import post_result
from service.features.tables.aggregate import Tables
from tests.support.club import Club
from tests.support.forging import first, resealed


@pytest.fixture
def verify(tmp_path):
    def verify(*contents, input=None):
        """Each is a flag, a path, bytes or JSON."""
        arguments = []
        for number, content in enumerate(contents):
            if isinstance(content, bytes | dict):
                (file := tmp_path / f"{number}.json").write_bytes(as_bytes(content))
            arguments.append(str(file if isinstance(content, bytes | dict) else content))
        result = CliRunner().invoke(main, ["verify", *arguments], input=input, catch_exceptions=False)
        return result.exit_code, result.output

    return verify


@pytest.fixture
def club(service):
    club = Club(service.players(4))
    for amount in (1, 2, 3):
        club.concede(*club.members[:2], amount)
    return club


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content).encode()


def bundle_of(club):
    return club.members[0].send("GET", f"{club.path}/bundle").content


def exports_of(club):
    """The book comes first."""
    with zipfile.ZipFile(io.BytesIO(bundle_of(club))) as archive:
        return [json.loads(archive.read(name)) for name in archive.namelist()]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return out.getvalue()


def test_a_zip_a_folder_and_ndjson_all_give_one_short_summary(club, verify, tmp_path):
    exports, folder = exports_of(club), tmp_path / "season"
    lines = "".join(json.dumps(each) + "\r\n" for each in exports)
    (folder / "inner").mkdir(parents=True)
    for number, each in enumerate(exports):
        (folder / "inner" / f"{number}.json.gz").write_bytes(gzip.compress(as_bytes(each)))
    (folder / "notes.txt").write_text("minutes")
    by_a_mac = {f"../../{number}.json": each for number, each in enumerate(exports)} | {"__MACOSX/._0.json": b"\0"}
    encoded = (lines.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16"))
    for given in (bundle_of(club), folder, zipped(by_a_mac), zipped({"all.ndjson": lines.encode()}), *encoded):
        status, output = verify("--complete", given)
        assert (status, output.splitlines()[-1]) == (0, "1 book and 3 tables: all sound.")
        assert (
            "3 results match" in output
            and len(output.splitlines()) < 16
            and output.count("server could have chosen") == 1
        )
    for piped in (gzip.compress(lines.encode()), bundle_of(club)):
        assert verify("--complete", "-", input=piped)[0] == 0
    assert "1 files were passed over" in verify(folder)[1] and verify(folder, "--verbose")[1].count(": sound") == 4
    assert not (tmp_path.parent.parent / "0.json").exists()


def test_whatever_is_left_out_is_counted_and_fails_with_complete(club, verify):
    exports = exports_of(club)
    assert verify(exports[0])[1].splitlines()[-1] == "1 book: all sound. 3 results were not checked."
    for missing in exports:
        rest = [each for each in exports if each is not missing]
        assert (verify(*rest)[0], verify("--complete", *rest)[0]) == (0, 1)
    assert json.loads(verify("--json", *exports[:2])[1])["unchecked"] == 2


def test_a_damaged_or_outsize_collection_exits_2_with_the_cause(club, verify, tmp_path, monkeypatch):
    bundle, book = bundle_of(club), as_bytes(exports_of(club)[0])
    (tmp_path / "empty").mkdir()
    for given, cause in (
        (bundle[:-30], "cut short or damaged"),
        (bundle[:100] + bytes(50) + bundle[150:], "cut short or damaged"),
        (zipped({"a.txt": b""}), "no .json"),
        (zipped({"a.json": book}, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped({"a.zip": bundle}), "inside another"),
        (zipped({"\x1b[2J.json": b""}), "\\x1b[2J.json: It is empty"),
        (tmp_path / "empty", "no .json"),
        (book + b"\n" + book[:-9], "line 2: It is cut short"),
        (b"{}\n" * 1000, "the rest was not read"),
    ):
        status, output = verify(given)
        assert status == 2 and cause in output, output
    monkeypatch.setattr(sources, "LARGEST_ZIP", 1000)
    assert "unpacks to over" in verify(bundle)[1]


def test_two_exports_of_one_book_or_table_must_be_one_history(club, verify):
    older, *tables = exports_of(club)
    receipt = club.members[0].get(f"{club.path}/receipt")
    club.concede(*club.members[:2], 4)
    assert verify("--complete", bundle_of(club), older, "--receipt", receipt)[0] == 0
    for true in (older, tables[0]):
        other = deepcopy(true)
        other["events"][-2]["salt"] = "0" * 32
        for pair in ((true, resealed(other)), (resealed(other), true)):
            status, output = verify(*pair)
            assert status == 1 and f"FAILED  history, event {len(true['events']) - 1}" in output
    older["events"][2]["salt"] = "0" * 32
    assert "FAILED  receipt" in verify(resealed(older), "--receipt", receipt)[1]
    assert "whose export was not read" in verify(tables[0], "--receipt", receipt)[1]


@pytest.mark.parametrize("posted", [(), (0,), (1,), (0, 1)], ids=str)
def test_a_bundle_is_consistent_while_results_are_on_their_way(service, verify, posted):
    club, service.working = Club(service.players(4)), False
    sitting = club.table(club.members, deals=3)
    sitting.play(lambda table: len(table["score"]["rounds"]) == 2 and table["field"]["phase"] == "play")
    settled = [
        each["version"]
        for each in sitting.players[0].get(f"{sitting.path}/events")["events"]
        if each["type"] == "round_settled"
    ]
    for place in posted:
        post_result(sitting.id, settled[place], service.container[Tables], service.container[Books])
    status, output = verify("--complete", bundle_of(club))
    assert status == 0 and re.search(f"{max(posted, default=-1) + 1} results? match", output)
    assert club.members[0].get(f"{club.path}/audit")["ok"]


def test_the_audit_checks_approvals_and_what_a_reversal_undoes(club, verify):
    a, b, c, _ = club.members
    club.approve(club.propose(a, {a: 2, b: -1, c: -1}))
    club.approve(club.dispute(a, club.lines()[0]))
    book = exports_of(club)[0]
    assert verify(book)[0] == 0 and book["format"] == 2

    skipped = deepcopy(book)
    skipped["events"].remove(first(skipped, "proposal_approved"))
    assert "FAILED  lines" in verify(resealed(skipped))[1]

    for event in book["events"][-4:]:
        for members in (event["data"], event.get("cause", {}).get("move", {})):
            members.update({"amounts": {a.id: 99, b.id: -99}} if "amounts" in members else {})
    assert "does not undo the line" in verify(resealed(book))[1]
