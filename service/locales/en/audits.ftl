signer_not_checked = The signer was not checked: anyone can sign a file. Pass --key with a key from the server's /v1/keys.
refused_by_the_rules = The rules refuse this: { $why }
cause_malformed = The event has no well-formed cause.
time_malformed = The event's time is malformed, or runs backwards.
times_differ = The events of one commit share one time.
cause_not_canonical = The cause is not in the form that a server records.
event_differs = The event is not what its cause and the rules give.
histories_part = Its history parts here from that of { $other }, which is the same { $subject }.
one_history = It is one history with { $other }.
versions_with_gaps = Versions must count from 1 with no gaps.
salt_malformed = The event's salt is not 32 hex digits.
event_changed = The event was changed after it was hashed.
hashes_checked =
    { $count ->
        [one] One event, with its hash
       *[other] { $count } events, each hashed over the one before
    }.
receipt_after_the_end = The table ends here, yet the server signed a receipt for version { $version }.
export_before_the_receipt = The export stops before the receipt's version { $version }. Check a later export.
history_not_the_receipts = The history up to here is not the one in the receipt.
receipt_checked = Nothing up to version { $version } was rewritten. { $signed }
signature_wrong = The { $what }'s signature does not match its contents.
signed_with_another_key = The { $what } was signed with another key.
signature_checked = Signed by { $key }.
commands_checked = Every command was decided again, and gave the recorded events.
command_repeated = This is in the { $type } already.
seed_false = Round { $round }'s seed does not hash back to the table's commitment.
seeds_checked = { $count } revealed, and each hashes back to the commitment.
table_not_sound = Table { $table } is not sound: { $why }
results_from_elsewhere =
    { $count ->
        [one] 1 result is of a game played elsewhere, and rests on its approvals
       *[other] { $count } results are of games played elsewhere, and rest on their approvals
    }.
operator_handed_over = At event { $version } the operator handed the book over.
deletion_recorded = At event { $version } the server recorded that an account was deleted. A write-off or a take-over after it rests on the server's word.
events_of_another_book = The events belong to another book.
lines_checked = Every line sums to zero, was entered or approved by those entitled to, and is there once.
line_id_repeated = The line has the id of an earlier one.
reversal_differs = The proposal does not undo the line that it names.
table_of_another_book = Table { $table } is not staked in this book and currency.
result_differs = The line is not the result of round { $round } at table { $table }.
round_missing = Round { $round } of table { $table } is not in the book. If the book's export is the older file, download it again.
results_not_checked =
    { $count ->
        [one] 1 result was not checked against its round,
       *[other] { $count } results were not checked against their rounds, the first
    } at table { $table }.
pass_the_tables = { $finding } Pass their tables' exports too, or the book's bundle.
results_checked =
    { $count ->
        [one] 1 result matches its round
       *[other] { $count } results match their rounds
    }.
table_counted_twice = The table has counted before.
rating_jumps = A rating does not start from where the player's last table left it.
old_model_after_the_new = The table counts by the old model, after the new one began.
ratings_checked = Each table counted once, and each rating starts from the one before.
ranks_differ = The table, its players or their ranks are not those of the event's cause.
leaver_gained = A player who left has gained.
gains_out_of_order = Two players who started equal have not gained in the order of their ranks.
players_were_matched = The players were matched from seeks, so the server had their entropy before it committed to its seeds. This proves that the deals follow from those seeds, and not that the server chose them blindly.
book_not_given = It is staked, and no sound export of book { $book } was given.
table_not_created = A table starts by being created, with rules that exist.
options_incomplete = A table records every one of its options.
reserved_incomplete = It has an entry for every seat, or none.
events_of_another_table = The events belong to another table.
attachments_wrong = The export does not carry what the table was created with: { $why }
export_ends_early = An export ends with a revealed seed, or with the table's finish.
clock_acted =
    The clock acted { $count ->
        [one] once
       *[other] { $count } times
    }, by the server's own record of time.
rules_checked =
    { $count ->
        [one] 1 commit decided again, with every shuffle, and it
       *[other] { $count } commits decided again, with every shuffle, and each
    } gave the recorded events.
seed_missing = No true seed is revealed for this round, so it cannot be checked.
deck_swapped = The deck that is opened is not the one that the player sat down with.
terms_checked =
    { $game }, rules version { $version }{ $attached ->
        [none] { "" }
       *[other] , with its { $attached }
    }.
operator_acted = At event { $version } the operator used { $command }{ $reason }
seat_changed_hands = Seat number { $seat } was taken again after round { $round }. Each round's stakes go to those who were dealt into it.

## Moderation

wrongly_taken_out = A table is taken out of the ratings, but its players do not get back what it changed.
