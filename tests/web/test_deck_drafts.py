from playwright.sync_api import expect


def test_nothing_replaces_an_unsaved_deck_without_a_question(server, visit):
    player = server.player()
    cards = [{"id": "pup", "name": "Pup", "kind": "mei", "attack": 1, "defense": 1}]
    player.post("/v1/card-sets", {"name": "Pups", "cards": cards})
    guest = visit(f"{server.url}/#/decks", player)
    guest.press("One Lovemei more")
    guest.field("Open a deck").select_option(label="Old Money")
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
    guest.new_tab(f"{server.url}/#/decks").sees("A new deck, not saved")


def test_a_deck_that_another_device_saved_is_not_overwritten_and_deleting_asks(server, visit):
    player = server.player()
    deck = player.post("/v1/decks", {**player.get("/v1/card-sets/starter")["decks"][0], "name": "Mine"})
    names = lambda: sorted(deck["name"] for deck in player.get("/v1/decks")["items"])
    guest = visit(f"{server.url}/#/decks", player)
    guest.field("Open a deck").select_option(label="Mine")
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


def saved_deck(player, name="Mine"):
    return player.post("/v1/decks", {**player.get("/v1/card-sets/starter")["decks"][0], "name": name})


def test_a_second_list_or_another_name_does_not_overwrite_the_open_deck(server, visit):
    player = server.player()
    first, other = saved_deck(player), player.get("/v1/card-sets/starter")["decks"][1]["cards"]
    guest = visit(f"{server.url}/#/decks", player)
    guest.field("Open a deck").select_option(label="Mine")
    guest.sees("“Mine” is saved")
    for answer, name in (("Start a new deck", "Second"), ("Change this deck", "Third")):
        guest.field("Or paste a list").fill("\n".join(f"{copies} {card}" for card, copies in other.items()))
        guest.press("Read the list")
        guest.answer(answer)
        guest.sees("not saved")
        guest.field("Deck name").fill(name)
        guest.press("Save deck")
        if name == "Third":
            guest.sees("Overwrite the saved deck?")
            guest.answer("Keep both")
        guest.sees(f"“{name}” is saved")
        guest.field("Open a deck").select_option(label="Mine")
        guest.sees("“Mine” is saved")
    guest.press("Save as…")
    guest.field("Name of the new deck").fill("Fourth")
    guest.answer("Save it")
    guest.sees("“Fourth” is saved")
    guest.press("New")
    guest.sees("A new deck, not saved")
    assert player.get(f"/v1/decks/{first['id']}") == first and len(player.get("/v1/decks")["items"]) == 4


def test_a_deck_that_was_changed_or_deleted_elsewhere_is_not_shown_as_saved(server, visit):
    deck = saved_deck(player := server.player())
    guest = visit(f"{server.url}/#/decks", player)
    guest.field("Open a deck").select_option(label="Mine")
    guest.sees("“Mine” is saved")
    player.ok("PUT", f"/v1/decks/{deck['id']}", {**deck, "name": "Newer"})
    guest.sees("was changed on another device")
    guest.press("Open the newer version")
    guest.sees("“Newer” is saved")
    player.delete(f"/v1/decks/{deck['id']}")
    guest.sees("was deleted on another device: not saved")
    guest.press("Save deck")
    guest.sees("“Newer” is saved")


def test_a_deck_of_a_friends_set_is_found_again_and_taken_back_to_the_invitation(server, visit):
    friend, player = server.players(2)
    cards = [{"id": "pup", "name": "Pup", "kind": "mei", "attack": 1, "defense": 1}]
    options = {"card_set": friend.post("/v1/card-sets", {"name": "Pups", "cards": cards})["id"]}
    table = friend.post("/v1/tables", {"game": "mei", "options": options, "visibility": "private"})
    guest = visit(f"{server.url}/#/tables/{table['id']}?invite={table['invite']}", player)
    guest.follow("Build a deck")
    guest.field("Or paste a list").fill("36 Pup")
    guest.press("Read the list")
    guest.sees("The list is read.")
    guest.press("Save deck")
    guest.sees("“My deck” is saved")
    guest.follow("Back to the table")
    expect(guest.field("Your deck")).to_contain_text("My deck")
    guest.press("Sit down")
    guest.sees("Stand up")
    elsewhere = visit(f"{server.url}/#/decks", player)
    expect(elsewhere.field("Card set")).to_contain_text("Pups")
    elsewhere.field("Open a deck").select_option(label="My deck")
    elsewhere.button("One Pup more").wait_for()
    elsewhere.sees("“My deck” is saved")
