import subprocess

from playwright.sync_api import expect

from tests.support.visitor import SIZES

SHEET = """,,,,,,
Pets: second draft
,Card Name,Card Type,ATK,DEF,Effect,Rarity
,Pup,Mei,=2*E4,300,,Common
,Łódź Cat,Mei,{},500,,Rare
,Bark,Spell,,,damage 400,Rare
"""


def saved_by_gnumeric(folder, attack):
    (folder / "pets.csv").write_text(SHEET.format(attack))
    subprocess.run(["ssconvert", "pets.csv", "Pets.ods"], cwd=folder, check=True, capture_output=True)
    return folder / "Pets.ods"


def test_a_spreadsheet_is_mended_saved_shared_built_into_a_deck_and_played(server, visit, tmp_path):
    designer = visit(server.url, player := server.player())
    designer.follow("Design cards")
    designer.sees("None yet.")
    designer.check_screen("sets")
    designer.field("Your sheet").set_input_files(saved_by_gnumeric(tmp_path, "lots"))
    designer.sees("row 5, column D: Not a valid integer. (attack)")
    designer.sees('"Rarity" (column G)')
    expect(designer.page.locator(".mei-card")).to_have_count(2)
    expect(designer.button("Save this set")).to_have_count(0)
    designer.check_screen("set-with-faults")
    designer.field("Choose it again").set_input_files(saved_by_gnumeric(tmp_path, 400))
    designer.sees("3 cards, with no fault, but read the notes below.")
    assert len(player.get("/v1/card-sets")["items"]) == 1
    designer.press("Save this set")
    link = designer.field("Link to share").input_value()
    designer.check_screen("set")
    designer.page.goto(f"{server.url}/#/sets")
    designer.press("Remove Pets")
    designer.press("Remove it")
    designer.sees("None yet.")

    friend = visit(link, server.player())
    friend.follow("Build a deck")
    friend.field("Or paste a list").fill('<deck><card name="Pup"/><card name="Brak"/></deck>')
    friend.press("Read the list")
    friend.sees('Card 2: No card is called "Brak"')
    friend.press("New")
    friend.press("Replace it")
    expect(friend.page.get_by_label("Notices")).to_have_count(0)
    friend.field("Or paste a list").fill("- **Pup** x20\n10 łódź cat\n6 Bark\nSideboard\n3 Bark")
    friend.press("Read the list")
    friend.sees("Line 5: It belongs to a sideboard")
    friend.check_screen("deck-notices")
    friend.press("Save deck")
    friend.press("Duel a bot with it")
    friend.play()
    friend.sees("Rematch")


def test_the_template_reads_back_and_a_file_that_is_no_set_says_why(server, visit, tmp_path):
    designer = visit(f"{server.url}/#/sets", server.player())
    with designer.page.expect_download() as download:
        designer.press("Download a template")
    (tmp_path / "mac.csv").write_bytes("name,kind\nCrème,mei".encode("mac_roman"))
    designer.field("Your sheet").set_input_files(tmp_path / "mac.csv")
    designer.sees("Save it as UTF-8")
    designer.press("How to write a card")
    designer.check_screen("how-to-write-a-card")
    designer.press("Close")
    designer.field("Choose it again").set_input_files(download.value.path())
    designer.press("Save this set")
    designer.press("Duel a bot")
    designer.press("Sit down")
    assert designer.awaits_move()


def test_a_badly_written_effect_ends_with_its_example(server, visit, tmp_path):
    (tmp_path / "spells.csv").write_text("name,kind,effect1\nZap,spell,damage\n")
    designer = visit(f"{server.url}/#/sets", server.player())
    designer.field("Your sheet").set_input_files(tmp_path / "spells.csv")
    fault = designer.page.get_by_text("In row 2, column C").inner_text()
    assert "as in `damage " in fault and fault.endswith("`.")


def test_a_list_that_is_read_only_in_part_says_so(server, visit):
    builder = visit(f"{server.url}/#/decks", server.player())
    builder.page.set_viewport_size(SIZES["phone"])
    builder.field("Or paste a list").fill("3 Lovemei\n2 Spa Dya")
    builder.press("Read the list")
    builder.sees("Only part of the list is read.")
    expect(builder.page.get_by_text("Did you mean Spa Day?")).to_be_in_viewport(ratio=1)
    expect(builder.page.locator(".notice.done")).to_have_count(0)
    builder.field("Or paste a list").fill("3 Lovemei\n2 Spa Day")
    builder.sees("The list has changed since these faults were found.")
    builder.press("Read the list")
    builder.press("Replace it")
    builder.sees("this one has 5")
    builder.misses("Spa Dya")
    builder.press("One Moneymei more")
    builder.misses("this one has 5")
