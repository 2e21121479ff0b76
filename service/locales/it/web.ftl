## Every page

language_name = Italiano
language = Lingua
points =
    { $count ->
        [one] punto
       *[other] punti
    }
my_balance =
    { $side ->
        [debt] Devi { $amount }
        [credit] Ti spettano { $amount }
       *[square] Sei in pari
    }
a_balance =
    { $side ->
        [debt] deve { $amount }
        [credit] deve avere { $amount }
       *[square] in pari
    }
not_an_amount =
    Scrivi un importo in { $unit } maggiore di zero, { $decimals ->
        [0] senza decimali
       *[other] con al massimo { $decimals } decimali
    }, ad esempio { $example }.

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = Il link o il codice è sbagliato, scaduto o già usato. Chiedine uno nuovo.
refused_unauthenticated = L’accesso di questo browser non è più valido.
refused_insufficient_scope = Questo browser è entrato con un link limitato, che non lo permette.
refused_registration_closed = Questo server richiede una chiave di registrazione. Chiedila a chi lo gestisce.
refused_forbidden = Non hai il permesso di farlo.
refused_not_found = Non c’è più.
refused_no_such_player = Questo account non esiste. Potrebbe essere stato eliminato.
refused_no_such_table = Questo tavolo non esiste, oppure è privato. Chiedi il link di invito a chi ci gioca.
refused_no_such_book = Questo registro non esiste, oppure non ne fai parte. Chiedi il link di invito a un membro.
refused_no_such_listed_card_set = Questo set di carte non esiste.
refused_seat_reserved = I posti liberi sono riservati ad altre persone.
refused_members_only = A questo tavolo siedono solo i membri del suo registro.
refused_stake_too_high = Il registro non ammette più la posta di questo tavolo.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Quel posto è appena stato preso.
refused_table_full = { refused_seat_taken }
refused_already_seated = Hai già un posto a questo tavolo.
refused_not_seated = Non hai un posto a questo tavolo.
refused_already_started = La partita è iniziata, quindi non si può annullare.
refused_stale_decision = La partita è andata avanti. Guardala di nuovo.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = Questo tavolo è concluso.
refused_table_not_finished = Non c’è niente da rivedere finché un giro non è finito.
refused_invalid_deck = Questo mazzo non si può usare qui. Scegline un altro.
refused_player_in_round = Hai una partita in corso. Prima finiscila o lasciala.
refused_member_in_play = Una partita di questo registro è ancora in corso. Aspetta che finisca.
refused_hand_over_before_deleting = Tieni la cassa di un registro che ha altri membri. Aprilo da Registri e affida prima la cassa a un altro membro.
refused_still_treasurer = Prima affida la cassa a un altro membro.
refused_settle_before_deleting = Hai ancora un debito o un credito in un registro. Prima saldalo.
refused_other_members = Ora il registro ha altri membri, quindi non si può chiudere.
refused_player_deleted = Riguarda un account eliminato, quindi non si può più registrare.
refused_not_entitled = Può registrarlo solo chi ci rimette, oppure chi tiene la cassa se non ci guadagna.
refused_consent_needed = In questo registro può registrarlo solo chi ci rimette.
refused_write_off_too_large = Nel frattempo il debito è cambiato. Guardalo di nuovo.
refused_overpayment = È più del debito di chi paga, o più del credito di chi riceve.
refused_pays_themselves = Non si paga a sé stessi. Scegli due membri diversi.
refused_proposal_closed = Nel frattempo la proposta è stata registrata, respinta o ritirata.
refused_already_reversed = La voce è già stata stornata.
refused_changes_no_balance = Non cambierebbe nessun saldo.
refused_balance_too_large = Porterebbe un saldo oltre il massimo che un registro può contenere.
refused_in_the_future = La data è nel futuro.
refused_range_backwards = Il periodo finisce prima di iniziare.
refused_precondition_failed = Nel frattempo è cambiato su un altro dispositivo. Prima riaprilo.
refused_too_large = È troppo lungo per essere inviato.
refused_rate_limited = Troppe richieste insieme. Aspetta un minuto e riprova.
refused_field_amount = L’importo è troppo piccolo o troppo grande.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Scrivi un nome, su una sola riga.
refused_invalid_request = Uno dei dati inseriti non è valido. Controllalo e riprova.

## Requests

erased_name = (nome cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }

## The lobby

your_turn = Tocca a te
rated_table_needs =
    Un tavolo classificato richiede un tempo per ogni mossa{ $game ->
        [mei] { "" }
       *[mediatore] { " " }e un numero di smazzate
    }.
invited_by = Invito di { $name }

## Finding players

you_are_looking = Stai cercando una partita di { $game } in un’altra scheda o su un altro dispositivo.
stop_that_search = Ferma quella ricerca
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } in attesa)
    }
