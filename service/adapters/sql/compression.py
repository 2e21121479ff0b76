"""zlib with a dictionary, since a table is too short for zlib to learn its words from the table itself."""

import zlib

# Stored data depends on every byte of it, so it must never change.
_WORDS = (
    b'"type":"table_created"{"type":"create","visibility":"private""public","turn_seconds":null,"own_book":false,'
    b'"rules_version":1,"stake":{"amount":,"currency":"EUR"},"options":{"cappotto":"plus_two","deals":1},"card_set":'
    b'"max_turns":200,"game":"mediatore","mei","book":null,"commitment":"creator":"table":"entropy":"deck_hash":null,'
    b'{"version":,"scopes":["public","c:","s:"],"place":"|finished|mediatore|","heading":{"id":"created_at":"status":'
    b'"finished","round":1,"head":"seats":[{"player":"","bot":false,"left":false},"to_act":[],"deadline":null},'
    b'"result":{"finished_at":"reason":"completed","totals":[,"winners":["type":"sit"}"bot":null,"type":"player_seated"'
    b'"type":"round_started""dealer":"type":"dealer_chosen""type":"cut""type":"deck_cut""type":"monte_dealt"'
    b'"cards":["type":"hand_dealt""type":"bid""type":"pass""contract":"chiamo""solo""bidder":"type":"call""partner":'
    b'"type":"discard""type":"card_discarded""cappotto":false,"points":["stakes":["type":"deal_scored"'
    b'"type":"round_settled""seed":"type":"seed_revealed""type":"table_finished""thirds":},"type":"trick_won"\n'
    b'{"at":"20Z","cause":{"by":"player","move":{"card":"","type":"play"},"seat":0},"data":{"card":"","seat":1,'
    b'"signal":null},"type":"card_played"\n'
)


def compress(data: bytes) -> bytes:
    compressor = zlib.compressobj(9, zdict=_WORDS)
    return compressor.compress(data) + compressor.flush()


def decompress(packed: bytes) -> bytes:
    decompressor = zlib.decompressobj(zdict=_WORDS)
    data = decompressor.decompress(packed)
    if not decompressor.eof:
        raise zlib.error("cut short")
    return data
