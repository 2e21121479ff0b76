from tests.support.play import Sitting


def new_table(host, **terms):
    table = host.post("/v1/tables", {"game": "mediatore", **terms})
    return f"/v1/tables/{table['id']}", table


def test_a_race_for_one_seat_has_one_winner_and_a_race_for_any_fills_the_table(server, race):
    players = server.players(9)
    path, _ = new_table(players[0])
    codes = lambda body: sorted(
        race(lambda player: player.send("POST", f"{path}/seats", body).json().get("code", "sat"), players)
    )
    assert codes({"seat": 2}) == ["sat"] + ["seat_taken"] * 8
    assert codes({}) == ["already_seated"] + ["sat"] * 3 + ["table_full"] * 5


def test_a_private_table_is_not_found_on_any_route_without_its_invite(backend):
    host, guest = backend.players(2)
    path, table = new_table(host, visibility="private")
    reads = ("", "/hand", "/field", "/score", "/events", "/stream", "/export", "/receipt", "/audit", "/settlement")
    routes = [*(("GET", each) for each in reads), ("POST", "/seats"), ("POST", "/moves"), ("DELETE", "/seats/me")]
    missing = guest.send("GET", "/v1/tables/" + "0" * 24).json()
    assert missing["code"] == "not_found"
    for method, route in routes:
        assert guest.send(method, path + route, headers={"Invite": "wrong"}).json() == missing
    assert "invite" not in guest.get(path, headers={"Invite": table["invite"]})
    assert guest.post(f"{path}/seats", {"invite": table["invite"]})["invite"] == table["invite"]
    public = new_table(host)[1]
    listed = [each["id"] for each in backend.client().get("/v1/tables", limit=100)["items"]]
    assert public["id"] in listed and table["id"] not in listed


def test_lists_filter_and_page_newest_first(backend):
    host = backend.player()
    ids = [new_table(host, visibility=visibility)[1]["id"] for visibility in ("public", "private", "public")]
    playing = Sitting([host, *backend.players(3)]).id
    first = host.get("/v1/tables", player="me", limit=3)
    rest = host.get("/v1/tables", player="me", limit=3, cursor=first["next"])
    assert ([each["id"] for each in first["items"] + rest["items"]], rest["next"]) == ([playing, *ids[::-1]], None)
    assert [each["id"] for each in host.get("/v1/tables", player="me", status="playing")["items"]] == [playing]
    assert host.get("/v1/tables", player="me", game="mei")["items"] == []


def test_leaving_a_waiting_table_frees_the_seat(backend):
    host, guest = backend.players(2)
    path, _ = new_table(host)
    guest.post(f"{path}/seats", {})
    assert len(guest.get("/v1/tables", player="me")["items"]) == 1
    assert guest.delete(f"{path}/seats/me")["seats"] == [None] * 4
    assert guest.refused("DELETE", f"{path}/seats/me") == (403, "not_seated")
    assert guest.get("/v1/tables", player="me")["items"] == []


def test_a_repeated_creation_makes_one_table(server, race):
    host = server.player()
    create = lambda _: server.client(host.token).post("/v1/tables", {"game": "mediatore"}, key="one")["id"]
    assert len(set(race(create, range(6)))) == 1
    assert len(host.get("/v1/tables", player="me")["items"]) == 1
    assert host.refused("POST", "/v1/tables", {"game": "mei"}, key="one") == (422, "idempotency_key_reused")


def test_an_old_token_works_until_the_new_one_is_first_used_and_neither_is_stored(server):
    old = server.player()
    new = server.client(old.post("/v1/players/me/token")["token"])
    assert old.get("/v1/players/me") == new.get("/v1/players/me")
    for _ in range(6):
        assert server.client(old.token).refused("GET", "/v1/players/me") == (401, "unauthenticated")
    stored = b"".join(path.read_bytes() for path in server.data.rglob("*.aof")) + server.log.read_bytes()
    assert old.id.encode() in stored and old.token.encode() not in stored and new.token.encode() not in stored


def test_the_servers_time_is_the_one_that_deadlines_go_by(service):
    deadline = Sitting(service.players(4), turn_seconds=30).view()["deadline"]
    service.clock.step(30)
    assert service.client().get("/v1/time") == {"now": deadline}
