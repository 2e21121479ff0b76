"""Who sits where, and each seat's entropy. Copies and whole events say the same of this."""

from mazzo.client.evidence.crypto import Json, hash_of

SEATS = {"mediatore": 4, "mei": 2}
_CHANGES = ("player_seated", "player_left", "player_removed", "seat_opened")


class Unsound(Exception):
    def __init__(self, version: int | None, detail: str) -> None:
        self.version = version
        self.detail = detail


class Seats:
    def __init__(self, created: Json) -> None:
        self.terms: Json = created["data"]
        self.count = SEATS[self.terms["game"]]
        self.seated: dict[int, Json] = {}  # each seat's last `player_seated`
        self.gone: set[int] = set()
        self.pending: dict[int, str | None] = {}
        self.revealed: dict[int, str] = {}
        self.asked: Json | None = None  # the `ready_asked` that stands
        self.ready: set[int] = set()

    @property
    def are_taken(self) -> bool:
        return set(self.seated) - self.gone == set(range(self.count))

    def seat_of(self, player: str) -> int | None:
        return next((at for at, each in self.seated.items() if each["player"] == player and at not in self.gone), None)

    def entropies(self) -> list[str]:
        return [self.revealed.get(seat) or self.seated[seat]["entropy"] for seat in range(self.count)]

    def add(self, event: Json) -> None:
        type, data = event["type"], event["data"]
        if type in _CHANGES or type in ("round_started", "table_finished"):
            self.asked = None
        if type == "player_seated":
            self.seated[data["seat"]], self.pending[data["seat"]] = data, data.get("entropy_hash")
            self.gone.discard(data["seat"])
        elif type in _CHANGES:
            self.gone.add(data["seat"])
        elif type == "ready_asked":
            self.asked, self.ready, self.revealed = event, set(), {}
        elif type == "player_ready":
            self._add_ready(event["version"], data)

    def _add_ready(self, version: int, data: Json) -> None:
        seat = data["seat"]
        if not self.asked or seat in self.ready:
            raise Unsound(version, "A seat says ready without being asked.")
        self.ready.add(seat)
        if (secret := data.get("entropy")) is not None:
            if hash_of(secret) != self.pending.get(seat):
                raise Unsound(version, "A revealed secret does not have its seat's pending hash.")
            self.revealed[seat], self.pending[seat] = secret, None
        self.pending[seat] = data.get("entropy_hash") or self.pending.get(seat)
