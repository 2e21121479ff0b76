## Deck lists

card_not_in_set = Nel set non c’è una carta con questo id.
wrong_number_of_copies = Un mazzo ha da 1 a { $most } copie di una carta, non { $copies }.
wrong_deck_size = Un mazzo ha da { $least } a { $most } carte, e questo ne ha { $size }.
deck_without_mei = Un mazzo deve avere almeno una Mei.
name_of_several_cards = Più carte hanno quel nome. Usa uno dei loro id: { $ids }.
name_or_id = Può significare { $cards }. Scrivi l’id, in minuscolo.
no_card_with_the_id = Nessuna carta ha l’id { $id }. Se la riga è un titolo o una nota, falla iniziare con #.
card_misspelt = Nessuna carta si chiama { $name }. Intendevi { $meant }?
no_card_with_the_name = Nessuna carta si chiama { $name }. Se la riga è un titolo o una nota, falla iniziare con #.
paste_a_list = Incolla una lista con una carta per riga, come 3 Lovemei.
too_many_lines = Una lista ha al massimo { $most } righe, e questa ne ha { $count }.
list_is_json = Questo è JSON, non una lista. { $advice }
comments_are_read = Ogni carta della lista è in un commento, quindi vengono letti i commenti.
only_comments = Ogni carta della lista è in un commento. Togli il # o il // davanti a ciascuna.
list_is_bad_xml = Questo è XML, e non si può leggere: { $why }. { $advice }
xml_without_cards = Questo è XML, e Mazzo non vi trova carte. { $advice }
list_is_xml = Questo è XML. Vengono lette solo le carte e le loro quantità.
fault_without_unread_lines = { $fault } Le righe indicate sopra non sono contate.
read_as_a_heading = { $line } non nomina una carta, e vale come titolo.
cards_after_a_gap = Le carte da qui in poi sono nel mazzo. Se non è così, scrivi Sideboard sopra di esse.
below_a_whole_deck = Si trova dopo un mazzo completo e una riga vuota. { $outcome }
on_the_side = Fa parte di una sideboard o di una maybeboard, quindi resta fuori dal mazzo.
kept_apart = È una pedina o una carta extra, quindi resta fuori dal mazzo.
describes_the_deck = { $line } descrive il mazzo, e non viene letto.
line_too_long = Una riga ha al massimo { $most } caratteri. Metti ogni carta su una riga a sé.
count_of_a_card_not_whole = La quantità { $count } di { $card } non è un numero intero.
above_the_list = Sta sopra l’intestazione e non indica una carta, quindi viene ignorata.
columns_without_cards = Queste colonne non indicano carte, e vengono ignorate: { $columns }.
number_column_is_copies = La colonna # viene letta come numero di copie.
not_in_the_main_deck = Non è nel mazzo principale, quindi viene ignorata.
count_not_whole = La quantità { $count } non è un numero intero.
no_count = Non ha una quantità, quindi viene ignorata.
heading_or_card = Può essere un titolo, oppure { $card }. Falla iniziare con un solo #, o con nessuno.
card_in_a_comment = È un commento, quindi non si legge come { $card }.
deck_code = È il codice del mazzo per un altro programma, e viene ignorato.
struck_out = È barrata, quindi viene ignorata.
line_ambiguous = Può significare { $readings }. Scrivi una sola quantità, e poi il nome o l’id della carta.
count_negative = Una quantità non può essere { $copies }. Se il trattino è un punto elenco, per { $positive }, mettici uno spazio dopo.
count_too_large = Un mazzo ha al massimo { $most } carte, quindi una quantità non può essere { $copies }.
id_of_another_card = { $id } è l’id di { $card }. Per la carta con quel nome, scrivi { $other }.
side_board_starts = Qui inizia una sideboard o una maybeboard. Viene ignorata, fino a un titolo come Deck.
tokens_start = Qui iniziano pedine o carte extra. Restano fuori dal mazzo.
copies_of_a_card =
    { $copies } { $copies ->
        [one] copia
       *[other] copie
    } di { $card }

