"""A staked table whose seats change, which is paused, and from which a player walks away. It is sealed and signed."""

import time
from contextlib import suppress

from tests.chaos.caller import Refused
from tests.support.signing import Device


class Evening:
    """`acknowledged` has the commands that were answered, in order, but for the game's own moves."""

    COMMANDS = ("reserve", "remove_player", "sit", "ask_pause", "withdraw_pause", "leave")

    def __init__(self):
        self.began, self.ended, self.path, self.acknowledged = time.time(), float("inf"), None, []

    def spend(self, call, club):
        """With substitutes another player takes the seat, and without them the walker pays a forfeit."""
        *players, spare = call.chance.sample(club.members, 5)
        host, substitutes = players[0], call.chance.random() < 0.5
        terms = {"stake": {"amount": 3, "currency": "EUR"}, "book": club.id, "turn_seconds": 600, "forfeit": 2}
        body = {
            "game": "mediatore",
            "options": {"deals": 2, "payouts": {"solo": 5}},
            "substitutes": substitutes,
            "sealed": True,
            "needs_signatures": True,
            **terms,
        }
        created, devices = call(host, "POST", "/v1/tables", body), {each: Device(each) for each in club.members}
        self.path = f"/v1/tables/{created['id']}"

        def send(player, method, route, body, statement):
            signed = devices[player].key.header(created["id"], call(host, "GET", self.path), statement)
            call(player, method, self.path + route, body, signed=signed)

        def command(type, player, method, route, body=None, **targets):
            send(player, method, route, body, {"type": type, "player": player.id, **targets})
            self.acknowledged.append(type)

        def sit(player, **more):
            send(player, "POST", "/seats", *devices[player].seating(created, **more))
            self.acknowledged.append("sit")

        def play(until):
            while not until(table := call(host, "GET", self.path)):
                player = players[table["to_act"][0]]
                move = call.chance.choice(call(player, "GET", self.path)["legal_moves"])
                move = devices[player].reveal(self.path) if move["type"] == "ready" else move
                send(player, "POST", "/moves", move, move)

        sit(spare, seat=1)
        command("remove_player", host, "DELETE", "/seats/1", seat=1, occupant=spare.id)
        kept = {"reserved": [each.id for each in players]}
        command("reserve", host, "PUT", "/reserved", kept, **kept)
        for player in players:
            sit(player)
        play(lambda table: table["round"])
        for player in players:
            command("ask_pause", player, "PUT", "/pause")
        time.sleep(call.chance.uniform(0, 2))  # so that faults fall inside the pause
        assert call(host, "GET", self.path)["paused"]
        command("withdraw_pause", host, "DELETE", "/pause")
        with suppress(Refused):  # a repeat finds the seat left
            send(players[1], "DELETE", "/seats/me", None, {"type": "leave", "player": players[1].id})
        self.acknowledged.append("leave")
        if substitutes:
            play(lambda table: table["open_seats"])
            players[1] = next(each for each in club.members if each not in (*players, spare))
            sit(players[1])
        play(lambda table: table["status"] == "finished")

    def problem(self, events):
        causes = [event["cause"] for event in events if "cause" in event]
        if [each["move"]["type"] for each in causes if each["move"]["type"] in self.COMMANDS] != self.acknowledged:
            return f"{self.path}: its seats and pauses are not those that were acknowledged"
        if {each["move"]["type"] for each in causes if each["by"] == "clock"} - {"restart_clock"}:
            return f"{self.path}: a player who had time was timed out"
        return None
