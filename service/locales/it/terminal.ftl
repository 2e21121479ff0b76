trying_again = Il server non risponde. Nuovo tentativo in corso; Ctrl-C interrompe.
game_moved_on = La partita era andata avanti, quindi quella mossa non è stata fatta.
type_a_number = Scrivi il numero di una mossa. `lascia` abbandona la partita, `esci` conserva il tuo posto.
looking_for_players = Ricerca di giocatori in corso. Ctrl-C annulla.
send_this_link = Invia questo link, per un browser o per --join: { $link }
left_to_expire = L’annullamento non è riuscito: scadrà da sé. { $why }
table_link = Tavolo: { $link }
registered = Sei { $name }. Il tuo token è in { $file }.
signed_in = Sei { $name }.
board_hand = La tua mano:
board_contract =
    Contratto: { $contract } di { $bidder }{ $called ->
        [none] { "" }
       *[other] , carta chiamata: { $called }
    }{ $partnered ->
        [yes] . In coppia con { $partner }
       *[no] { "" }
    }
board_trick = Presa: { $cards }
board_monte = Monte: { $cards }
label_signal =
    ({ $signal ->
        [knock] busso
        [fly] volo
       *[stroke] liscio
    })
board_you = Tu
board_side = { $name }: { $life } di vita, { $hand } in mano, { $deck } nel mazzo
board_mei =
    casella { $slot }: { $mei }{ $buffed ->
        [yes] , con { $buff }
       *[no] { "" }
    }
board_spell = casella magia { $slot }: { $card }
board_card =
    { $copies } x { $name } ({ $kind ->
        [buff] potenziamento
        [spell] magia
        [trap] trappola
       *[mei] mei
    }): { $what }
label_face =
    a faccia in { $face ->
        [up] su
       *[down] giù
    }
label_directly = direttamente
label_target = bersaglio { $target }
label_slot = casella { $slot }
board_hidden_card = una carta coperta
board_placed_card =
    { $name }{ $face ->
        [down] { " " }(coperta)
       *[up] { "" }
    }
label_move =
    { $type ->
        [ready] ci sono
        [cut] alza
        [bid] dichiara
        [pass] passa
        [call] chiama
        [discard] scarta
        [give] cedi
        [play] gioca
        [throw] tira
        [summon] evoca
        [buff] potenzia
        [set] posa
        [cast] lancia
        [activate] attiva
        [attack] attacca
        [end_turn] chiudi il turno
       *[other] { $type }
    }
bot_failed = Il bot si è fermato: { $cause }.
stopped = Interrotto.
seat_is_kept = Il tuo posto resta tuo, e l’eventuale orologio continua a correre: { $command }
check_the_token =
    Controlla { $file ->
        [none] --token
       *[other] il token in { $file }
    }, oppure toglilo per registrarti di nuovo.
no_server = A { $url } non risponde nessun Mazzo. Avviane uno, o controlla --url.
no_answer = Il server non risponde.
server_answered = { $url } ha risposto{ $status }. { $detail }
seek_cancelled_elsewhere = La ricerca è stata annullata da un altro dispositivo.
your_move =
    Tocca a te (da 1 a { $moves }, lascia o esci).{ $seconds ->
        [none] { "" }
       *[other] { " " }Hai circa { $seconds } s.
    }
answer_quit = esci
answer_leave = lascia
totals = Totali: { $totals }.
your_rating =
    Il tuo punteggio: { $rating } ({ $change }){ $provisional ->
        [yes] , provvisorio
       *[no] { "" }
    }.
accept_the_forfeit =
    Chi lascia questo tavolo paga a ogni persona che resta { $forfeit } { $forfeit ->
        [one] posta
       *[other] poste
    } per ogni smazzata non giocata. Scrivi { $forfeit } per accettare.
forfeit_declined = Non hai accettato la penale, quindi non hai un posto.
approve_this_code = Apri { $link } dove hai già fatto l’accesso, e controlla che mostri il codice { $code }.
signed_out = Uscita fatta. Questo terminale non può più usare il tuo account.
not_signed_in = Questo terminale non aveva fatto l’accesso con --sign-in.
sign_in_failed =
    { $why ->
        [access-denied] L’accesso è stato negato.
        [expired-token] Il codice è scaduto prima di essere approvato. Riprova.
        [invalid-grant] L’accesso di questo terminale è terminato. Esegui di nuovo mazzo play --sign-in.
       *[other] L’accesso non è riuscito: { $detail }
    }
