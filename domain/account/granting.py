"""Judges the commands that give, redeem, refresh and end a grant."""

from domain.account import commands as c
from domain.account import events as e
from domain.account.state import Account
from domain.messages import Event
from domain.rejections import LimitReached, NotFound
from domain.units import Millis

MOST_GRANTS = 50


class NoSuchGrant(NotFound):
    def __init__(self) -> None:
        super().__init__("no_such_grant")


def decide_grant(account: Account, command: c.AccountCommand, now: Millis) -> list[Event]:
    """A code or refresh token that comes a second time has been copied, so it ends the grant and is not refused."""
    match command:
        case c.GiveConsent(_, consent):
            if earlier := account.grant(consent.grant):
                stands = earlier.redeemed or earlier.consent.scope == consent.scope
                return [] if stands else [e.GrantEnded(earlier.id), consent]  # the player has changed their answer
            if len(account.grants) >= MOST_GRANTS:
                raise LimitReached("too_many_grants", most=MOST_GRANTS)
            return [consent]
        case c.EndGrant(id) if account.grant(id):
            return [e.GrantEnded(id)]
        case c.RedeemCode(family_hash, tokens, linked) if grant := account.grant(tokens.grant):
            if grant.redeemed:
                return [] if grant.family_hash == family_hash else [e.GrantEnded(grant.id)]
            # An application has one link to a player, so that it is plain what `Mazzo-Player` may do.
            older = [
                each.id for each in account.grants if linked and each.linked and each.application == grant.application
            ]
            return [*map(e.GrantEnded, older), e.CodeRedeemed(grant.id, family_hash, linked), tokens]
        case c.Refresh(hash, tokens) if (grant := account.grant(tokens.grant)) and grant.refreshable(now):
            if grant.token_with(tokens.access_hash):
                return []
            if hash == grant.next_refresh_hash:
                return [e.GrantTokensUsed(grant.id), tokens]
            return [tokens] if hash == grant.refresh_hash else [e.GrantEnded(grant.id)]
    raise NoSuchGrant
