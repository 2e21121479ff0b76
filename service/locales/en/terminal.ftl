trying_again = The server does not answer. Trying again; Ctrl-C stops.
game_moved_on = The game had moved on, so that move was not made.
type_a_number = Type the number of a move. `leave` gives up the game, and `quit` keeps your seat.
looking_for_players = Looking for players. Ctrl-C cancels.
send_this_link = Send this link, for a browser or for --join: { $link }
left_to_expire = It could not be cancelled, and is left to expire. { $why }
table_link = Table: { $link }
registered = You are { $name }. Your token is in { $file }.
signed_in = You are { $name }.
board_hand = Your hand:
board_contract =
    Contract: { $contract } by { $bidder }{ $called ->
        [none] { "" }
       *[other] , calling the { $called }
    }{ $partnered ->
        [yes] . Partner: { $partner }
       *[no] { "" }
    }
board_trick = Trick: { $cards }
board_monte = Monte: { $cards }
label_signal = ({ $signal })
board_you = You
board_side = { $name }: { $life } life, { $hand } in hand, { $deck } in the deck
board_mei =
    slot { $slot }: { $mei }{ $buffed ->
        [yes] , with { $buff }
       *[no] { "" }
    }
board_spell = spell slot { $slot }: { $card }
board_card = { $copies } x { $name } ({ $kind }): { $what }
label_face = face { $face }
label_directly = directly
label_target = target { $target }
label_slot = slot { $slot }
board_hidden_card = a face-down card
board_placed_card =
    { $name }{ $face ->
        [down] { " " }(face down)
       *[up] { "" }
    }
label_move =
    { $type ->
        [end_turn] end turn
       *[other] { $type }
    }
bot_failed = The bot { $cause }.
stopped = Stopped.
seat_is_kept = Your seat is kept, and any clock runs on: { $command }
check_the_token =
    Check { $file ->
        [none] --token
       *[other] the token for it in { $file }
    }, or remove it to register anew.
no_server = No Mazzo answers at { $url }. Start one, or check --url.
no_answer = The server does not answer.
server_answered = { $url } answered{ $status }. { $detail }
seek_cancelled_elsewhere = The seek was cancelled from another device.
your_move =
    Your move (1 to { $moves }, leave or quit).{ $seconds ->
        [none] { "" }
       *[other] { " " }You have about { $seconds } s.
    }
answer_quit = quit
answer_leave = leave
totals = Totals: { $totals }.
your_rating =
    Your rating: { $rating } ({ $change }){ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }.
accept_the_forfeit =
    Whoever leaves this table pays each player who stays { $forfeit } { $forfeit ->
        [one] stake
       *[other] stakes
    } for each unplayed deal. Type { $forfeit } to accept that.
forfeit_declined = You have not accepted the forfeit, so you have no seat.
approve_this_code = Open { $link } where you are signed in, and check that it shows the code { $code }.
signed_out = Signed out. This terminal can no longer use your account.
not_signed_in = This terminal was not signed in with --sign-in.
sign_in_failed =
    { $why ->
        [access-denied] The sign-in was denied.
        [expired-token] The code expired before anybody approved it. Try again.
        [invalid-grant] This terminal's sign-in has ended. Run mazzo play --sign-in again.
       *[other] The sign-in failed: { $detail }
    }