## Any file

not_in_its_charset = non è in { $charset }, la codifica che dichiara. Salvalo in UTF-8
holds_nul = non è testo semplice, perché contiene un carattere NUL. Salvalo in UTF-8, senza quel carattere
unknown_charset = è dichiarato come "{ $charset }", una codifica che Mazzo non sa leggere. Salvalo in UTF-8
unknown_encoding = non è testo, o non ha una codifica leggibile. Salvalo in UTF-8
xml_too_deep = ha più di { $most } livelli di annidamento
xml_with_entities = dichiara delle entità, che Mazzo non legge
too_many_rows = Un foglio ha al massimo { $most } righe compilate.
cell_with_an_error = La cella { $cell } contiene l’errore { $error }. Correggilo, o scrivi un valore.
workbook_too_large =
    Un file ha al massimo { NUMBER($most, useGrouping: 1) } { $what ->
        [sheets] fogli
        [cells] celle compilate
       *[characters] caratteri nelle celle
    }.
workbook_unpacks_too_large = Un file decompresso può occupare al massimo { $mib } MiB.
workbook_is_xlsb = Questo è un file .xlsb. Salvalo come .xlsx, .ods o CSV.
workbook_with_bad_xml = L’XML di questo file non si può leggere: { $why }. Salvalo di nuovo come .xlsx o .ods.
workbook_damaged = Non è un file .xlsx o .ods integro. Salvalo di nuovo in uno di quei formati, senza password.
cell_not_calculated = La cella { $cell } contiene una formula mai calcolata. Apri il file, ricalcolalo (in LibreOffice, Ctrl+Maiusc+F9) e salvalo, oppure scrivi un valore.
place_sheet = foglio "{ $name }"
place_row = riga { $row }
place_column = colonna { $column }
fault_in_a_sheet = In { $where }: { $message }
not_csv =
    Non si legge come CSV { $row ->
        [0] nella prima riga
       *[other] dopo la riga { $row }
    } ({ $cause }). Cerca delle virgolette fuori posto.

## Card sets

blank_name = Un nome non può essere vuoto.
more_notices =
    Da qui in poi { $count ->
        [one] c’è un altro avviso
       *[other] ci sono altri { $count } avvisi
    }.
set_too_large =
    Un set ha al massimo { $most } { $what ->
        [decks] mazzi
       *[cards] carte
    }, e questo ne ha { $count }.
set_without_cards = Un set deve avere almeno una carta.
id_repeated =
    { $count } { $what ->
        [decks] mazzi
       *[cards] carte
    } hanno questo id. Serve un id diverso per ogni voce.
