"""Both games and a book in Italian, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.club import Club
from tests.support.visitor import SIZES

ENGLISH = re.compile(r"\b(the|of|and|your?|is|to|with|has|Strong|Pass|Loading)\b", re.IGNORECASE)


def in_italian(visit, url, player=None):
    guest = visit(url, player, locale="it-IT")
    guest.page.set_viewport_size(SIZES["phone"])
    return guest


def english_in(guest, but=()):
    text = guest.page.locator("body").inner_text()
    for name in but:
        text = text.replace(name, "")
    return [line for line in text.splitlines() if ENGLISH.search(line)]


def test_the_browsers_language_is_used_until_the_visitor_chooses_another(server, visit):
    club = Club(server.players(2))
    club.adjust(1234567)
    guest = visit(f"{server.url}/#/books/{club.id}", club.members[0], locale="it-CH")
    guest.sees("Chi deve pagare chi")
    expect(guest.page.locator("html")).to_have_attribute("lang", "it")
    guest.field("Lingua").select_option(label="English")
    guest.sees("player 0 pays player 1 12,345.67 EUR")
    guest.new_tab(server.url).sees("Welcome")
    english = visit(f"{server.url}/#/books/{club.id}", club.members[0], locale="de-DE")
    english.field("Language").select_option(label="Italiano")
    english.sees("player 0 paga a player 1 12.345,67 EUR")


@pytest.mark.parametrize("game", ["Mediatore", "Mei"])
def test_a_game_against_bots(server, visit, game):
    guest, looked = in_italian(visit, server.url), set()
    names = [card["name"] for card in server.client().get("/v1/card-sets/starter")["cards"]]
    guest.field("Il tuo nome").fill("Anna")
    guest.press(re.compile(f"Gioca a {game}"))
    while guest.awaits_move() and not guest.button("Ci sono").count():
        assert english_in(guest, names) == [] and guest.out_of_view() == []
        if (prompt := guest.page.locator(".prompt").inner_text()[:9]) not in looked:
            looked.add(prompt)
            assert not (faults := guest.illegible(f"italian-{game}-{len(looked)}")), "\n".join(faults)
        guest.move()
    guest.sees("Bot forte 1")
    assert english_in(guest, names) == []
    guest.check_screen(f"italian-{game}-scored")


def test_a_book_is_kept(server, visit):
    anna = in_italian(visit, f"{server.url}/#/books", server.player("Anna"))
    anna.field("Nome").fill("Circolo")
    anna.press("Apri il registro")
    bea = in_italian(visit, anna.field("Link di invito").input_value(), server.player("Bea"))
    bea.press("Entra nel registro")
    anna.follow("Aggiungi")
    for label, typed in (("Descrizione", "In cucina"), ("Anna ha vinto", "1.200,5"), ("Bea ha perso", "1200,50")):
        anna.field(label).fill(typed)
    anna.press("Proponi")
    anna.answer("Proponila")
    bea.press("Approva")
    bea.answer("Approvala")
    anna.sees("Bea paga a Anna 1200,50 EUR")
    anna.field("Importo in EUR").fill("2000")
    anna.press("Registra il pagamento")
    anna.answer("Registralo")
    anna.sees("È più del debito di chi paga")
    bea.press("Ho pagato")
    bea.answer("Chiedi")
    anna.press("Approva")
    anna.answer("Approvala")
    bea.sees("Tutti i conti sono in pari.")
    bea.check_screen("italian-book")
    assert english_in(anna) == english_in(bea) == []
    bea.follow("Verifica")
    bea.page.get_by_text("I controlli").click()
    assert english_in(bea) == []
