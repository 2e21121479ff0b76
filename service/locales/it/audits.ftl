signer_not_checked = Chi ha firmato non è stato verificato: chiunque può firmare un file. Passa --key con una chiave presa da /v1/keys del server.
refused_by_the_rules = Le regole lo rifiutano: { $why }
cause_malformed = L’evento non ha una causa ben formata.
time_malformed = L’orario dell’evento è malformato, o torna indietro.
times_differ = Gli eventi di uno stesso commit hanno lo stesso orario.
cause_not_canonical = La causa non è nella forma in cui un server la registra.
event_differs = L’evento non è quello che risulta dalla sua causa e dalle regole.
histories_part = Qui la sua storia si separa da quella di { $other }, che è lo stesso { $subject }.
one_history = La sua storia coincide con quella di { $other }.
versions_with_gaps = Le versioni devono partire da 1, senza salti.
salt_malformed = Il salt dell’evento non è di 32 cifre esadecimali.
event_changed = L’evento è stato modificato dopo il calcolo del suo hash.
hashes_checked =
    { $count ->
        [one] Un evento, con il suo hash
       *[other] { $count } eventi, ognuno con l’hash concatenato al precedente
    }.
receipt_after_the_end = Il tavolo finisce qui, eppure il server ha firmato una ricevuta per la versione { $version }.
export_before_the_receipt = L’esportazione si ferma prima della versione { $version } della ricevuta. Controllane una più recente.
history_not_the_receipts = La storia fin qui non è quella della ricevuta.
receipt_checked = Fino alla versione { $version } nulla è stato riscritto. { $signed }
signature_wrong =
    La firma { $what ->
        [receipt] della ricevuta
       *[export] dell’esportazione
    } non corrisponde al contenuto.
signed_with_another_key =
    { $what ->
        [receipt] La ricevuta
       *[export] L’esportazione
    } è stata firmata con un’altra chiave.
signature_checked = Firma di { $key }.
commands_checked = Ogni comando è stato deciso di nuovo, e ha dato gli eventi registrati.
command_repeated =
    Questo c’è già{ $type ->
        [book] { " " }nel registro
       *[other] { "" }
    }.
seed_false = Il seme casuale del giro { $round } non riporta all’impegno del tavolo.
seeds_checked =
    { $count ->
        [one] Un seme casuale rivelato, che riporta
       *[other] { $count } semi casuali rivelati, e ognuno riporta
    } all’impegno iniziale.
table_not_sound = Il tavolo { $table } non è in regola: { $why }
results_from_elsewhere =
    { $count ->
        [one] Un risultato viene da una partita giocata altrove, e si basa
       *[other] { $count } risultati vengono da partite giocate altrove, e si basano
    } sulle approvazioni.
operator_handed_over = All’evento { $version } chi gestisce il server ha passato la cassa.
deletion_recorded = All’evento { $version } il server ha registrato l’eliminazione di un account. Un debito cancellato o un subentro successivi si basano sulla sua parola.
events_of_another_book = Gli eventi appartengono a un altro registro.
lines_checked = Ogni voce ha somma zero, è stata inserita o approvata da chi ne aveva diritto, e compare una sola volta.
line_id_repeated = La voce ha l’id di una precedente.
reversal_differs = La proposta non annulla la voce che nomina.
table_of_another_book = Il tavolo { $table } non ha la posta in questo registro e in questa valuta.
result_differs = La voce non è il risultato del giro { $round } al tavolo { $table }.
round_missing = Il giro { $round } del tavolo { $table } non è nel registro. Se l’esportazione del registro è il file più vecchio, scaricala di nuovo.
results_not_checked =
    { $count ->
        [one] Un risultato non è stato confrontato con il suo giro,
       *[other] { $count } risultati non sono stati confrontati con i loro giri, il primo
    } al tavolo { $table }.
pass_the_tables = { $finding } Passa anche le esportazioni dei tavoli, o il pacchetto del registro.
results_checked =
    { $count ->
        [one] Un risultato corrisponde al suo giro
       *[other] { $count } risultati corrispondono ai loro giri
    }.
table_counted_twice = Il tavolo è già stato contato.
rating_jumps = Un punteggio non riparte da dove l’ha lasciato il tavolo precedente.
old_model_after_the_new = Il tavolo è contato con il vecchio modello, dopo l’inizio del nuovo.
ratings_checked = Ogni tavolo è contato una volta, e ogni punteggio riparte dal precedente.
ranks_differ = Il tavolo, i giocatori o i piazzamenti non sono quelli della causa dell’evento.
leaver_gained = Chi ha lasciato il tavolo ha guadagnato punti.
gains_out_of_order = Due giocatori partiti alla pari non hanno guadagnato nell’ordine dei piazzamenti.
players_were_matched = I giocatori sono stati abbinati da una ricerca, quindi il server aveva la loro entropia prima di impegnarsi sui semi casuali. Questo prova che le smazzate derivano da quei semi, non che il server li abbia scelti alla cieca.
book_not_given = Ha una posta, e non è stata fornita un’esportazione valida del registro { $book }.
table_not_created = Un tavolo inizia con la sua creazione, con regole che esistono.
options_incomplete = Un tavolo registra tutte le sue opzioni.
reserved_incomplete = Ha una voce per ogni posto, oppure nessuna.
events_of_another_table = Gli eventi appartengono a un altro tavolo.
attachments_wrong = L’esportazione non contiene ciò con cui il tavolo è stato creato: { $why }
export_ends_early = Un’esportazione finisce con un seme rivelato, o con la chiusura del tavolo.
clock_acted =
    L’orologio è intervenuto { $count ->
        [one] una volta
       *[other] { $count } volte
    }, secondo gli orari registrati dal server stesso.
rules_checked =
    { $count ->
        [one] Un commit deciso di nuovo, con ogni mescolata: ha
       *[other] { $count } commit decisi di nuovo, con ogni mescolata: ognuno ha
    } dato gli eventi registrati.
seed_missing = Per questo giro non è stato rivelato un seme vero, quindi non si può verificare.
deck_swapped = Il mazzo aperto non è quello dichiarato al momento di sedersi.
terms_checked =
    { $game }, regole versione { $version }{ $attached ->
        [none] { "" }
        [card_set] , con il suo set di carte
       *[other] , con { $attached }
    }.
operator_acted = All’evento { $version } chi gestisce il server ha usato { $command }{ $reason }
seat_changed_hands = Il posto numero { $seat } è stato rioccupato dopo il giro { $round }. Le poste di ogni giro vanno a chi vi ha ricevuto le carte.

## Moderation

wrongly_taken_out = Un tavolo è tolto dai punteggi, ma a chi ha giocato non torna ciò che aveva cambiato.
