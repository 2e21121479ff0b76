"""The server's keys that this device trusts: the one that it first saw, and each that the one before has signed."""

from pathlib import Path

from mazzo.client.evidence import files
from mazzo.client.evidence.crypto import is_signed
from mazzo.client.evidence.store import Store
from mazzo.client.operations import Operations


class ServerKeys:
    """They are in a text file, oldest first, which the user can remove to trust a server anew."""

    def __init__(self, folder: Path, store: Store) -> None:
        self.path = folder / "server-keys"
        self._store = store

    def trusted(self, api: Operations) -> list[str]:
        if not self.path.exists():
            files.write(self.path, f"{api.list_keys()['keys'][-1]}\n".encode(), replace=False)
        return self._read()

    def extended(self, api: Operations, trusted: list[str], key: str) -> list[str] | None:
        """The trusted keys as far as `key`, or None if the newest of them does not lead to it."""
        keys = [*trusted]
        for each in api.request("GET", "/v1/keys").json().get("history", ()) if keys[-1:] != [key] else ():
            text = f"mazzo-key:1:{keys[-1]}:{each['key']}:{each['since']}"
            if keys[-1] != key and is_signed(text, keys[-1], each["signature"]):
                keys.append(each["key"])
        if keys[-1] != key:
            return None
        with self._store.transaction():  # as a lock, since another process may have gone further
            if (now := self._read()) != keys and now == keys[: len(now)]:
                files.write(self.path, "".join(f"{each}\n" for each in keys).encode())
        return keys

    def _read(self) -> list[str]:
        with files.naming_the_folder(self.path.parent):
            return self.path.read_text(errors="replace").split() or [""]
