## Every page

language_name = Italiano
language = Lingua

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

erased_name = (cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }

## The lobby

your_turn = Tocca a te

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
