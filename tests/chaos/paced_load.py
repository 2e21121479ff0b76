"""A load that leaves the machine to other tests while its own test waits for something other than moves."""

import threading

from tests.chaos.load import Load
from tests.support.server import eventually


class PacedLoad(Load):
    """Its tables play flat out for the moves that `play` asks for, and at the end. Otherwise they play slowly."""

    pause_seconds = 0.5  # between a table's requests, when it plays slowly

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._hurrying, self._hurry_until = threading.Event(), 0

    def __exit__(self, *failure):
        self._hurry(float("inf"))
        super().__exit__(*failure)

    def play(self, moves):
        """Returns after so many more moves. The pace holds for some more, so that a fault meets requests in flight."""
        target = self.moves + moves
        self._hurry(target + 20)
        eventually(lambda: self.moves >= target, 120)

    def _hurry(self, until):
        self._hurry_until = until
        self._hurrying.set()

    def _step(self, *arguments):
        if self.pause_seconds and self.moves >= self._hurry_until:
            self._hurrying.clear()
            self._hurrying.wait(self.pause_seconds)
        return super()._step(*arguments)


class FullLoad(PacedLoad):
    pause_seconds = 0