ready_deck_too_large = Un mazzo ha al massimo { $most } carte, e questo ne nomina { $count }.
set_without_mei = Con questo set non si può costruire un mazzo valido: serve almeno una Mei, e il set non ne ha.
too_many_effects = Una carta ha al massimo { $most } effetti.
member_of_another_kind = Una carta di tipo { $kind } non ha { $member }. Omettilo.
buff_raises_one_figure = Un potenziamento aumenta attack oppure defense, non entrambi.
trap_continuous = Solo una magia può essere continua.
no_effects = Una magia o una trappola ha da 1 a { $most } effetti.
several_targets = Al massimo uno degli effetti di una carta può avere un bersaglio.
only_a_hidden_sheet = Le uniche carte sono nel { $sheet }, che è nascosto. Rendilo visibile.
setting_repeated = Anche una riga successiva indica { $setting }, e vale quella.
rest_of_row_left_out = Il resto di questa riga viene ignorato.
above_the_header = { $cell } sta sopra l’intestazione, quindi la sua riga viene ignorata.
deck_column_repeated = Più colonne hanno l’id di questo mazzo.
card_commented_out = { $cell } inizia con #, quindi questa carta viene ignorata.
row_without_a_card = La riga con { $text } in { $cell } non ha una carta, quindi viene ignorata.
letter_lost = Una lettera si è persa prima dell’invio. Riscrivila e salva in UTF-8.
figure_missing = Qui una Mei deve avere un numero. Se intendi 0, scrivilo.
effect_under_no_title = { $cell } è un effetto, senza un titolo. Dai un titolo alla sua colonna, come effect2.
past_the_header = È oltre l’intestazione. Dai un titolo alla sua colonna, o metti tra virgolette il testo che contiene il separatore.
columns_unused = Mazzo non usa queste colonne, e le ignora: { $columns }.
header_incomplete = Nell’intestazione in { $where } manca la colonna { $missing }. Aggiungila, o controlla come è scritta.
add_a_header = Aggiungi quell’intestazione sopra le carte.
no_header = Nessuna delle prime { $rows } righe ha i titoli name e kind. { $advice }
a_deck_title = un mazzo pronto, il cui titolo ha la forma `deck rush: Heartbreak Rush`
one_of_the_titles = uno tra { $titles }
merged_cells_overlap = Le celle unite { $cells } si sovrappongono ad altre. Separale.
row_hidden = Questa riga è nascosta, ma viene letta lo stesso. Per ignorarla, eliminala o falla iniziare con #.
column_hidden = Questa colonna è nascosta, ma viene letta lo stesso. Per ignorarla, fai iniziare il titolo con #.
effect_names = Inizia con uno tra { $names }, come in `damage 200` o `draw 1`.
effect_badly_written = { $written } non è un effetto nella forma di Mazzo. { $advice }
effect_form =
    Scrivi { $do } e poi { $do ->
        [damage] una quantità
        [heal] una quantità
        [draw] un numero di carte
        [modify] own oppure opponent, e le variazioni di attacco e difesa
        [aura] own oppure opponent, e le variazioni di attacco e difesa
        [destroy] una zona, cioè mei, buff o spell
        [bounce] own oppure opponent
        [upkeep] damage= oppure heal=, con una quantità
       *[other] nient’altro
    }, come in { $examples }.{ $continuous ->
        [yes] { " " }La carta deve essere una spell con sì in una colonna chiamata continuous.
       *[no] { "" }
    }
set_too_small = Con questo set non si può costruire un mazzo valido: servono { $least } carte, e con max_copies { $copies } il set ne dà solo { $most }. Aggiungi carte, o aumenta max_copies.
effect_on_the_wrong_card =
    { $do } { $continuous ->
        [yes] non è un effetto continuo, quindi una magia continua non può averlo
       *[no] richiede una magia continua
    }.
sheet_left_out =
    { $hidden ->
        [yes] È nascosto
       *[no] Non ha un’intestazione con name e kind
    }, quindi viene ignorato.
column_without_a_title =
    Non ha un titolo, quindi viene ignorata. Righe: { $rows }{ $more ->
        [0] { "" }
        [one] { " " }e un’altra
       *[other] { " " }e altre { $more }
    }.
titled_column = { $title } (colonna { $column })
another_place = un altro punto
too_many_columns = Un set ha al massimo { $most } colonne.
cell_too_long = Una cella ha al massimo { $most } caratteri.
column_twice = la colonna { $title } c’è anche nella colonna { $other }.
title_misspelt = { $title } somiglia a { $meant }. Correggilo, o fallo iniziare con # per ignorare la colonna.
cell_left_out =
    Viene ignorata{ $more ->
        [0] { "" }
        [one] , come un’altra cella simile nella sua colonna
       *[other] , come altre { $more } celle simili nella sua colonna
    }.
merged_cells_unused = Le celle { $cells } sono unite. Nessuna viene letta come parte di una carta.
merged_cells_spread =
    Le celle { $cells } sono unite. Il valore in { $first } vale per ogni carta che coprono.{ $wide ->
        [yes] { " " }Da una colonna all’altra si ripete solo un numero.
       *[no] { "" }
    }
