"""The house's name, its welcome text, and who may sign up."""

import asyncio
import time
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import delete, insert, select

from tidehall.errors import Refusal
from tidehall.house.accounts import names
from tidehall.house.club import log, owners
from tidehall.house.club.owners import Actor
from tidehall.house.house import House
from tidehall.house.settings import Settings, SignUp
from tidehall.house.transaction import Transaction
from tidehall.store.tables import club_settings

MAX_NAME = 40
MAX_WELCOME = 1000
# For this long, a process may not know that another has closed the house.
_REMEMBERED_SECONDS = 1.0


@dataclass(frozen=True)
class Club:
    name: str = "Tidehall"
    welcome: str = ""
    sign_up: SignUp = "open"


class KnownSignUp:
    """Every request asks whether the house is by invitation, so the answer is kept for a moment."""

    def __init__(self) -> None:
        self.sign_up: SignUp = "open"
        self.asked_at = -_REMEMBERED_SECONDS
        self.asking = asyncio.Lock()

    def is_stale(self, now: float) -> bool:
        return now - self.asked_at >= _REMEMBERED_SECONDS

    def learn(self, sign_up: SignUp, asked_at: float) -> None:
        """A slow read must not undo what a later write has told."""
        if asked_at >= self.asked_at:
            self.sign_up, self.asked_at = sign_up, asked_at


def read(tx: Transaction) -> Club:
    stored: dict[str, Any] = dict(tx.db.execute(select(club_settings)).all()) | fixed(tx.settings)
    return Club(**{each.name: stored[each.name] for each in fields(Club) if each.name in stored})


def house_name(tx: Transaction) -> str:
    return read(tx).name


def fixed(settings: Settings) -> dict[str, str]:
    """What a flag, a variable or the settings file has decided, and so no owner can change."""
    given = {"name": settings.house_name, "welcome": settings.welcome, "sign_up": settings.sign_up}
    return {name: value for name, value in given.items() if value is not None}


def change(
    tx: Transaction,
    actor: Actor,
    name: str | None = None,
    welcome: str | None = None,
    sign_up: SignUp | None = None,
) -> Club:
    """None leaves a setting as it is."""
    owners.check(tx, actor)
    wanted = {
        "name": None if name is None else clean_name(name),
        "welcome": None if welcome is None else clean_welcome(welcome),
        "sign_up": sign_up,
    }
    before = asdict(read(tx))
    for setting, value in wanted.items():
        if value is None or value == before[setting]:
            continue
        if setting in fixed(tx.settings):
            raise Refusal(
                "fixed", "that is set where the server is started, which outranks this page"
            )
        tx.db.execute(delete(club_settings).filter_by(name=setting))
        tx.db.execute(insert(club_settings).values(name=setting, value=value))
        log.note(tx, actor, "settings", name=setting, value=value)
    club = read(tx)
    tx.after_commit.append(lambda: tx.parts[KnownSignUp].learn(club.sign_up, time.monotonic()))
    return club


async def by_invitation(house: House) -> bool:
    if house.settings.sign_up:
        return house.settings.sign_up == "invite"
    known, now = house.parts[KnownSignUp], time.monotonic()
    if known.is_stale(now):
        async with known.asking:
            if known.is_stale(now):
                asked_at = time.monotonic()
                known.learn((await house.read(read)).sign_up, asked_at)
    return known.sign_up == "invite"


def clean_name(typed: str) -> str:
    return names.clean(typed, MAX_NAME)


def clean_welcome(typed: str) -> str:
    """Its lines, without anything that could steer a terminal."""
    lines = (" ".join(line.split()) for line in typed.splitlines())
    text = "\n".join("".join(c for c in line if not names.is_control(c)) for line in lines).strip()
    if len(text) > MAX_WELCOME:
        raise Refusal(
            "bad_request", "the welcome text may have {limit} characters at most", limit=MAX_WELCOME
        )
    return text
