"""What a notice says of a tournament's game, which has a round where others have a table."""

from tidehall.house.notices.outbox import Notice
from tidehall.house.notices.rounds import InTournament
from tidehall.i18n.catalogues import Catalogue


def subject(notice: Notice, catalogue: Catalogue) -> str | None:
    """None if the usual subject fits, as for a turn in the middle of a game."""
    gettext, found = catalogue.gettext, notice.tournament
    if found is None:
        return None
    if notice.call == "come_now":
        said = gettext("Your game in {tournament} is ready")
    elif notice.call == "opponent_ready":
        said = catalogue.ngettext(
            "{ready} is ready to play", "{ready} are ready to play", len(found.ready)
        )
    elif notice.call or (notice.kind == "turn" and not found.begun):
        said = gettext("Round {round} of {tournament} has begun")
    else:
        return None
    return said.format(**_values(found))


def sentence(notice: Notice, found: InTournament, limit: str, catalogue: Catalogue) -> str:
    gettext = catalogue.gettext
    if notice.call == "come_now":
        said = gettext("Round {round}: you play {game} against {names}. Open your game now.")
    elif notice.call == "agree_on_a_time":
        said = gettext(
            "Round {round} of {tournament} has begun: you play {game} against {names}. "
            "Agree on a time, and play by {day}."
        )
    elif notice.call == "opponent_ready":
        said = catalogue.ngettext(
            "{ready} is waiting for you in round {round} of {tournament}.",
            "{ready} are waiting for you in round {round} of {tournament}.",
            len(found.ready),
        )
    elif notice.ending == "won":
        said = gettext("You have won your game in round {round} of {tournament}.")
    elif notice.ending == "timed_out":
        said = gettext("You ran out of time in round {round} of {tournament}.")
    elif notice.ending == "called_off":
        said = gettext("Your game in round {round} of {tournament} was called off.")
    elif notice.ending:
        said = gettext("Your game in round {round} of {tournament} is over.")
    elif notice.kind == "warning":
        said = gettext("Move in round {round} of {tournament} by {limit}, or you lose on time.")
    elif found.begun:
        said = gettext("It is your turn against {names} in round {round} of {tournament}.")
    else:
        said = gettext("Round {round} of {tournament} has begun. It is your turn against {names}.")
    day = found.last_day.strftime(gettext("%Y-%m-%d")) if found.last_day else ""
    return said.format(limit=limit, day=day, **_values(found))


def _values(found: InTournament) -> dict[str, object]:
    return {
        "tournament": found.name,
        "round": found.round,
        "game": found.title,
        "names": ", ".join(found.opponents),
        "ready": ", ".join(found.ready),
    }
