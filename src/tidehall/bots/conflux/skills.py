"""What sets the five levels apart."""

from dataclasses import dataclass

from tidehall.bots.levels import Level


@dataclass(frozen=True)
class Skill:
    span: float | None
    """After how many turns half of the faces seen once are forgotten; None for never."""
    slips: float
    """The chance that a face seen once is remembered on a neighbouring square."""
    recognises_at: float
    """The share of a phrase's letters that must be open before the bot recognises it."""
    wary: bool = False
    """Whether it thinks of what the opponent may do with a TAKE pair that is left lying."""
    eliminates: bool = False
    """Whether it works out what the last unseen squares must hide."""


SKILLS: dict[Level, Skill] = {
    "beginner": Skill(span=1.6, slips=0.3, recognises_at=0.9),
    "easy": Skill(span=2.6, slips=0.2, recognises_at=0.78),
    "medium": Skill(span=4, slips=0.12, recognises_at=0.68, wary=True),
    "hard": Skill(span=7, slips=0.06, recognises_at=0.58, wary=True),
    "master": Skill(span=None, slips=0, recognises_at=0.45, wary=True, eliminates=True),
}
