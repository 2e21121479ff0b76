"""The token that `mazzo play` has for each server, in a file that only its user can read."""

import os
import tempfile
from pathlib import Path

import msgspec

from service.common.settings import SetupError


def read_tokens(file: Path) -> dict[str, str]:
    """By the server's address."""
    try:
        return msgspec.json.decode(file.read_text("utf-8-sig"), type=dict[str, str])
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeError):
        raise SetupError(
            f"{file} is not a JSON object of tokens in UTF-8. Mend it, or name another --token-file."
        ) from None


def saved_token(file: Path, server: str) -> str:
    """The default address used to be 127.0.0.1, so a token that was saved for it is also `localhost`'s."""
    tokens = read_tokens(file)
    return tokens.get(server) or tokens.get(server.replace("//localhost:", "//127.0.0.1:"), "")


def save_token(file: Path, server: str, token: str) -> None:
    """The new file takes the place of the old in one step, so that a kill loses no other server's token."""
    tokens = {**read_tokens(file), server: token}
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as new:  # only its owner can read it
            new.write(msgspec.json.encode(tokens))
            new.flush()
            os.fsync(new.fileno())
        Path(new.name).replace(file)
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}. Name another --token-file.") from None
