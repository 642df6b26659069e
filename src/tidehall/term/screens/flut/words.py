"""Flut! in sentences: the screen's bottom line, and all of it when going line by line."""

from tidehall.house.flut.views import FlutView
from tidehall.i18n.messages import _, ngettext
from tidehall.term.call import Call
from tidehall.term.screens import feed, ladder, tournament_game
from tidehall.term.screens.flut.picture import Playground


def situation(call: Call, view: FlutView) -> str:
    if standstill := tournament_game.standstill(view):
        return standstill
    if view.over:
        again = _("M: play again.") if ladder.applies(view) else _("M: rematch.")
        again = again if feed.own_seats(view) else ""
        again = tournament_game.way_back() if tournament_game.belongs(view) else again
        naming = _("E: your name.") if view.unnamed else ""
        return " ".join(filter(None, (ending(view), again, naming)))
    if view.status != "running":
        return feed.waiting_in_words(view)
    acting, own = feed.acting_seat(view), feed.own_seats(view)
    if acting is not None:
        name, standing = feed.name_of(view, acting), view.standings[acting]
        if standing.fillings > 1:
            return _("Your turn, {name}, with two fillings.", name=name)
        if standing.next_turn and standing.next_turn > call.house.now():
            return _("Your second filling is left, {name}.", name=name)
        return _("Your turn, {name}.", name=name)
    if view.pace == "live":
        return _("{name}'s turn.", name=feed.name_of(view, view.due[0]))
    if not own:
        return _("You are watching.")
    standing = view.standings[own[0]]
    if standing.out or standing.resigned or not standing.next_turn:
        return _("You can fill no more.")
    return _(
        "Your next turn is at {time}.", time=call.local_time(standing.next_turn).strftime("%H:%M")
    )


def ending(view: FlutView) -> str:
    why = _("Nobody can catch up.")
    if view.outcome and view.outcome.reason == "tie":
        why = _("Nobody can fill.")
    elif view.outcome and view.outcome.reason == "last_standing":
        why = feed.resignation(view, view.recent[-1].seat)
    return f"{why} {feed.winners_in_words(view)}"


def not_scored(view: FlutView) -> str:
    """Why a finished game is in no scores, or nothing."""
    if view.voided:
        return _("not scored: voided")
    if not view.over or view.counted:
        return ""
    if view.practice:
        return _("not scored: a practice game")
    return _("no points: ended too early") if view.ended_early else _("not scored")


def last_move(view: FlutView) -> str:
    played = view.recent[-1]
    if played.bucket is None:
        return feed.resignation(view, played.seat)
    name = feed.name_of(view, played.seat)
    if not played.filled:
        return _("{name} fills {bucket}.", name=name, bucket=played.bucket)
    gain = _("{full} full, {taken} taken", full=played.filled, taken=played.taken)
    return _("{name} floods from {bucket}: {gain}.", name=name, bucket=played.bucket, gain=gain)


def flood(view: FlutView, ground: Playground, bucket: str) -> str:
    levels = view.floods.get(bucket)
    if not levels:
        return ""
    owner = ground.buckets[bucket][1]
    taken = sum(ground.buckets[name][1] not in (None, owner) for name in levels)
    gain = _("{full} full, {taken} taken", full=list(levels.values()).count(3), taken=taken)
    return _("{bucket} floods: {gain}.", bucket=bucket, gain=gain)


def options(view: FlutView) -> str:
    return _(
        "Flut!, {width} by {height}, {direction}, {borders}.",
        width=view.width,
        height=view.height,
        direction=_("normal") if view.direction == "normal" else _("diagonal"),
        borders=_("with borders") if view.borders else _("without borders"),
    )


def buckets_of(view: FlutView, seat: int) -> list[str]:
    """A sentence for each level."""
    buckets = Playground.of(view).buckets
    return [
        f"{amount}: {' '.join(names)}."
        for level, amount in enumerate((_("One third"), _("Two thirds"), _("Full")), 1)
        if (names := [name for name, state in buckets.items() if state == (level, seat)])
    ]


def summary(call: Call, view: FlutView) -> list[str]:
    """The options, then each player's buckets by level. Buckets not named are empty."""
    lines = [options(view)]
    for seat in range(len(view.players)):
        points = (
            [] if not_scored(view) else [ngettext("{n} point.", "{n} points.", view.points[seat])]
        )
        lines.append(" ".join([f"{feed.name_of(view, seat)}:", *points, *buckets_of(view, seat)]))
    if view.newly_filled:
        lines.append(_("Newly filled: {buckets}.", buckets=" ".join(view.newly_filled)))
    return list(filter(None, [*lines, not_scored(view), situation(call, view)]))


def change(call: Call, before: FlutView | None, after: FlutView) -> list[str]:
    if before is None:
        return summary(call, after)
    if after.seq < before.seq:
        return [_("Taken back."), *summary(call, after)]
    moved = [last_move(after)] if after.seq != before.seq else []
    if after.over != before.over:
        return [*moved, *summary(call, after)]
    now = situation(call, after)
    return [*moved, now] if moved or now != situation(call, before) else []
