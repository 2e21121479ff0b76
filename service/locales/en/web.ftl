## Every page

language_name = English
language = Language
points =
    { $count ->
        [one] point
       *[other] points
    }
my_balance =
    You { $side ->
        [debt] owe { $amount }
        [credit] are owed { $amount }
       *[square] are square
    }
a_balance =
    { $side ->
        [debt] owes { $amount }
        [credit] is owed { $amount }
       *[square] square
    }
not_an_amount =
    Type an amount of { $unit } above zero, with { $decimals ->
        [0] no decimals
       *[other] at most { $decimals } decimals
    }, such as { $example }.

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = That link or code is wrong, too old or already used. Get a new one.
refused_unauthenticated = This browser's sign-in is no longer valid.
refused_insufficient_scope = This browser was signed in with a limited link, which does not allow that.
refused_registration_closed = This server needs a registration key. Ask whoever runs it.
refused_forbidden = You are not allowed to do that.
refused_not_found = That is not there any more.
refused_no_such_player = There is no such player. The account may have been deleted.
refused_no_such_table = There is no such table, or it is private. Ask its players for the invite link.
refused_no_such_book = There is no such book, or you are not in it. Ask a member for the invite link.
refused_no_such_listed_card_set = There is no such card set.
refused_seat_reserved = The free seats are kept for other players.
refused_members_only = This table seats only the members of its book.
refused_stake_too_high = The book no longer allows this table's stake.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Somebody else has just taken that seat.
refused_table_full = { refused_seat_taken }
refused_already_seated = You are already sitting at this table.
refused_not_seated = You have no seat at this table.
refused_already_started = The game has started, so it cannot be cancelled.
refused_stale_decision = The game has moved on. Look at it again.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = This table has finished.
refused_table_not_finished = There is nothing to replay until a round has ended.
refused_invalid_deck = That deck cannot be played here. Choose another.
refused_player_in_round = You are in the middle of a game. Finish it or leave it first.
refused_member_in_play = A game in this book is still being played. Wait for it to finish.
refused_hand_over_before_deleting = You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.
refused_still_treasurer = Make another member the treasurer first.
refused_settle_before_deleting = You still owe or are owed money in a book. Settle that first.
refused_other_members = Somebody else is in this book now, so it cannot be closed.
refused_player_deleted = That names a player who has deleted their account, so it can no longer be entered.
refused_not_entitled = Only the member whom that costs can enter it, or a treasurer who gains nothing by it.
refused_consent_needed = In this book, only the member whom that costs can enter it.
refused_write_off_too_large = That debt has changed meanwhile. Look at it again.
refused_overpayment = That is more than the payer owes, or more than the other is owed.
refused_pays_themselves = Nobody pays themselves. Choose two different members.
refused_proposal_closed = That has been entered, rejected or withdrawn meanwhile.
refused_already_reversed = That has been reversed already.
refused_changes_no_balance = That would change nobody's balance.
refused_balance_too_large = That would take a balance past the most that a book can hold.
refused_in_the_future = That date is in the future.
refused_range_backwards = The period ends before it starts.
refused_precondition_failed = That was changed on another device meanwhile. Open it again first.
refused_too_large = That is too long to send.
refused_rate_limited = That was too many requests at once. Wait a minute, and try again.
refused_field_amount = That amount is too small or too large.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Type a name, on one line.
refused_invalid_request = Something that was entered is not valid. Check it, and try again.

## Requests

erased_name = (erased)
house_bot =
    { $kind ->
        [strong] Strong
       *[random] Random
    } bot { $number }

## The lobby

your_turn = Your turn
rated_table_needs =
    A rated table needs a time for each move{ $game ->
        [mei] { "" }
       *[mediatore] , and a number of deals
    }.
invited_by = From { $name }

## Finding players

you_are_looking = You are looking for a game of { $game } in another tab or on another device.
stop_that_search = Stop that search
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } waiting)
    }
terms_of_a_seek =
    { $game ->
        [mei] One duel
       *[mediatore] Four deals
    }, with a minute for each move, and no stakes. The game starts as soon as there are enough players.
nobody_else_is_waiting_for_game = Nobody else is waiting for { $game }.
count_waiting = { $count } waiting
join_with_terms = Join: { $terms }
join = Join
the_search_has_ended = The search has ended
no_connection = No connection
looking_for_players = Looking for players
this_page_lost_touch = This page lost touch with the server, so nobody was matched with you.
it_was_cancelled = It was cancelled.
offline_while_seeking = The server does not answer. After { $seconds } seconds of that, you no longer count as waiting.
seekers_waiting =
    { $count } of { $seats } players { $count ->
        [one] is
       *[other] are
    } waiting, counting you. Keep this page open.
look_again = Look again
change_the_search = Change the search
you_are_already_looking = You are already looking for a game, in another tab or on another device.
replace_your_other_search = Replace your other search?
replace_the_search = Replace it
go_to_that_game = Go to that game
look_for_another = Look for another
its_clock_keeps_running = Its clock keeps running, and a player who runs out of time ranks last.
you_are_in_a_rated = You are in a rated game already