terms_of_a_seek =
    { $game ->
        [mei] Un duello
       *[mediatore] Quattro smazzate
    }, con un minuto a mossa e senza posta. Si comincia appena il tavolo è al completo.
nobody_else_is_waiting_for_game = Nessun altro è in attesa per { $game }.
count_waiting = { $count } in attesa
join_with_terms = Partecipa: { $terms }
join = Partecipa
the_search_has_ended = La ricerca è finita
no_connection = Nessuna connessione
looking_for_players = Ricerca in corso
this_page_lost_touch = La pagina ha perso il contatto col server, quindi non c’è stato nessun abbinamento.
it_was_cancelled = È stata annullata.
offline_while_seeking = Il server non risponde. Dopo { $seconds } secondi così, non risulti più in attesa.
seekers_waiting =
    { $count } { $count ->
        [one] persona
       *[other] persone
    } su { $seats } in attesa, contando te. Tieni aperta questa pagina.
look_again = Cerca di nuovo
change_the_search = Cambia la ricerca
you_are_already_looking = Stai già cercando una partita, in un’altra scheda o su un altro dispositivo.
replace_your_other_search = Sostituire l’altra ricerca?
replace_the_search = Sostituiscila
go_to_that_game = Vai a quella partita
look_for_another = Cercane un’altra
its_clock_keeps_running = Il suo orologio continua a correre, e chi esaurisce il tempo arriva in fondo alla classifica.
you_are_in_a_rated = Hai già una partita classificata in corso

## Tables

your_turn_at_game = Tocca a te a { $game }
this_browser_blocks_notifications_from_mazzo = Questo browser blocca le notifiche di Mazzo. Consentile nelle sue impostazioni.
if_it_is_my_turn = Se tocca a me mentre guardo altrove
play_a_sound = Emetti un suono
show_a_notification = Mostra una notifica
rated = Classificata
casual = Amichevole
count_of_deals =
    { $count } { $count ->
        [one] smazzata
       *[other] smazzate
    }
no_fixed_length = senza durata fissa
all_nine_tricks_double_the_stakes = il cappotto raddoppia le poste
at_most_turns_turns = al massimo { $turns } turni
time_a_move = { $time } a mossa
no_clock = senza orologio
hours_left = { $hours } h
timeouts_end_the_table = Tre volte di fila e il tavolo si chiude.
waiting_for_names = Si aspetta { $names }…
ready_warning = Se qualcuno non dà il via in tempo, il tavolo si chiude.
absent = Assente
winners =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono a pari merito { $names }
    }
the_result = Il risultato
the_rematch = La rivincita
rules_of_the_deal = Si gioca in quattro, e il mazziere dà nove carte a testa. Altre quattro, il monte, restano coperte. Dalla più alta alla più bassa le carte sono 3, 2, Asso, Re, Cavallo, Fante, 7, 6, 5, 4. Non c’è briscola: se puoi, devi rispondere al seme.
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo il compagno vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese è cappotto, e paga di più. Chi è di mano può aggiungere un segnale, purché sia vero:
amount_a_stake = { $amount } a posta
pace_named =
    Ritmo { $name ->
        [Relaxed] lento
        [Quick] veloce
       *[Normal] normale
    }
table_for_stakes = A questo tavolo c’è una posta, che vale { $amount }. Le carte si danno solo quando ognuno ha dato il via.
about_a_rated_table = Chi lascia il tavolo a partita iniziata, o esaurisce il tempo, arriva in fondo alla classifica.

## Accounts

whoever_has_a_device = Chi ha un dispositivo che hai perso può ancora usare il tuo account. Tieni solo quelli che hai ancora.
sign_out_your_other_devices = Disconnettere gli altri dispositivi?
sign_out_those_ticked = Disconnetti i selezionati
the_one_that_you_typed = Quello che hai inserito non vale più. Senza uno nuovo, se perdi questo dispositivo perdi l’account.
get_a_new_recovery_code = Creare un nuovo codice di recupero?
get_a_new_code = Crea un nuovo codice
the_link_has_not_signed = L’accesso col link non è ancora riuscito
try_again = Riprova
this_account_has_been_deleted = Questo account è stato eliminato
this_device_is_signed_out = Questo dispositivo è disconnesso
sign_in_has_ended = Il suo accesso come { $name } è stato revocato, oppure è scaduto.
go_on_without_it = Continua senza questo account
you_are_in_a_game = Hai una partita in corso, e il suo orologio continua a correre.
only_other_devices =
    Non hai un codice di recupero. Puoi rientrare solo da { $devices }: se non { $count ->
        [one] lo
       *[other] li
    } hai più, l’account è perso per sempre.
no_other_device =
    Nessun altro dispositivo può gestire questo account. { $hasCode ->
        [yes] Potrai rientrare solo col codice di recupero
       *[no] Lo perderai per sempre
    }.
