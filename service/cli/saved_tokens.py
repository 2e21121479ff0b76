"""The tokens that `mazzo play` has for each server, in a file that only its user can read."""

import fcntl
import os
import tempfile
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from service.common.settings import SetupError


class TokenFile(MutableMapping[str, str]):
    """A token by its server's address, or an OAuth grant's tokens by the name that the library gives them.

    Other processes may use the file too, so it is read each time. Change it inside `with`, which locks it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def token_for(self, server: str) -> str:
        """The default address used to be 127.0.0.1, so a token that was saved for it is also `localhost`'s."""
        return self.get(server) or self.get(server.replace("//localhost:", "//127.0.0.1:"), "")

    def __enter__(self) -> None:
        with self._writing():
            self._folder = os.open(self.path.parent, os.O_RDONLY)  # not the file, which each change replaces
            fcntl.flock(self._folder, fcntl.LOCK_EX)

    def __exit__(self, *_: object) -> None:
        os.close(self._folder)

    def __getitem__(self, name: str) -> str:
        return self._read()[name]

    def __setitem__(self, name: str, token: str) -> None:
        self._write({**self._read(), name: token})

    def __delitem__(self, name: str) -> None:
        self._write({each: token for each, token in self._read().items() if each != name})

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def _read(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(self.path.read_text("utf-8-sig"), type=dict[str, str])
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise SetupError(f"Cannot read {self.path}: {error.strerror}.") from None
        except (msgspec.DecodeError, UnicodeError):
            raise SetupError(
                f"{self.path} is not a JSON object of tokens in UTF-8. Mend it, or name another --token-file."
            ) from None

    def _write(self, tokens: dict[str, str]) -> None:
        """The new file takes the place of the old in one step, so that a kill loses no other server's token."""
        with self._writing():
            with tempfile.NamedTemporaryFile(dir=self.path.parent, delete=False) as new:  # only its owner can read it
                new.write(msgspec.json.encode(tokens))
                new.flush()
                os.fsync(new.fileno())
            Path(new.name).replace(self.path)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise SetupError(f"Cannot write {self.path}: {error.strerror}. Name another --token-file.") from None