## Tables

your_turn_at_game = Your turn at { $game }
this_browser_blocks_notifications_from_mazzo = This browser blocks notifications from Mazzo. Allow them in its settings.
if_it_is_my_turn = If it is my turn while I look elsewhere
play_a_sound = Play a sound
show_a_notification = Show a notification
rated = Rated
casual = Casual
count_of_deals =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
no_fixed_length = no fixed length
all_nine_tricks_double_the_stakes = all nine tricks double the stakes
at_most_turns_turns = at most { $turns } turns
time_a_move = { $time } a move
no_clock = no clock
hours_left = { $hours } h
timeouts_end_the_table = Three in a row end the table.
waiting_for_names = Waiting for { $names }…
ready_warning = If anybody is not ready in time, the table ends.
absent = Absent
winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
the_result = The result
the_rematch = The rematch
rules_of_the_deal = Four players get nine cards each. Four more, the monte, lie face down. From high to low the ranks are 3, 2, Ace, Re, Cavallo, Fante, 7, 6, 5, 4. There are no trumps: follow suit if you can.
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more. The leader may add a true signal:
amount_a_stake = { $amount } a stake
pace_named =
    { $name ->
        [Relaxed] Relaxed
        [Quick] Quick
       *[Normal] Normal
    } pace
table_for_stakes = This table is for stakes: one stake is worth { $amount }. Nothing is dealt until everybody says that they are ready.
about_a_rated_table = Whoever leaves once the game has started, or runs out of time, ranks last.

## Accounts

whoever_has_a_device = Whoever has a device that you lost can still use your account. Keep only those that you still have.
sign_out_your_other_devices = Sign out your other devices?
sign_out_those_ticked = Sign out those ticked
the_one_that_you_typed = The one that you typed is used up. Without a new one, losing this device loses the account.
get_a_new_recovery_code = Get a new recovery code?
get_a_new_code = Get a new code
the_link_has_not_signed = The link has not signed you in yet
try_again = Try again
this_account_has_been_deleted = This account has been deleted
this_device_is_signed_out = This device is signed out
sign_in_has_ended = Its sign-in as { $name } was ended, or has expired.
go_on_without_it = Go on without it
you_are_in_a_game = You are in a game whose clock keeps running.
only_other_devices =
    You have no recovery code. Only { $devices } can get you back, and if you have lost { $count ->
        [one] it
       *[other] them
    }, the account is gone for good.
no_other_device =
    No other device can manage this account. { $hasCode ->
        [yes] Only your recovery code will get you back
       *[no] You will lose it for good
    }.
the_first_device = The first device
unnamed_token = Unnamed token

## Mei

start_a_new_deck = Start a new deck
change_this_deck = Change this deck
list_for_a_saved_deck =
    The saved deck “{ $name }” is open.{ $edited ->
        [yes] { " " }Your unsaved changes to it are lost either way.
       *[no] { "" }
    }
which_deck_is_this_list_for = Which deck is this list for?
overwrite_it = Overwrite it
both_the_name = Both the name and the cards differ from those of the saved deck “{ $name }”.
overwrite_the_saved_deck = Overwrite the saved deck?
name_of_the_new_deck = Name of the new deck
deck_stays = “{ $name }” stays as it was saved.
save_as_a_new_deck = Save as a new deck
save_it = Save it
open_a_deck = Open a deck
my_decks = My decks
my_decks_of_other_sets = My decks of other sets
copy_a_ready_made_deck = Copy a ready-made deck
new = New
save_as = Save as…
open_the_newer_version = Open the newer version
size_of_a_deck =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
legal_deck_sizes = of 36 to 55
state_of_a_deck =
    { $state ->
        [saved] “{ $name }” is saved
        [edited] Editing “{ $name }”: changes not saved
        [changed] “{ $name }” was changed on another device
        [deleted] “{ $name }” was deleted on another device: not saved
       *[new] A new deck, not saved
    }
back_from_the_builder =
    Back to the { $page ->
        [find] search
       *[tables] table
    }
place_in_a_file =
    { $kind ->
        [card] Card
        [row] Row
        [column] Column
       *[line] Line
    } { $which }
the_list_has_changed_since = The list has changed since these faults were found. Read it again.
only_part_of_the_list = Only part of the list is read.
every_line_is_read_but = Every line is read, but the deck is not legal yet.
and_count_more = And { $count } more.
name_of_a_copy = { $name } (copy)
kind_of_card =
    { $kind ->
        [trap] trap
       *[spell]
            { $continuous ->
                [yes] continuous spell
               *[no] spell
            }
    }
face_down = face down
name_of_a_slot =
    { $zone ->
        [buff] Buff
        [spell] Spell
       *[mei] Mei
    } { $number }
side_of_the_field =
    { $far ->
        [yes] Far
       *[no] Near
    } side: { $name }
play_a_buff =
    Face { $face ->
        [down] down
       *[up] up
    }
