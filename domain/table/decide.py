"""Decides a table's command: returns its events, or raises a rejection."""

from collections.abc import Sequence
from dataclasses import fields

from domain.game import Rules, S
from domain.messages import Cause, Event, Move
from domain.phrases import Phrase, all_of
from domain.rejections import (
    AlreadySeated,
    AlreadyStarted,
    Forbidden,
    IllegalMove,
    Invalid,
    NotSeated,
    NotYourTurn,
    PlayerInRound,
    SeatReserved,
    SeatTaken,
    TableFull,
    TableNotPlaying,
)
from domain.table import clock
from domain.table import events as e
from domain.table.commands import (
    MATCHMAKER,
    Cancel,
    Close,
    Create,
    Decline,
    Leave,
    Ready,
    RestartClock,
    SeatSeekers,
    Sit,
    Unseat,
    Void,
)
from domain.table.rounds import Draft, Secrets
from domain.table.state import Table, to_act
from domain.units import Millis, Seat


def create(command: Create) -> e.TableCreated:
    if command.stake and command.turn_seconds is None:
        raise Invalid({"turn_seconds": [Phrase("stake_needs_a_clock")]})
    if command.rated:
        require_clock_for_rating(command.turn_seconds)
    if command.stake and command.book is None:
        raise Invalid({"book": [Phrase("stake_needs_a_book")]})
    if command.own_book and not command.stake:
        raise Invalid({"book": [Phrase("own_book_needs_a_stake")]})
    kept = [player for player in command.reserved if player]
    if len(set(kept)) < len(kept):
        raise Invalid({"reserved": [Phrase("one_seat_each")]})
    return e.TableCreated(*(getattr(command, field.name) for field in fields(command)))


def require_clock_for_rating(turn_seconds: int | None) -> None:
    if turn_seconds is None:
        raise Invalid({"turn_seconds": [Phrase("rating_needs_a_clock")]})


def decide(rules: Rules[S], table: Table[S], cause: Cause, now: Millis, secrets: Secrets) -> Sequence[Event]:
    draft = Draft(rules, table, secrets)
    by, seat, move = cause
    if by == "clock" and not isinstance(move, RestartClock) and cause != clock.due(rules, table, now):
        raise Forbidden("clock_not_due")
    if seat is not None and by in ("player", "clock") and isinstance(move, Sit | Leave | Move):
        if isinstance(move, Sit):
            if table.terms.creator == MATCHMAKER:
                raise TableFull("table_for_seekers")
            _sit(draft, seat, move)
        elif isinstance(move, Leave):
            _leave(draft, seat, deserted=by == "clock" and clock.deserted(table))
        else:
            _move(draft, seat, move, timed_out=by == "clock")
    elif seat is not None and by == "player" and isinstance(move, Decline):
        _decline(draft, seat)
    elif seat is not None and by == "book" and isinstance(move, Unseat):
        _unseat(draft, seat)
    elif seat is None and by == table.terms.creator == MATCHMAKER and isinstance(move, SeatSeekers):
        _seat_seekers(draft, move)
    elif seat is None and by == "player" and isinstance(move, Cancel):
        _cancel(draft)
    elif seat is None and by in ("clock", "operator") and isinstance(move, Void | Close | RestartClock):
        _intervene(draft, move)
    else:
        raise Forbidden("wrong_sender", command=move.type)
    return draft.events


