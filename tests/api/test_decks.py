import pytest

from tests.support.play import Sitting, duel, until_finished

CSV = {"Content-Type": "text/csv"}
TEXT = {"Content-Type": "text/plain"}
SHEET = """My first set;;;;;
ID;Name;Kind;ATK;DEF;Effect 1
pup;Città;Mei;700;100;
cat;'=Cat;Mei;300;400;
zap;Zap;Spell;;;damage 500
""".encode("cp1252")


def test_from_a_spreadsheet_and_a_pasted_list_to_the_end_of_a_duel(backend):
    players = backend.players(2)
    card_set = players[0].post("/v1/card-sets", data=SHEET, headers=CSV, name="Pets")
    assert [card["name"] for card in card_set["cards"]] == ["=Cat", "Città", "Zap"]
    pasted = "Mei:\r\n20x CITTÀ\r\n\r\nzap x16\r\n".encode("utf-16")
    deck = players[0].post("/v1/decks", data=pasted, headers=TEXT, name="Dogs", card_set=card_set["id"])
    assert deck["cards"] == {"pup": 20, "zap": 16}
    seats = [{"deck": deck["id"]}, {"deck": {"cat": 40}}]
    sitting = Sitting(players, "mei", seats, options={"card_set": card_set["id"]})
    assert sitting.play()["status"] == "finished"
    assert players[1].get(f"{sitting.path}/audit")["ok"]


def test_a_set_downloads_in_both_forms_and_reads_back_the_same(backend):
    player = backend.player()
    for id in ("starter", player.post("/v1/card-sets", data=SHEET, headers=CSV)["id"]):
        shown = player.get(f"/v1/card-sets/{id}")
        sheet = player.send("GET", f"/v1/card-sets/{id}", headers={"Accept": "text/csv"}).content
        assert player.post("/v1/card-sets", shown) == shown
        assert player.post("/v1/card-sets", data=sheet, headers=CSV) == {**shown, "notices": []}
    assert b'"\'=Cat"' in sheet
    assert {each["name"] for each in player.get("/v1/card-sets")["items"]} == {"Starter", "Untitled"}


def test_a_set_may_be_1_mib_and_a_broken_workbook_is_named(backend):
    player = backend.player()
    assert player.post("/v1/card-sets", data=SHEET + b"\n" * 500_000, headers=CSV)
    assert player.refused("POST", "/v1/card-sets", data=b"\n" * (2**20 + 1), headers=CSV) == (413, "too_large")
    assert "not a whole .xlsx" in player.send("POST", "/v1/card-sets", data=b"PK\x03\x04", headers=CSV).text


def test_saved_decks_are_mine_alone(backend):
    mine, other = backend.players(2)
    starter = mine.get("/v1/card-sets/starter")
    body = {"name": "One", "cards": starter["decks"][0]["cards"]}
    deck = mine.post("/v1/decks", body, key="k")
    path = f"/v1/decks/{deck['id']}"
    assert deck["card_set"] == starter["id"] and mine.post("/v1/decks", body, key="k") == deck
    assert mine.get("/v1/decks")["items"] == [deck]
    for method in ("GET", "PUT", "DELETE"):
        assert other.refused(method, path, body if method == "PUT" else None) == (404, "not_found")
    assert mine.ok("PUT", path, {**deck, "name": "Two"}) == mine.get(path) == {**deck, "name": "Two"}
    mine.delete(path)
    assert mine.get("/v1/decks")["items"] == []


def saved_deck(player):
    saved = player.send("POST", "/v1/decks", {**player.get("/v1/card-sets/starter")["decks"][0], "name": "One"})
    return saved.json(), f"/v1/decks/{saved.json()['id']}", {"If-Match": saved.headers["ETag"]}


def test_a_stale_etag_changes_nothing_and_a_repeat_is_not_stale(backend):
    deck, path, first = saved_deck(player := backend.player())
    assert player.send("GET", path).headers["ETag"] == first["If-Match"]
    for _ in range(2):
        second = player.send("PUT", path, {**deck, "name": "Two"}, headers=first).headers["ETag"]
    for method, body in (("PUT", {**deck, "name": "Three"}), ("DELETE", None)):
        assert player.refused(method, path, body, headers=first) == (412, "precondition_failed")
    assert player.get(path)["name"] == "Two"
    player.ok("PUT", path, {**deck, "name": "Four"}, headers={"If-Match": f"W/{second}"})
    player.delete(path, headers={"If-Match": "*"})


PROXIED_TAGS = ['"{}-gzip"', '"{}-br"', '"{}-zstd"', 'W/"{}-gzip"', '"{}-gzip-br"', '"old-gzip", "{}-deflate"']