the_first_device = Il primo dispositivo
unnamed_token = Token senza nome

## Mei

start_a_new_deck = Inizia un nuovo mazzo
change_this_deck = Modifica questo mazzo
list_for_a_saved_deck =
    È aperto il mazzo salvato «{ $name }».{ $edited ->
        [yes] { " " }Le modifiche non salvate vanno perse in ogni caso.
       *[no] { "" }
    }
which_deck_is_this_list_for = Per quale mazzo è questa lista?
overwrite_it = Sovrascrivilo
both_the_name = Sia il nome sia le carte sono diversi da quelli del mazzo salvato «{ $name }».
overwrite_the_saved_deck = Sovrascrivere il mazzo salvato?
name_of_the_new_deck = Nome del nuovo mazzo
deck_stays = «{ $name }» resta com’è stato salvato.
save_as_a_new_deck = Salva come nuovo mazzo
save_it = Salvalo
open_a_deck = Apri un mazzo
my_decks = I miei mazzi
my_decks_of_other_sets = I miei mazzi di altri set
copy_a_ready_made_deck = Copia un mazzo pronto
new = Nuovo
save_as = Salva con nome…
open_the_newer_version = Apri la versione più recente
size_of_a_deck =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
legal_deck_sizes = su un totale da 36 a 55
state_of_a_deck =
    { $state ->
        [saved] «{ $name }» è salvato
        [edited] Stai modificando «{ $name }»: modifiche non salvate
        [changed] «{ $name }» è stato modificato su un altro dispositivo
        [deleted] «{ $name }» è stato eliminato su un altro dispositivo: non salvato
       *[new] Un nuovo mazzo, non salvato
    }
back_from_the_builder =
    Torna { $page ->
        [find] alla ricerca
       *[tables] al tavolo
    }
place_in_a_file =
    { $kind ->
        [card] Carta
        [column] Colonna
       *[row] Riga
    } { $which }
