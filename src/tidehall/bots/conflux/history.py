"""What a seat has been shown, before any of it is forgotten."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tidehall.conflux.view import Face, LastMove, View


class Sighting(NamedTuple):
    card: str
    turn: int
    """The last turn in which the face was up. Only a miss ends a turn."""
    times: int


@dataclass
class History:
    turn: int = 0
    sightings: dict[int, Sighting] = field(default_factory=dict)
    """By square, the oldest first. The faces of the present turn are not yet among them."""
    matched: dict[int, str] = field(default_factory=dict)
    take: int | None = None
    """The amount of TAKE $XXX, once it has been shown."""
    matches: list[int] = field(default_factory=lambda: [0, 0])
    fumbles: list[int] = field(default_factory=lambda: [0, 0])
    """For each seat, how often it turned up a face and missed a twin that had been shown."""
    wrong_guesses: list[LastMove] = field(default_factory=list)

    @classmethod
    def of(cls, views: Iterable[View]) -> Self:
        history, seq = cls(), None
        up: Sequence[Face] = ()
        for view in views:
            if view.last and view.seq != seq:
                # A miss that has turned back shows nothing, but its first face was seen before.
                up = view.last.faces or up
                history._note(view.last, up)
                if view.last.kind != "pick":
                    up = ()
            seq = view.seq
        return history

    def sharpness(self, seat: int) -> float:
        """The chance that a seat finds a pair that has been shown: even, until it has a record."""
        return (self.matches[seat] + 1) / (self.matches[seat] + self.fumbles[seat] + 2)

    def _note(self, move: LastMove, faces: Sequence[Face]) -> None:
        for face in faces:
            self.take = face.take or self.take
        if move.kind == "miss":
            self._note_miss(move.seat, faces)
        elif move.kind == "match":
            self.matches[move.seat] += 1
            for face in faces:
                self.matched[face.square] = face.card
                self.sightings.pop(face.square, None)
        elif move.kind == "wrong":
            self.wrong_guesses.append(move)

    def _note_miss(self, seat: int, faces: Sequence[Face]) -> None:
        if faces:
            first = faces[0]
            twins = [square for square, seen in self.sightings.items() if seen.card == first.card]
            self.fumbles[seat] += twins not in ([], [first.square])
        for face in faces:
            before = self.sightings.pop(face.square, None)
            times = before.times + 1 if before else 1
            self.sightings[face.square] = Sighting(face.card, self.turn, times)
        self.turn += 1