def _sit(draft: Draft[S], seat: Seat, sit: Sit) -> None:
    table, rules = draft.table, draft.rules
    if not 0 <= seat < rules.seats:
        raise Invalid({"seat": [Phrase("no_such_seat", last=rules.seats - 1)]})
    if sit.bot and table.terms.stake:
        raise Invalid({"bot": [Phrase("no_bots_for_stakes")]})
    if sit.bot and table.terms.rated:
        raise Invalid({"bot": [Phrase("no_bots_at_rated_tables")]})
    if rules.brings_deck != (sit.deck_hash is not None):
        raise Invalid({"deck": [Phrase("deck_needed") if rules.brings_deck else Phrase("deck_not_needed")]})
    if not sit.bot and (taken := table.seat_of(sit.player)) is not None:
        raise AlreadySeated("already_seated", seat=taken)
    if None not in table.seats:
        raise TableFull("table_full")
    _require_unfinished(table)
    if table.seats[seat]:
        raise SeatTaken("seat_taken", seat=seat)
    if (own := table.reserved_for(sit.player)) not in (None, seat):
        raise SeatReserved("seat_kept_for_you", seat=own)
    if table.reserved[seat] not in (None, sit.player):
        raise SeatReserved("seat_kept_for_another", seat=seat)
    draft.add(e.PlayerSeated(seat, sit.player, sit.entropy, sit.bot, sit.deck_hash))
    if None not in draft.table.seats:
        draft.next_round(ask_ready=table.terms.stake is not None)


def _seat_seekers(draft: Draft[S], command: SeatSeekers) -> None:
    if draft.table.terms.stake or len(command.seekers) != draft.rules.seats:
        raise Forbidden("matchmaker_fills_every_seat")
    for seat, each in enumerate(command.seekers):
        _sit(draft, Seat(seat), Sit(each.player, each.entropy, None, each.deck_hash))


def _leave(draft: Draft[S], seat: Seat, *, deserted: bool) -> None:
    table = draft.table
    _require_unfinished(table)
    _require_present(table, seat)
    draft.add(e.PlayerLeft(seat))
    if table.in_round:
        draft.add(*draft.rules.leave(table.play, seat, deserted))
        draft.play_on()
    elif table.status == "playing":
        draft.add(e.TableFinished("left"))


def _decline(draft: Draft[S], seat: Seat) -> None:
    _require_unfinished(draft.table)
    if seat not in draft.table.invited:
        raise NotSeated("no_seat_kept")
    draft.add(e.SeatDeclined(seat))


def _unseat(draft: Draft[S], seat: Seat) -> None:
    table = draft.table
    if table.terms.book is None:
        raise Forbidden("table_has_no_book")
    if table.status == "playing":
        raise PlayerInRound("member_in_play", table=table.terms.table)
    if seat in table.invited:
        _decline(draft, seat)
    else:
        _leave(draft, seat, deserted=False)


def _cancel(draft: Draft[S]) -> None:
    _require_unfinished(draft.table)
    if draft.table.round:
        raise AlreadyStarted("already_started")
    draft.add(e.TableFinished("cancelled"))


def _move(draft: Draft[S], seat: Seat, move: Move, *, timed_out: bool) -> None:
    table = draft.table
    _require_unfinished(table)
    if table.status == "waiting":
        raise TableNotPlaying("table_not_started")
    _require_present(table, seat)
    if seat not in (awaited := to_act(draft.rules, table)):
        raise NotYourTurn("not_your_turn", seats=all_of(awaited))
    if table.in_round:
        draft.move(seat, move, timed_out=timed_out)
        draft.play_on()
    elif isinstance(move, Ready):
        draft.add(e.PlayerReady(seat))
        if not draft.table.unready:
            draft.start_round()
    else:
        raise IllegalMove("wrong_phase", "round_not_started")


def _intervene(draft: Draft[S], command: Void | Close | RestartClock) -> None:
    table = draft.table
    _require_unfinished(table)
    match command:
        case Void(reason):
            if not table.in_round:
                raise TableNotPlaying("no_round_to_void")
            draft.void_round(reason)
            if draft.rules.many_rounds:
                draft.next_round(ask_ready=True)
            else:
                draft.add(e.TableFinished("voided"))
        case Close(reason):
            if table.in_round:
                draft.void_round(reason)
            draft.add(e.TableFinished(reason))
        case RestartClock():
            if clock.deadline(table) is None:
                raise TableNotPlaying("no_clock_running")
            draft.add(e.ClockRestarted())


def _require_unfinished(table: Table[S]) -> None:
    if table.status == "finished":
        raise TableNotPlaying("table_finished")


def _require_present(table: Table[S], seat: Seat) -> None:
    if not 0 <= seat < len(table.seats) or table.seats[seat] is None or seat in table.gone:
        raise NotSeated("not_present")