shape =
    { $shape ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
ready_for_the_duel = Ready for the duel?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacks your { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) attacks you directly!
may_summon = summon
may_play_spells =
    play { $count } { $count ->
        [one] spell or trap
       *[other] spells or traps
    }
turn_with_moves = Turn { $turn }. Pick a marked card. You can still { $moves }.
turn_without_moves = Turn { $turn }. Nothing is left to play: end the turn.
changed_figures = { $figures } now, { $printed } as printed.
about_attacking = The weaker of its ATK and the target's DEF falls, and its owner loses the difference. Attacking ends your turn.
about_setting =
    { $castable ->
        [yes] Cast it now, or set
       *[no] It has no use right now, but you can set
    } it for later.

## Books

how_to_verify_a_book = To trust nobody, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
in_all_you_owe_amount = In all, you owe { $amount }.
in_all_you_are_owed_amount = In all, you are owed { $amount }.
about_consent = Without this, the treasurer can charge any member without asking. Once it is on, it stays on.
invitation_to_a_book = An invitation to “{ $name }”
facts_of_a_book =
    This book has { $count } { $count ->
        [one] member
       *[other] members
    }, and is kept in { $currency } by { $treasurer }.
what_a_book_is = A book is a group's running account of stakes. Its members see each other's names and balances. You can leave whenever you are square.
wins_and_losses_differ =
    That is { $amount } more { $moreWon ->
        [yes] won than lost
       *[no] lost than won
    }. They must be equal.
won_or_lost_by =
    { $name } { $way ->
        [won] won
       *[lost] lost
    }
about_a_write_off = { $from } owes { $to } { $amount }. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.
from_pays_to_amount = { $from } pays { $to } { $amount }
part_to_be_confirmed = Of that, { $amount } is to be confirmed
to_undo_line = To undo { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } it
withdraw_or_reject_this =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } this?
the_book_is_now_called_name = The book is now called “{ $name }”.
another_device_has_changed_this = Another device has changed this
replace_that_with_mine = Replace that with mine
this_cannot_be_undone = This cannot be undone.
undoes_line = Undoes { $line }
the_treasurer_can_charge_any = The treasurer can charge any member without asking, so the members must trust them.
kind_of_line =
    { $kind ->
        [payment] Payment
        [payment-reversal] Payment reversed
        [reversal] Line reversed
        [dispute] Dispute
        [result] Game played elsewhere
       *[adjustment] Adjustment
    }
written_off = Written off: the account was deleted
round_round_of_a_table = Round { $round } of a table
reference_to_a_line = “{ $title }” ({ $time })
the_same_is_already_waiting = The same is already waiting for approval. This would count a second time.
the_same_was_entered_on_time = The same was entered on { $time }. This would count a second time.

## My games

i_won =
    You { $count ->
        [one] won
       *[other] shared the win
    }
others_won = { $names } won
no_winner =
    { $reason ->
        [cancelled] Cancelled
        [never_filled] Never started
        [completed] A draw
       *[other] No result
    }
count_of_stakes =
    { $figure } { $count ->
        [one] stake
       *[other] stakes
    }

## Mediatore

call_this_card = Call the { $card }?
call_it = Call it
score_heading =
    Score{ $count ->
        [0] { "" }
        [one] , over { $count } deal
       *[other] , over { $count } deals
    }
deal = Deal
part_with_a_card =
    { $phase ->
        [give] Give
       *[discard] Discard
    } the { $card }
name_of_a_suit =
    { $suit ->
        [D] denari (coins)
        [C] coppe (cups)
        [S] spade (swords)
       *[B] bastoni (clubs)
    }
discard_alone = The card that you called was in the monte, so you play alone. Discard { $count } cards into the monte.
discard =
    Discard { $count }{ $count ->
        [4] { "" }
       *[other] { " " }more
    } { $count ->
        [one] card
       *[other] cards
    } into the monte. Whoever takes the last trick gets their points.
ready_for_a_deal =
    Ready for the { $round ->
        [0] first
       *[other] next
    } deal?
signal_knock = knock
signal_fly = fly
signal_stroke = stroke
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Ace
       *[other] { $rank }
    } of { $suit }
which_deal =
    Deal { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }of { $deals }
    }

## Ratings

rated_games =
    { $games } rated { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating_from_games = { $rating } from { $games }

## Replays

how_to_verify_a_table = To trust nobody, download the export and run { $command } on it.
no_card_was_dealt = No card was dealt at this table, so there is nothing to replay.
round_and_deal = { $round }: deal { $deal }
round_without_a_deal = { $round }: not scored
link_with_an_invite = This table is private. The link holds its invite, so whoever has the link sees the whole table. The address in your browser's bar does not.
link_without_an_invite = This table is private, so the link works only for its players and the members of its book. Ask a player for one that works for anybody.

## Card sets

faults_in_a_sheet =
    { $file } has { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend{ $more ->
        [yes] , of which the first are shown
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] card
       *[other] cards
    }, with no fault{ $notes ->
        [yes] , but read the notes below
       *[no] { "" }
    }.
file_not_text = The file is { $why }.
