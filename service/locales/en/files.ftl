## Deck lists

card_not_in_set = The card set has no card with this id.
wrong_number_of_copies = A deck holds 1 to { $most } copies of a card, not { $copies }.
wrong_deck_size = A deck has { $least } to { $most } cards, and this one has { $size }.
deck_without_mei = A deck needs at least one Mei.
name_of_several_cards = Several cards have that name. Use one of their ids: { $ids }.
name_or_id = It could mean { $cards }. Write the id, in small letters.
no_card_with_the_id = No card has the id { $id }. If the line is a title or a note, start it with #.
card_misspelt = No card is called { $name }. Did you mean { $meant }?
no_card_with_the_name = No card is called { $name }. If the line is a title or a note, start it with #.
paste_a_list = Paste a list with one card on each line, such as 3 Lovemei.
too_many_lines = A list has at most { $most } lines, and this one has { $count }.
list_is_json = This is JSON, and not a list. { $advice }
comments_are_read = Every card of this list is in a comment, so the comments are read.
only_comments = Every card of this list is in a comment. Take away the # or // before each.
list_is_bad_xml = This is XML, and it cannot be read: { $why }. { $advice }
xml_without_cards = This is XML, with no card that Mazzo can find. { $advice }
list_is_xml = This is XML. Its cards and their counts are read, and nothing else.
fault_without_unread_lines = { $fault } That leaves out the lines named above.
read_as_a_heading = { $line } names no card, and is read as a heading.
cards_after_a_gap = The cards from here on are in the deck. If not, write Sideboard above them.
below_a_whole_deck = It is below a whole deck and a blank line. { $outcome }
on_the_side = It belongs to a sideboard or a maybeboard, so it is left out of the deck.
kept_apart = It is a token or an extra card, so it is left out of the deck.
describes_the_deck = { $line } describes the deck, and is left out.
line_too_long = A line has at most { $most } characters. Put each card on a line of its own.
count_of_a_card_not_whole = The count { $count } of { $card } is not a whole number.
above_the_list = It is above the header and gives no card, so it is left out.
columns_without_cards = These columns give no cards, and are left out: { $columns }.
number_column_is_copies = The column # is read as the number of copies.
not_in_the_main_deck = It is not in the main deck, so it is left out.
count_not_whole = The count { $count } is not a whole number.
no_count = It has no count, so it is left out.
heading_or_card = It could be a heading, or { $card }. Start it with a single #, or with none.
card_in_a_comment = It is a comment, so { $card } is left out.
deck_code = It is another program's code for the deck, and is left out.
struck_out = It is struck out, so it is left out.
line_ambiguous = It could mean { $readings }. Write one count, and then the card's name or id.
count_negative = A count cannot be { $copies }. If the dash is a bullet, for { $positive }, put a space after it.
count_too_large = A deck has at most { $most } cards, so a count cannot be { $copies }.
id_of_another_card = { $id } is the id of { $card }. For the card with that name, write { $other }.
side_board_starts = A sideboard or a maybeboard starts here. It is left out, up to a heading such as Deck.
tokens_start = Tokens or extra cards start here. They are left out of the deck.
copies_of_a_card = { $copies } of { $card }

## Any file

not_in_its_charset = not in { $charset }, the charset that it declares. Save it as UTF-8
holds_nul = not plain text, since it holds a NUL character. Save it as UTF-8, without that
unknown_charset = declared as "{ $charset }", a charset that Mazzo cannot read. Save it as UTF-8
unknown_encoding = not text, or not in an encoding that can be read. Save it as UTF-8
xml_too_deep = it is nested more than { $most } deep
xml_with_entities = it declares entities, which Mazzo does not read
too_many_rows = A sheet has at most { $most } filled rows.
cell_with_an_error = The cell { $cell } holds the error { $error }. Mend it, or type a value.
workbook_too_large =
    A workbook has at most { NUMBER($most, useGrouping: 1) } { $what ->
        [sheets] sheets
        [cells] filled cells
       *[characters] characters in its cells
    }.
workbook_unpacks_too_large = A workbook unpacks to at most { $mib } MiB.
workbook_is_xlsb = This is an .xlsb file. Save it as .xlsx, .ods or CSV.
workbook_with_bad_xml = The XML in this workbook cannot be read: { $why }. Save it again as .xlsx or .ods.
workbook_damaged = This is not a whole .xlsx or .ods file. Save it again as one, with no password.
cell_not_calculated = The cell { $cell } holds a formula that was never calculated. Open the workbook, recalculate it (in LibreOffice, Ctrl+Shift+F9) and save it, or type a value.
place_sheet = sheet "{ $name }"
place_row = row { $row }
place_column = column { $column }
fault_in_a_sheet = In { $where }: { $message }
not_csv =
    This is not readable as CSV { $row ->
        [0] in its first row
       *[other] below row { $row }
    }: { $cause }. Look for a stray quote.

