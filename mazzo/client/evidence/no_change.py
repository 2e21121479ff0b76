"""Some commands succeed and leave no event, because what they ask for is already so."""

from collections.abc import Callable

from mazzo.client.evidence.crypto import Json

# Whether these changed anything depends on the game's course, so a missing one is never taken for a failure.
UNKNOWABLE = ("ask_pause", "withdraw_pause", "reserve", "remove_player")


def was_already_so(statement: Json, version: int, events: list[Json]) -> bool:
    """Whether it was so at the signed version or at any later one."""

    def ever(types: tuple[str, ...], holds: Callable[[Json], object], **about: str) -> bool:
        found = [each for each in events if each["type"] in types and about.items() <= each["data"].items()]
        earlier = sum(each["version"] <= version for each in found)
        return any(map(holds, found[max(0, earlier - 1) :]))

    player, membership = str(statement.get("player")), ("member_joined", "member_left")
    match statement["type"]:
        case "cancel":
            return ever(("table_finished",), lambda event: event["data"]["reason"] == "cancelled")
        case "join":
            return ever(membership, lambda event: event["type"] == "member_joined", player=player)
        case "remove" | "close_book":
            member = str(statement.get("member", player))
            return ever(membership, lambda event: event["type"] == "member_left", player=member)
        case "withdraw_invite":
            return ever(("invite_replaced", "invite_withdrawn"), lambda event: event["type"] == "invite_withdrawn")
        case "change_settings":
            wanted = {name: value or None for name, value in statement.items() if name not in ("type", "player")}
            return ever(
                ("book_opened", "settings_changed"),
                lambda event: all((event["data"].get(name) or None) == value for name, value in wanted.items()),
            )
        case "approve":
            return ever(("proposal_made", "proposal_approved"), bool, proposal=statement["proposal"], by=player)
        case "reject":
            return ever(("proposal_rejected",), bool, proposal=statement["proposal"])
    return False
