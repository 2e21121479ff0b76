"""Seeded runs of commands to an account, sent with credentials that may have ended long ago."""

import random
from contextlib import suppress

import pytest

from domain.account import commands as c
from domain.account.decide import CODE_LASTS, MOST_TOKENS, decide
from domain.account.events import SignInCodeIssued
from domain.account.scopes import SCOPES
from domain.account.state import apply
from domain.messages import Cause, Commit
from domain.rejections import Rejection


def after(account, command, now):
    events = decide(account, command, now)
    return apply(account, Commit(Cause(command.by, None, command), now, events)) if events else account


def credentials(account):
    tokens = {hash for token in account.tokens for hash in (token.hash, token.next_hash)}
    return (tokens | {code.hash for code in account.codes} | {account.recovery_hash}) - {""}


def any_command(chance, known, new, now):
    """A token's id is the hash that it was made with, so `known` serves for both."""
    old, other = chance.choice(known[-8:]), chance.choice(known)
    expiry = chance.choice([None, now + CODE_LASTS])
    return chance.choice(
        [
            *[c.AddToken(old, new, new, SCOPES, expiry), c.SignIn(old, new, new), c.UseToken(old)] * 3,
            c.OfferReplacement(old, old, new),
            c.EndToken(other),
            c.IssueSignInCode(old, SignInCodeIssued(new, old, now + CODE_LASTS, SCOPES)),
            c.IssueRecoveryCode(old, new),
            c.RevokeAllTokens(new) if chance.random() < 0.2 else c.SignIn(other, new, new),
            c.Migrate("anna", recovery_hash=other),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_credential_that_has_ended_never_works_again_and_none_outlives_a_deletion(seed):
    chance, known, ended = random.Random(seed), ["first"], set()
    account = after(None, c.Register("anna", "first"), 0)
    for step in range(400):
        now, before = step * 10_000, credentials(account)
        command = c.BeginDeletion() if step == 350 else any_command(chance, known, f"new {step}", now)
        with suppress(Rejection):
            account = after(account, command, now)
        known += sorted(credentials(account) - before)
        assert not credentials(account) & ended and len(account.tokens) <= MOST_TOKENS + 1  # one more, to recover
        ended |= before - credentials(account)
        assert step < 350 or (account.status, credentials(account)) == ("deleting", set())
    assert len(ended) > 1


def test_only_a_deletion_that_has_begun_is_finished_and_each_happens_once():
    account = after(None, c.Register("anna", "first"), 0)
    statuses = []
    for command in (c.FinishDeletion(), c.BeginDeletion(), c.BeginDeletion(), c.FinishDeletion(), c.BeginDeletion()):
        statuses.append((account := after(account, command, 0)).status)
    assert statuses == ["active", "deleting", "deleting", "deleted", "deleted"]