the_list_has_changed_since = La lista è cambiata da quando sono stati trovati questi errori. Rileggila.
only_part_of_the_list = La lista è stata letta solo in parte.
every_line_is_read_but = Ogni riga è stata letta, ma il mazzo non è ancora valido.
and_count_more =
    E { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
name_of_a_copy = { $name } (copia)
kind_of_card =
    { $kind ->
        [trap] trappola
       *[spell]
            { $continuous ->
                [yes] magia continua
               *[no] magia
            }
    }
face_down = coperta
name_of_a_slot =
    { $zone ->
        [buff] Potenz.
        [spell] Magia
       *[mei] Mei
    } { $number }
side_of_the_field =
    Lato { $far ->
        [yes] lontano
       *[no] vicino
    }: { $name }
play_a_buff =
    { $face ->
        [down] Coperto
       *[up] Scoperto
    }
shape =
    { $shape ->
        [rock] Sasso
        [paper] Carta
       *[scissors] Forbici
    }
ready_for_the_duel = Si comincia il duello?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacca { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) ti attacca direttamente!
may_summon = evocare
may_play_spells =
    giocare { $count } { $count ->
        [one] magia o trappola
       *[other] magie o trappole
    }
turn_with_moves = Turno { $turn }. Scegli una carta evidenziata. Puoi ancora { $moves }.
turn_without_moves = Turno { $turn }. Non resta niente da giocare: chiudi il turno.
changed_figures = Ora { $figures }, in origine { $printed }.
about_attacking = Tra il suo ATK e la DEF del bersaglio cade chi ha meno, e la differenza si perde in punti vita. L’attacco chiude il turno.
about_setting =
    { $castable ->
        [yes] Lanciala ora, oppure coprila
       *[no] Ora non serve, ma puoi coprirla
    } per dopo.

## Books

how_to_verify_a_book = Per non doverti fidare di nessuno, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla è stato cambiato.
in_all_you_owe_amount = In tutto devi { $amount }.
in_all_you_are_owed_amount = In tutto ti spettano { $amount }.
about_consent = Altrimenti chi tiene la cassa può addebitare un importo a qualsiasi membro senza chiedere. Una volta attivo, resta attivo.
invitation_to_a_book = Un invito a «{ $name }»
facts_of_a_book =
    Questo registro ha { $count } { $count ->
        [one] membro
       *[other] membri
    }, è in { $currency } e la cassa la tiene { $treasurer }.
what_a_book_is = Un registro è il conto delle poste di un gruppo. I membri vedono i nomi e i saldi degli altri. Puoi uscirne quando sei in pari.
wins_and_losses_differ =
    { $moreWon ->
        [yes] Le vincite superano le perdite
       *[no] Le perdite superano le vincite
    } di { $amount }. Devono essere uguali.
won_or_lost_by =
    { $name } ha { $way ->
        [won] vinto
       *[lost] perso
    }
about_a_write_off = { $from } deve a { $to } { $amount }. Un account eliminato qui non può né pagare né incassare, quindi il debito viene cancellato. Non si può annullare.
from_pays_to_amount = { $from } paga a { $to } { $amount }
part_to_be_confirmed = Di cui { $amount } da confermare
to_undo_line = Per stornare { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Ritirala
       *[no] Respingila
    }
withdraw_or_reject_this =
    { $own ->
        [yes] Ritirare
       *[no] Respingere
    } la proposta?
the_book_is_now_called_name = Ora il registro si chiama «{ $name }».
another_device_has_changed_this = Un altro dispositivo l’ha cambiato
replace_that_with_mine = Sostituisci con la mia modifica
this_cannot_be_undone = Non si può annullare.
undoes_line = Storna { $line }
the_treasurer_can_charge_any = Chi tiene la cassa può addebitare un importo a qualsiasi membro senza chiedere, quindi serve fiducia.
kind_of_line =
    { $kind ->
        [payment] Pagamento
        [payment-reversal] Pagamento stornato
        [reversal] Voce stornata
        [dispute] Contestazione
        [result] Partita giocata altrove
       *[adjustment] Rettifica
    }
written_off = Debito cancellato: l’account è stato eliminato
round_round_of_a_table = Giro { $round } di un tavolo
reference_to_a_line = «{ $title }» ({ $time })
the_same_is_already_waiting = Lo stesso importo è già in attesa di approvazione. Così verrebbe contato una seconda volta.
the_same_was_entered_on_time = Lo stesso importo è stato registrato in data { $time }. Così verrebbe contato una seconda volta.

## My games

i_won =
    Hai vinto{ $count ->
        [one] { "" }
       *[other] { " " }a pari merito
    }
others_won =
    { $count ->
        [one] Ha
       *[other] Hanno
    } vinto { $names }
no_winner =
    { $reason ->
        [cancelled] Annullata
        [never_filled] Mai iniziata
        [completed] Pareggio
       *[other] Nessun risultato
    }
count_of_stakes =
    { $figure } { $count ->
        [one] posta
       *[other] poste
    }

## Mediatore

call_this_card = Chiami: { $card }?
call_it = Chiama
score_heading =
    Punteggio{ $count ->
        [0] { "" }
        [one] { " " }su { $count } smazzata
       *[other] { " " }su { $count } smazzate
    }
deal = Smazzata
part_with_a_card =
    { $phase ->
        [give] Dai
       *[discard] Scarta
    }: { $card }
name_of_a_suit =
    { $suit ->
        [D] denari
        [C] coppe
        [S] spade
       *[B] bastoni
    }
discard_alone = La carta che hai chiamato era nel monte, quindi giochi senza compagno. Scarta { $count } carte nel monte.
discard =
    Scarta{ $count ->
        [4] { "" }
       *[other] { " " }ancora
    } { $count } { $count ->
        [one] carta
       *[other] carte
    } nel monte. I loro punti vanno a chi fa l’ultima presa.
ready_for_a_deal =
    Si { $round ->
        [0] comincia con la prima
       *[other] passa alla prossima
    } smazzata?
signal_knock = busso
signal_fly = volo
signal_stroke = liscio
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Asso
       *[other] { $rank }
    } di { $suit }
which_deal =
    Smazzata { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }di { $deals }
    }

## Ratings

rated_games =
    { $games } { $games ->
        [one] partita classificata
       *[other] partite classificate
    }{ $provisional ->
        [yes] , punteggio provvisorio
       *[no] { "" }
    }
rating_from_games = { $rating } dopo { $games }

## Replays

how_to_verify_a_table = Per non doverti fidare di nessuno, scarica l’esportazione ed esegui { $command } sul file.
no_card_was_dealt = A questo tavolo non sono mai state date le carte, quindi non c’è niente da rivedere.
round_and_deal = { $round }: smazzata { $deal }
round_without_a_deal = { $round }: senza punteggio
link_with_an_invite = Questo tavolo è privato. Il link contiene il suo invito, quindi chi ha il link vede tutto il tavolo. L’indirizzo nella barra del browser non lo contiene.
link_without_an_invite = Questo tavolo è privato, quindi il link funziona solo per chi ci ha giocato e per i membri del suo registro. Chiedi a chi ha giocato un link valido per tutti.

## Card sets

faults_in_a_sheet =
    { $file } ha { $count } { $count ->
        [one] errore
       *[other] errori
    } da correggere{ $more ->
        [yes] , di cui sono mostrati i primi
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }, senza errori{ $notes ->
        [yes] , ma leggi le note qui sotto
       *[no] { "" }
    }.
file_not_text = Il file { $why }.
