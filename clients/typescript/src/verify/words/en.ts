const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const en = {
  tag: "en-GB",
  checks: {
    format: "The file is an export, in a format that this verifier knows.",
    signature: "The signature on the export holds.",
    hashes: "Each event is hashed over the one before.",
    receipt: "The export has the history that each receipt stands by.",
    terms: "The game and its cards are those that the table was created with.",
    seeds: "Each seed leads back to the commitment.",
    order: "Seats, rounds and their starts come in an order that is possible.",
    entropy: "Each secret that was revealed has the hash that came before it.",
    deals: "Each hand, and all else that was dealt or drawn, is the shuffle's.",
    causes: "Each command's events say what the command says.",
    commands: "No player's signature is false or used twice, and none is missing where one is needed.",
    players: "Each command of a player whose keys were given is signed with one of them.",
    lines: "Each line sums to zero, is there once, and was entered or approved by those who may.",
    results: "No result differs from its round, in the tables that were given.",
  },
  faults: {
    not_an_export: "This is not an export of a table or a book.",
    newer_format: "The export is in a newer format than this verifier knows. Use a newer verifier.",
    malformed: "The export holds something that no server would write.",
    malformed_event: "Event {version} is not a whole, well-formed event.",
    out_of_sequence: "Event {version} is missing or out of place.",
    wrong_signature: "The signature on the export does not hold.",
    other_key: "The export was signed with another key.",
    wrong_hash: "Event {version} does not match its hash.",
    wrong_time: "The time of event {version} does not fit that of the event before.",
    forged_receipt: "A receipt's signature does not hold, so it proves nothing.",
    receipt_key: "A receipt was signed with another key.",
    later_receipt: "The export stops before the event of a receipt. Check a later export.",
    broken_receipt: "Event {version} is not the one that a receipt stands by. The history was changed.",
    wrong_start: "The first event is not the start of this table or book.",
    unknown_game: "This verifier does not know the table's game or its version of the rules.",
    wrong_card_set: "The card set is not the one that the table was created with.",
    wrong_seed: "The seed in event {version} does not lead back to the commitment.",
    out_of_order: "Event {version} cannot come where it does.",
    cut_short: "The export stops before the end of a round or of the table.",
    wrong_secret: "The secret in event {version} is not the one that the seat committed to.",
    stray_hash: "Event {version} commits to a secret in a way that this table does not allow.",
    wrong_deck: "The deck in event {version} is not a playable deck with the hash that its seat showed.",
    wrong_deal: "Event {version} is not what the shuffle gives.",
    wrongly_thrown_in: "Event {version} throws in a deal that not everybody passed.",
    unknown_command: "Event {version} comes from a command that this game or book does not have.",
    wrong_sender: "The command at event {version} comes from somebody who could not send it.",
    wrong_effect: "Event {version} does not say what its command says.",
    stray_event: "Event {version} is not something that its command could cause.",
    stray_signature: "The command at event {version} has a signature, and is not one that a player signs.",
    forged_command: "The signature on the command at event {version} does not hold.",
    stale_command: "The command at event {version} was signed for an earlier moment, or has been used before.",
    unsigned_command: "The command at event {version} needs a signature, and has none.",
    player_unsigned:
      "The command at event {version} is in the name of a player whose keys were given, and is not signed.",
    player_key:
      "The command at event {version} is signed with a key that was not given for its player. A second device or a forgery explains it.",
    unbalanced: "The amounts in event {version} do not sum to zero.",
    repeated_line: "Event {version} repeats a line or a proposal.",
    not_agreed: "The line in event {version} was not entered or approved by those who may.",
    wrong_result: "The result in event {version} is not that of its table.",
    unsound_table: "One of the book's tables fails its own checks.",
  },
  unreadable: {
    empty: "The file is empty.",
    gzip: "The file is compressed with gzip. Unpack it first.",
    zip: "The file is a zip. Unpack it, and check the files that it holds.",
    encoding: "The file is not text in UTF-8 or UTF-16. Download the export again, and do not save it from an editor.",
    several: "The file holds several exports, one on each line. Check them one at a time, or use mazzo verify.",
    json: "The file is not JSON, or it was cut short. Download the export again.",
    other: "The file is JSON, but not an export of a table or a book.",
  },
  verdict: {
    pinned: "The record is whole, and is signed with the server's known key.",
    unpinned:
      "The record is whole, but it was not checked against the server's key, so anybody could have made this file.",
    receipts: (n: number) => `It agrees with ${count(n, "receipt")}.`,
    receiptsLeftOut: (n: number) =>
      `${count(n, "receipt in the file was", "receipts in the file were")} left out, as being of another key or past the export's end.`,
    noDeal: "No cards were dealt.",
    sealed:
      "Every deal was sealed. Nobody could choose it, not even the server, if one player who sealed it is honest.",
    sealedBy: (names: string, n: number) =>
      n === 1
        ? `${names} sealed every deal that they were dealt into, and can be sure of only those, if the key is their own. Anybody else must trust them.`
        : `${names} sealed every deal that they were dealt into. Each can be sure of only those, if the key is their own, and anybody else must trust one who was in the deal.`,
    choice: "The deals are not proved fair: the server and a player together could have chosen between two.",
    unsealed:
      "The deals are not proved fair: at least one had no fresh, signed secret in it, so the server could have chosen it.",
    open: "The deals are not proved fair: the server could have chosen them, together with whoever gave entropy last.",
    matched:
      "The deals are not proved fair: the server had the players' entropy before it committed, so it could have chosen them alone.",
    server: "The deals are not proved fair: no player gave entropy, so the server could have chosen them alone.",
    withheld: (names: string) => `A secret was withheld by ${names}, as also happens on changing device.`,
    discards: (ways: string) =>
      `Somebody who had foreseen a deal could have avoided it through ${ways}. Accidents look the same, so look for a pattern.`,
    ways: {
      withheld: (n: number) => count(n, "withheld secret"),
      left: (n: number) => count(n, "departure"),
      voided: (n: number) => count(n, "cancellation"),
      timeouts: (n: number) => count(n, "timeout"),
    },
    signed: (names: string) => `Every command of ${names} is signed. A signature proves a key, and not a person.`,
    unsigned: (counts: string) => `The server could have made up the unsigned commands of ${counts}.`,
    keyChanges: (names: string) =>
      `More than one key signed for ${names}. Only they can tell a second device from a forgery.`,
    sharedKey: (names: string) =>
      `One key signed for several players, ${names}, so it does not show whose move was whose.`,
    operator: (n: number) => `The operator stepped in ${n === 1 ? "once" : `${n} times`}.`,
    operatorToken: (names: string) => `A token that the operator issued was used in the name of ${names}.`,
    inTheirName: (names: string) => `The server acted in the name of ${names}, as it does on a suspension.`,
    clock: (counts: string) => `The clock moved for ${counts}. Only the server says that they were late.`,
    applications: (names: string) => `An application could see the cards of ${names}.`,
    unfinished: "The table had not finished, and the file stops at its last whole round.",
    seesCards: "The server sees all the cards, and could have told somebody.",
    movesNotJudged: "This verifier does not judge moves or scores. The command mazzo verify does.",
    lines:
      "Every line sums to zero. Apart from tables' results, each is in the name of those who may enter or approve it.",
    results: (n: number) => `${count(n, "result is that of its table", "results are those of their tables")}.`,
    chosenTables: (n: number) => `The deals of ${count(n, "table")} are not proved fair.`,
    unchecked: (n: number) =>
      `${count(n, "result was", "results were")} not checked against a table's export, and could be made up.`,
    missing: (n: number) =>
      `${count(n, "result is", "results are")} at a table and not in the book. Check a later export of the book.`,
    deleted: (names: string) => `Only the server says that the account of ${names} was deleted.`,
    bookNotJudged: "This verifier does not judge moves, or whether a payment was owed. The command mazzo verify does.",
  },
};
