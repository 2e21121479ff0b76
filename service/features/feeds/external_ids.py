"""Feeds and delivery logs store only a player's id. The external id is personal, so it is looked up when needed."""

from domain.units import Json
from service.features.players.grants import Grants


class ExternalIdLookup:
    def __init__(self, grants: Grants) -> None:
        self.grants = grants

    def item(self, application: str, item: Json) -> Json:
        """A feed's item with its player's `external_id`, which is empty once the player is deleted or unlinked."""
        if "player" not in item:  # a ping, or a message to a player's own webhook
            return item
        player = item["player"] and self.grants.players.get(item["player"])
        external_id = item["player"] and (self.grants.external_id(player, application) if player else "")
        start = {name: item[name] for name in ("id", "type", "at", "player")}
        return {**start, "external_id": external_id, **without_external_id(item)}

    def delivery(self, owner: str, delivery: Json) -> Json:
        return {**delivery, "payload": self.item(owner, delivery["payload"])}


def without_external_id(item: Json) -> Json:
    return {name: value for name, value in item.items() if name != "external_id"}
