"""Requests that can race the deletion of an account. Each comes with what must hold if the account goes."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from tests.support.club import Club
from tests.support.play import Sitting, duel

ME = "/v1/players/me"
STAKE = {"amount": 25, "currency": "EUR"}
_UNUSED_CLOCKS = count(1001)


class Rival(NamedTuple):
    send: Callable
    left_behind: Callable  # what remains of the deleted player, if anything


def an_approval(leaver, friend, stranger):
    club = Club([friend, leaver], needs_consent=True)
    proposal = club.propose(leaver, {leaver: 500, friend: -500})
    return Rival(
        lambda: friend.send("POST", f"{club.path}/proposals/{proposal['id']}/approval"),
        lambda: any(club.outstanding()) or is_member(club, leaver),
    )


def a_charge(leaver, friend, stranger):
    club = Club([friend, leaver, stranger])
    charge = {"amounts": {leaver.id: -500, stranger.id: 500}, "reason": "a fine"}
    return Rival(lambda: friend.send("POST", f"{club.path}/adjustments", charge), lambda: any(club.outstanding()))


def joining_their_book(leaver, friend, stranger):
    club = Club([leaver])
    invite = {"invite": club.read()["invite"]}
    return Rival(lambda: friend.send("POST", f"{club.path}/members", invite), lambda: friend.get("/v1/books")["items"])


def joining_a_book(leaver, friend, stranger):
    club = Club([friend])
    invite = {"invite": club.read()["invite"]}
    return Rival(lambda: leaver.send("POST", f"{club.path}/members", invite), lambda: is_member(club, leaver))


def their_ready(leaver, friend, stranger):
    return _the_last_ready(duel([friend, leaver], stake=STAKE), 1, friend)


def the_others_ready(leaver, friend, stranger):
    return _the_last_ready(duel([friend, leaver], stake=STAKE), 0, friend)


def a_rated_seek(leaver, friend, stranger):
    seek = _a_seek_of_its_own()
    return Rival(lambda: leaver.send("POST", "/v1/seeks", seek), lambda: stranger.post("/v1/seeks", seek)["table"])


def a_match_for_their_seek(leaver, friend, stranger):
    leaver.post("/v1/seeks", seek := _a_seek_of_its_own())
    return Rival(
        lambda: stranger.send("POST", "/v1/seeks", seek), lambda: stranger.get("/v1/tables", player="me")["items"]
    )


def sitting_down(leaver, friend, stranger):
    path = f"/v1/tables/{friend.post('/v1/tables', {'game': 'mediatore'})['id']}"
    return Rival(lambda: leaver.send("POST", f"{path}/seats"), lambda: any(friend.get(path)["seats"]))


def taking_the_last_seat(leaver, friend, stranger):
    path = f"/v1/tables/{friend.post('/v1/tables', {'game': 'mei'})['id']}"
    leaver.post(f"{path}/seats", {"deck": "rush"})
    return Rival(lambda: friend.send("POST", f"{path}/seats", {"deck": "haunt"}), lambda: friend.get(path)["round"])


def a_named_table(leaver, friend, stranger):
    table = {"game": "mediatore", "name": "Forget me", "reserved": [friend.id]}
    replies = []

    def left_behind():
        made = [friend.get(f"/v1/tables/{reply.json()['id']}") for reply in replies if reply.ok]
        return [table for table in made if table["name"] or table["status"] != "finished"]

    return Rival(lambda: replies.append(leaver.send("POST", "/v1/tables", table)) or replies[-1], left_behind)


def inviting_them(leaver, friend, stranger):
    replies = []

    def left_behind():
        return [
            reply for reply in replies if reply.ok and any(friend.get(f"/v1/tables/{reply.json()['id']}")["reserved"])
        ]

    table = {"game": "mediatore", "reserved": [leaver.id]}
    return Rival(lambda: replies.append(friend.send("POST", "/v1/tables", table)) or replies[-1], left_behind)


def a_rematch_of_their_table(leaver, friend, stranger):
    played = duel([leaver, friend], name="Forget me")
    friend.delete(f"{played.path}/seats/me")
    rematch = f"{played.path}/rematch"
    return Rival(lambda: friend.send("POST", rematch), lambda: friend.post(rematch)["name"])


RIVALS = [
    *(an_approval, a_charge, joining_their_book, joining_a_book, their_ready, the_others_ready, a_rated_seek),
    *(a_match_for_their_seek, sitting_down, taking_the_last_seat, a_named_table, inviting_them),
    a_rematch_of_their_table,
]


def is_member(club, player):
    return any(each["player"] == player.id and not each["former"] for each in club.read()["balances"])


def _the_last_ready(sitting: Sitting, seat, friend):
    sitting.move(1 - seat, {"type": "ready"})
    send = lambda: sitting.players[seat].send("POST", f"{sitting.path}/moves", {"type": "ready"})
    return Rival(send, lambda: friend.get(sitting.path)["round"])


def _a_seek_of_its_own():
    """A seek whose `turn_seconds` puts it in a pool that no other test uses."""
    return {"game": "mei", "deck": "rush", "rated": True, "turn_seconds": next(_UNUSED_CLOCKS)}