## Card sets

blank_name = A name cannot be blank.
more_notices =
    There { $count ->
        [one] is one more notice
       *[other] are { $count } more notices
    }, from here on.
set_too_large = A set has at most { $most } { $what }, and this one has { $count }.
set_without_cards = A set needs at least one card.
id_repeated = { $count } { $what } have this id. Give each its own.
ready_deck_too_large = A deck has at most { $most } cards, and this one names { $count }.
set_without_mei = No legal deck can be built from this set: a deck needs at least one Mei, and the set has none.
too_many_effects = A card has at most { $most } effects.
member_of_another_kind = A { $kind } has no { $member }. Leave it out.
buff_raises_one_figure = A buff raises either attack or defense, and not both.
trap_continuous = Only a spell can be continuous.
no_effects = A spell or trap has 1 to { $most } effects.
several_targets = At most one of a card's effects takes a target.
only_a_hidden_sheet = The only cards are in { $sheet }, which is hidden. Unhide it.
setting_repeated = A later row gives the { $setting } too, and that one counts.
rest_of_row_left_out = The rest of this row is left out.
above_the_header = { $cell } is above the header, so its row is left out.
deck_column_repeated = Several columns have this deck's id.
card_commented_out = { $cell } starts with #, so this card is left out.
row_without_a_card = The row with { $text } in { $cell } has no card, so it is left out.
letter_lost = A letter was lost before this was sent. Retype it, and save as UTF-8.
figure_missing = A Mei needs a figure here. Type 0 if you mean that.
effect_under_no_title = { $cell } is an effect, under no title. Give its column one, such as effect2.
past_the_header = It is past the header. Give its column a title, or quote text that holds the separator.
columns_unused = Mazzo has no use for these columns, and leaves them out: { $columns }.
header_incomplete = The header in { $where } has no column { $missing }. Add it, or check its spelling.
add_a_header = Add that header above the cards.
no_header = No row of the first { $rows } has the titles name and kind. { $advice }
a_deck_title = a ready-made deck, whose title is such as `deck rush: Heartbreak Rush`
one_of_the_titles = one of { $titles }
merged_cells_overlap = The merged cells { $cells } overlap others. Unmerge them.
row_hidden = This row is hidden, and is read all the same. To leave it out, delete it or start it with #.
column_hidden = This column is hidden, and is read all the same. To leave it out, start its title with #.
effect_names = Start with one of { $names }, as in `damage 200` or `draw 1`.
effect_badly_written = { $written } is not an effect as Mazzo writes them. { $advice }
effect_form =
    Write { $do } and then { $do ->
        [damage] an amount
        [heal] an amount
        [draw] a count
        [modify] own or opponent, then the changes to attack and defense
        [aura] own or opponent, then the changes to attack and defense
        [destroy] a zone, which is mei, buff or spell
        [bounce] own or opponent
        [upkeep] either damage= or heal=, with an amount
       *[other] nothing more
    }, as in { $examples }.{ $continuous ->
        [yes] { " " }Its card must be a spell with yes in a column called continuous.
       *[no] { "" }
    }
set_too_small = No legal deck can be built from this set: a deck needs { $least } cards, and with max_copies { $copies } the set gives only { $most }. Add cards, or raise max_copies.
effect_on_the_wrong_card =
    { $do } { $continuous ->
        [yes] is not continuous, so a continuous spell cannot have it
       *[no] needs a continuous spell
    }.
sheet_left_out =
    { $hidden ->
        [yes] It is hidden
       *[no] It has no header with name and kind
    }, so it is left out.
column_without_a_title =
    It has no title, so it is left out, in row { $rows }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }.
titled_column = { $title } (column { $column })
another_place = another
too_many_columns = A set has at most { $most } columns.
cell_too_long = A cell has at most { $most } characters.
column_twice = the column { $title } is in column { $other } too.
title_misspelt = { $title } looks like { $meant }. Correct it, or start it with # to leave the column out.
cell_left_out =
    It is left out{ $more ->
        [0] { "" }
        [one] , as is one more such cell in its column
       *[other] , as are { $more } more such cells in its column
    }.
merged_cells_unused = The cells { $cells } are merged. None of them is read as part of a card.
merged_cells_spread =
    The cells { $cells } are merged. The value in { $first } counts for each card that they cover.{ $wide ->
        [yes] { " " }Across columns, only a figure is repeated.
       *[no] { "" }
    }
