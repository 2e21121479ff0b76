from playwright.sync_api import expect


def test_nothing_replaces_an_unsaved_deck_without_a_question(server, visit):
    player = server.player()
    cards = [{"id": "pup", "name": "Pup", "kind": "mei", "attack": 1, "defense": 1}]
    player.post("/v1/card-sets", {"name": "Pups", "cards": cards})
    guest = visit(f"{server.url}/#/decks", player)
    guest.press("One Lovemei more")
    guest.field("Start from").select_option(label="Old Money")
    guest.press("Cancel")
    guest.field("Or paste a list").fill("3 Moneymei")
    guest.press("Read the list")
    guest.sees("Replace your unsaved deck?")
    guest.press("Cancel")
    guest.field("Card set").select_option(label="Pups")
    guest.button("One Pup more").dblclick()
    guest.sees("2 cards")
    guest.field("Card set").select_option(label="Starter")
    expect(guest.button("One Lovemei fewer")).to_be_enabled()
    guest.sees("1 card")


def test_a_draft_of_the_first_release_opens(server, visit):
    guest = visit(server.url, player := server.player())
    draft = {"card_set": player.get("/v1/card-sets/starter")["id"], "name": "Old", "cards": {"lovemei": 2}}
    guest.page.evaluate("draft => localStorage.setItem('mazzo.draft', JSON.stringify(draft))", draft)
    guest.new_tab(f"{server.url}/#/decks").sees("of 36 to 55, not saved")


def test_a_deck_that_another_device_saved_is_not_overwritten_and_deleting_asks(server, visit):
    player = server.player()
    deck = player.post("/v1/decks", {**player.get("/v1/card-sets/starter")["decks"][0], "name": "Mine"})
    names = lambda: sorted(deck["name"] for deck in player.get("/v1/decks")["items"])
    guest = visit(f"{server.url}/#/decks", player)
    guest.field("Start from").select_option(label="Mine")
    expect(guest.field("Deck name")).to_have_value("Mine")
    player.ok("PUT", f"/v1/decks/{deck['id']}", {**deck, "name": "From the phone"})
    guest.field("Deck name").fill("From the desk")
    guest.press("Save deck")
    guest.sees("It was saved on another device")
    guest.check_screen("deck-conflict")
    guest.press("Keep both")
    guest.sees("Saved.")
    assert names() == ["From the desk (copy)", "From the phone"]
    guest.press("Delete")
    guest.press("Delete it")
    guest.sees("Deleted.")
    assert names() == ["From the phone"]
