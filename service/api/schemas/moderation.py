"""What the operator's routes share."""

from marshmallow import fields

from service.common.fields import Query, Reply, about, name_field, number, text

LONGEST_REASON = 200


def reason_field(*, required: bool = False) -> fields.String:
    why = about("Why, for the operator's log. The players whom it touches can read it, and it is never erased.")
    return name_field(LONGEST_REASON, required=required, metadata=why)


class ReasonQuery(Query):
    reason = reason_field()


class OwnAction(Reply):
    """Something that the operator did."""

    id = number()
    at = text()
    action = text("Such as `suspend` or `close_table`. New ones may appear.")
    subject = text("The id of the player, table, book, application, invitation, report or job.")
    reason = text(null=True)


class Action(OwnAction):
    players = fields.List(fields.String(), required=True, metadata=about("Those whom it touches."))