@pytest.mark.parametrize("form", PROXIED_TAGS)
def test_an_etag_that_a_compressing_proxy_has_changed_still_matches(service, form):
    deck, path, first = saved_deck(player := service.player())
    proxied = lambda tag: {"If-Match": form.format(tag.strip('"'))}
    second = player.send("PUT", path, {**deck, "name": "Two"}, headers=proxied(first["If-Match"]))
    assert second.status_code == 200
    assert player.refused("DELETE", path, headers=proxied(first["If-Match"])) == (412, "precondition_failed")
    player.delete(path, headers=proxied(second.headers["ETag"]))


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui.css"])
def test_a_cached_file_is_not_sent_again_through_a_compressing_proxy(server, path):
    status = lambda tags: server.client().session.get(server.url + path, headers={"If-None-Match": tags}).status_code
    tag = server.client().session.get(server.url + path).headers["ETag"].strip('"')
    assert {status(form.format(tag)) for form in PROXIED_TAGS} == {304} and status('"old-gzip"') == 200


def test_of_simultaneous_saves_with_one_etag_one_succeeds(server, race):
    deck, path, headers = saved_deck(player := server.player())
    save = lambda name: server.client(player.token).send("PUT", path, {**deck, "name": name}, headers=headers)
    replies = race(save, "abcdef")
    assert sorted(reply.status_code for reply in replies) == [200, 412, 412, 412, 412, 412]
    assert [reply.json() for reply in replies if reply.ok] == [player.get(path)]


def test_a_bad_deck_gets_every_fault_at_once_and_no_seat(backend):
    player = backend.player()
    path = "/v1/tables/" + player.post("/v1/tables", {"game": "mei"})["id"]
    problem = player.send("POST", f"{path}/seats", {"deck": {"nothing": 1, "paper-cut": 10**9}}).json()
    assert (problem["code"], sorted(problem["errors"])) == ("invalid_deck", ["deck", "deck.nothing", "deck.paper-cut"])
    for body in ({}, {"deck": "no-such-deck"}):
        assert player.refused("POST", f"{path}/seats", body) == (422, "invalid_deck")
    assert player.get(path)["seats"] == [None, None]


def test_a_list_can_be_read_without_being_saved(backend):
    read = backend.player().post("/v1/deck-lists", data=b"2 Lovemei\n1 Monymei", headers=TEXT)
    assert read["cards"] == {"lovemei": 2} and "Moneymei" in read["errors"]["line 2"][0]


def test_nothing_shows_a_decklist_before_the_duel_ends(backend):
    sitting = duel(backend.players(2))
    own = sitting.players[1].send("GET", f"{sitting.path}/events").text
    assert "witchmei" in own and "comeback-tour" in own
    for reader in (sitting.players[0], backend.client(), backend.operator()):
        shown = reader.send("GET", f"{sitting.path}/events").text
        assert "deck_hash" in shown and "witchmei" not in shown and "comeback-tour" not in shown


def test_someone_who_sits_down_and_leaves_shows_no_deck(backend):
    players = backend.players(3)
    path = "/v1/tables/" + players[0].post("/v1/tables", {"game": "mei"})["id"]
    decks = {deck["id"]: deck["cards"] for deck in players[0].get("/v1/card-sets/starter")["decks"]}
    assert "witchmei" in decks["haunt"]
    players[0].post(f"{path}/seats", {"deck": "haunt"})
    players[0].delete(f"{path}/seats/me")
    for player in players[1:]:
        player.post(f"{path}/seats", {"deck": "rush"})
    players[1].delete(f"{path}/seats/me")
    export = players[0].get(f"{path}/export")
    assert all(card in str(export["events"]) for card in decks["rush"])
    assert "witchmei" not in str(export["events"]) and players[0].get(f"{path}/audit")["ok"]


@pytest.mark.parametrize("uploaded", [False, True])
def test_house_bots_duel_on_any_set(backend, uploaded):
    host = backend.player()
    card_set = host.post("/v1/card-sets", data=SHEET, headers=CSV)["id"] if uploaded else "starter"
    path = "/v1/tables/" + host.post("/v1/tables", {"game": "mei", "options": {"card_set": card_set}})["id"]
    assert backend.player().refused("POST", f"{path}/seats", {"bot": "strong"}) == (403, "forbidden")
    for bot in ("strong", "random"):
        host.post(f"{path}/seats", {"bot": bot})
    assert until_finished(host, path)["score"]["ending"] in ("life", "turn_limit")
