import pytest

from tests.support.play import Sitting, duel, in_phase

ITALIAN = {"Accept-Language": "it-IT,it;q=0.9,en;q=0.8"}
NOWHERE = f"/v1/tables/{'0' * 24}"


@pytest.mark.parametrize(
    ("header", "query", "language"),
    [
        (None, {}, "en"),
        ("it", {}, "it"),
        ("IT-ch", {}, "it"),
        ("de, it;q=0.5, en;q=0.4", {}, "it"),
        ("en;q=0.1, it", {}, "it"),
        ("it;q=0, *", {}, "en"),
        (";;,q=", {}, "en"),
        ("it", {"lang": "en"}, "en"),
        ("en", {"lang": "it"}, "it"),
        ("it", {"lang": "../en"}, "it"),
    ],
)
def test_a_problem_changes_only_its_words(service, header, query, language):
    reply = service.client().send("GET", NOWHERE, headers={"Accept-Language": header} if header else {}, **query)
    problem, start = reply.json(), {"en": "There is no such table", "it": "Questo tavolo non esiste"}[language]
    assert (problem["code"], problem["reason"], problem["values"]) == ("not_found", "no_such_table", {})
    assert problem["detail"].startswith(start) and reply.headers["Content-Language"] == language
    assert "Mazzo-Ignored" not in reply.headers


def test_faults_keep_their_fields_and_the_first_gives_the_reason(service):
    body = {"game": "mediatore", "turn_seconds": 0, "colour": 1}
    problem = service.player().send("POST", "/v1/tables", body, headers=ITALIAN).json()
    assert problem["errors"]["colour"] == ["Campo sconosciuto."]
    assert (problem["reason"], problem["values"]["min"]) == ("field_out_of_range", 1)
    assert problem["detail"].startswith("turn_seconds: Deve essere compreso tra 1 e ")


def test_work_in_another_process_speaks_the_requests_language(service):
    player, text = service.player(), {**ITALIAN, "Content-Type": "text/plain"}
    read = player.send("POST", "/v1/deck-lists", data="1 Lovemie\nSideboard", headers=text).json()
    assert read["errors"]["line 1"] == ['Nessuna carta si chiama "Lovemie". Intendevi Lovemei?']
    assert read["notices"][0]["place"] == "line 2" and read["notices"][0]["reason"].startswith("Qui inizia")
    sheet = player.send("POST", "/v1/card-sheets", data="name,kind,atk,def\nPup,mei,x,1", headers=text).json()
    assert sheet["errors"] == {"cards.pup.attack": ["In riga 2, colonna C: Serve un numero intero."]}
    assert (
        "Non è un file .xlsx" in player.send("POST", "/v1/card-sets", data=b"PK\x03\x04", headers=text).json()["detail"]
    )


def test_a_long_value_is_not_cut_off(service):
    titles = [f"{number} {'z' * 70}" for number in range(60)]
    sheet = f"name,kind,atk,def,{','.join(titles)}\nPup,mei,1,1{',x' * 60}"
    read = service.player().send("POST", "/v1/card-sheets", data=sheet, headers={"Content-Type": "text/csv"}).json()
    assert all(title in read["notices"][0]["reason"] for title in titles)


@pytest.mark.parametrize("game", ["mediatore", "mei"])
def test_only_the_text_of_events_and_of_audits_changes(service, game):
    sitting = duel(service.players(2)) if game == "mei" else Sitting(service.players(4), options={"deals": 2})
    sitting.play()
    read = lambda path, lang, **query: sitting.players[0].get(f"{sitting.path}/{path}", lang=lang, **query)
    english, italian = (read("events", lang, text="true") for lang in ("en", "it"))
    for one, other in zip(english["events"], italian["events"], strict=True):
        texts = one.pop("text"), other.pop("text")
        assert texts == (None, None) or (all(texts) and texts[0] != texts[1])
    assert english == italian
    for one, other in zip(*(read("audit", lang)["checks"] for lang in ("en", "it")), strict=True):
        assert one.pop("detail") != other.pop("detail") and one == other


def test_the_game_has_its_own_words(service):
    sitting = Sitting(service.players(4))
    seat = sitting.play(in_phase("play"))["to_act"][0]
    knock = next(each for each in sitting.view(seat)["legal_moves"] if each.get("signal") == "knock")
    update = sitting.players[seat].send("POST", f"{sitting.path}/moves", knock, text="true", lang="it").json()
    assert " e dice busso: «" in update["events"][0]["text"]


def test_a_set_keeps_its_id_and_its_cards_have_their_text_in_the_language(service):
    english, italian = (service.client().get("/v1/card-sets/starter", lang=lang) for lang in ("en", "it"))
    assert english["id"] == italian["id"] and "Pesca 2 carte." in [card["text"] for card in italian["cards"]]
