"""A staked table whose seats change, which is paused, and from which a player walks away."""

import time
from contextlib import suppress

from tests.chaos.caller import Refused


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
            "options": {"deals": 1, "payouts": {"solo": 5}},
            "substitutes": substitutes,
            **terms,
        }
        self.path = "/v1/tables/" + call(host, "POST", "/v1/tables", body)["id"]

        def command(type, player, method, route, body=None):
            call(player, method, self.path + route, body)
            self.acknowledged.append(type)

        def play(until):
            while not until(table := call(host, "GET", self.path)):
                player = players[table["to_act"][0]]
                view = call(player, "GET", self.path)
                call.move(player, view, call.chance.choice(view["legal_moves"]))

        command("sit", spare, "POST", "/seats", {"seat": 1, "forfeit": 2})
        command("remove_player", host, "DELETE", "/seats/1")
        command("reserve", host, "PUT", "/reserved", {"reserved": [each.id for each in players]})
        for player in players:
            command("sit", player, "POST", "/seats", {"forfeit": 2})
        play(lambda table: table["round"])
        for player in players:
            command("ask_pause", player, "PUT", "/pause")
        time.sleep(call.chance.uniform(0, 2))  # so that faults fall inside the pause
        assert call(host, "GET", self.path)["paused"]
        command("withdraw_pause", host, "DELETE", "/pause")
        with suppress(Refused):  # a repeat finds the seat left
            call(players[1], "DELETE", f"{self.path}/seats/me")
        self.acknowledged.append("leave")
        if substitutes:
            players[1] = next(each for each in club.members if each not in (*players, spare))
            command("sit", players[1], "POST", "/seats", {"forfeit": 2})
        play(lambda table: table["status"] == "finished")

    def problem(self, events):
        causes = [event["cause"] for event in events if "cause" in event]
        if [each["move"]["type"] for each in causes if each["move"]["type"] in self.COMMANDS] != self.acknowledged:
            return f"{self.path}: its seats and pauses are not those that were acknowledged"
        if {each["move"]["type"] for each in causes if each["by"] == "clock"} - {"restart_clock"}:
            return f"{self.path}: a player who had time was timed out"
        return None
