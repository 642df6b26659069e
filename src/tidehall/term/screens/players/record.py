"""A player's ratings, wins and honours as lines of text."""

from collections.abc import Sequence

from tidehall.house.games.outcomes import WinsAndLosses
from tidehall.house.players.pages import PlayerPage, PlayersRating
from tidehall.i18n.messages import _, day, dollars, ngettext
from tidehall.term.call import Call
from tidehall.term.display.cells import BOLD, DIM, GOLD, PLAIN, Charset, Text
from tidehall.term.screens import terms

TITLES = {"flut": "Flut!", "conflux": "CONFLUX"}

_CURVE_WIDTH = 20
_TOURNAMENTS_NAMED = 3
_BARS: dict[Charset, str] = {"utf-8": "▁▂▃▄▅▆▇█", "cp437": "_▄█"}


def versus(record: WinsAndLosses) -> str:
    """The caller's record against the player."""
    wins, losses = record.wins, record.losses
    if record == WinsAndLosses():
        return _("You have not played each other yet.")
    if wins > losses:
        said = _("You lead {wins}–{losses}", wins=wins, losses=losses)
    elif wins < losses:
        said = _("You trail {wins}–{losses}", wins=wins, losses=losses)
    else:
        said = _("You are level at {wins}–{losses}", wins=wins, losses=losses)
    draws = ngettext("{n} draw", "{n} draws", record.draws)
    return f"{said}, {draws}." if record.draws else f"{said}."


def curve(ratings: Sequence[int], charset: Charset) -> str:
    """From the first rating to the last, and from the lowest to the highest. None in ASCII."""
    bars, width = _BARS.get(charset), min(len(ratings), _CURVE_WIDTH)
    if not bars or width < 2:
        return ""
    shown = [ratings[(len(ratings) - 1) * x // (width - 1)] for x in range(width)]
    lowest, span = min(shown), max(shown) - min(shown) or 1
    return "".join(bars[round((each - lowest) / span * (len(bars) - 1))] for each in shown)


def table(call: Call, player: PlayerPage) -> list[Text]:
    games = [(title, player.ratings[each], player.records[each]) for each, title in TITLES.items()]
    if call.line_by_line:
        return [_sentence(*each) for each in games]
    heading = (
        f"{_('Rating'):>15}{_('Rank'):>7}{_('Peak'):>7}{_('Wins'):>7}{_('Tied'):>7}{_('Lost'):>9}"
    )
    return [[(heading, DIM)], *(_row(*each, call.terminal.display.charset) for each in games)]


def honours(call: Call, player: PlayerPage) -> list[Text]:
    reigns = [
        f"{dollars(each.total)} ({ngettext('{n} win', '{n} wins', each.wins)}"
        + (f", {_('reigning')})" if each.reigning else ")")
        for each in player.reigns
    ]
    entries = [day(call.local_time(each.at)) for each in player.hall]
    won = [each.name for each in player.tournaments if each.place == 1][:_TOURNAMENTS_NAMED]
    won += [f"+{player.tournaments_won - len(won)}"] if player.tournaments_won > len(won) else []
    placed = [
        _("{name} (place {place})", name=each.name, place=each.place)
        for each in player.tournaments
        if each.place > 1
    ]
    labelled = {
        _("Tournaments won"): won,
        _("On the podium"): placed[:_TOURNAMENTS_NAMED],
        _("Best reigns"): reigns,
        _("Hall of Flut"): entries,
    }
    return [
        [(f"{label}: ", DIM), (", ".join(items), GOLD)]
        for label, items in labelled.items()
        if items
    ]


def _row(title: str, rating: PlayersRating, record: WinsAndLosses, charset: Charset) -> Text:
    return [
        (f"{title:8}", BOLD),
        (f"{rating.rating:7}{'?' if rating.provisional else ' '}", GOLD),
        (f"{rating.rank or '-':>6}{rating.best or '-':>7}", PLAIN),
        (f"{record.wins:7}{record.draws:7}{record.losses:9}  ", PLAIN),
        (curve([point.rating for point in rating.curve], charset), DIM),
    ]


def _sentence(title: str, rating: PlayersRating, record: WinsAndLosses) -> str:
    said = [f"{title}: {terms.spoken_rating(rating.rating, rating.provisional)}."]
    if rating.rank:
        said.append(_("Rank {rank}, peak {rating}.", rank=rating.rank, rating=rating.best))
    said.append(_("Won {wins}, drawn {draws}, lost {losses}.", **vars(record)))
    return " ".join(said)
