"""What requests about games may hold. Keys that are not named here are ignored."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tidehall.bots.levels import Level
from tidehall.conflux.game import SOLVE_SECONDS
from tidehall.conflux.phrases import MAX_LENGTH, Language
from tidehall.flut.board import SIZES, Direction
from tidehall.flut.game import PLAYERS, Pace
from tidehall.house.conflux.kind import ConfluxOptions
from tidehall.house.conflux.state import PhraseChoice
from tidehall.house.flut.kind import FlutOptions
from tidehall.house.games.players import Player
from tidehall.house.games.terms import MOVE_SECONDS

MAX_SOLVE_SECONDS = 600
MAX_CATEGORIES = 1000
LARGEST_NUMBER = 2**31 - 1

# The house has the real, shorter limit, and counts after it has tidied the name.
Name = Annotated[str, Field(max_length=200)]
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
"""For a number whose real range the house or the rules know, and explain."""
Categories = Annotated[list[Name], Field(max_length=MAX_CATEGORIES)]
Size = Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])]
SolveSeconds = Annotated[int, Field(ge=SOLVE_SECONDS, le=MAX_SOLVE_SECONDS)]


def within(allowed: range) -> object:
    """For `Annotated`: a number's bounds, where the house has them as a range."""
    return Field(ge=allowed[0], le=allowed[-1])


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Named(Body):
    name: Annotated[Name, Field(examples=["Grace"])]


class Seen(Body):
    seq: Annotated[Number, Field(description="How many moves the caller has seen.", examples=[2])]


class Names(Body):
    names: list[Name | None] = Field(
        max_length=PLAYERS[-1], description="In seat order. Null leaves a name as it is."
    )


class WantedBots(Body):
    level: Level = "easy"


class WantedPlayer(Body):
    kind: Literal["person", "bot", "open", "invited"] = Field(
        description="`invited` challenges the player with this `name`, and keeps the seat for them."
    )
    name: Name | None = None
    level: Level = "easy"

    def player(self) -> Player:
        return Player(self.kind, self.name, self.level)


class _NewGame(Body):
    players: Annotated[list[WantedPlayer], Field(min_length=2, max_length=PLAYERS[-1])] | None = (
        None
    )

    listed: bool = Field(
        True,
        description="Whether a live game with open seats is in the lobby. A daily game ignores it: "
        "see `by_invitation`.",
    )
    by_invitation: bool = Field(
        False,
        description="Whether a daily table or a live game is found only by its link or a kept "
        "seat, while it waits. A challenge with no open seat always is.",
    )
    move_seconds: Annotated[int, Field(ge=MOVE_SECONDS[0], le=MOVE_SECONDS[-1])] | None = Field(
        None, description="The move clock of a live game online; by default the house's."
    )
    rated: bool = Field(True, description="False keeps a game online out of the ratings.")

    def _wanted(self, seats: int) -> list[Player]:
        if self.players:
            return [wanted.player() for wanted in self.players]
        return [Player("person"), *[Player("open")] * (seats - 1)]


class NewFlut(_NewGame):
    game: Literal["flut"]
    width: Size = 5
    height: Size = 5
    direction: Direction = "normal"
    borders: bool = True
    pace: Pace = "live"
    seats: Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])] | None = None

    table: Number | None = Field(
        None, description="For a daily game; by default the lowest free one."
    )

    @model_validator(mode="after")
    def _one_player_a_seat(self) -> Self:
        if self.players and self.seats not in (None, len(self.players)):
            raise ValueError("players must have one entry for each seat")
        return self

    def options(self) -> FlutOptions:
        return FlutOptions(self.width, self.height, self.direction, self.borders, self.pace)

    def wanted(self) -> list[Player]:
        return self._wanted(self.seats or 2)


class NewConflux(_NewGame):
    game: Literal["conflux"]
    players: Annotated[list[WantedPlayer], Field(min_length=2, max_length=2)] | None = None
    solve_seconds: SolveSeconds = SOLVE_SECONDS
    language: Language = Field("en", description="Of the built-in phrases.")
    pack: Annotated[int, Field(ge=1, le=LARGEST_NUMBER)] | None = Field(
        None, description="One of the caller's own, in place of the built-in phrases."
    )
    categories: Categories = Field([], description="By default all of them.")

    def options(self) -> ConfluxOptions:
        phrases = PhraseChoice(self.language, tuple(self.categories), self.pack)
        return ConfluxOptions(self.solve_seconds, phrases)

    def wanted(self) -> list[Player]:
        return self._wanted(2)


NewGame = Annotated[NewFlut | NewConflux, Field(discriminator="game")]


class SeekFlut(Body):
    game: Literal["flut"]

    def options(self) -> FlutOptions:
        return FlutOptions()


class SeekConflux(Body):
    game: Literal["conflux"]
    solve_seconds: SolveSeconds = Field(SOLVE_SECONDS, description="The longer of the two holds.")
    language: Language = Field("en", description="Only players with the same one are paired.")
    categories: Categories = Field([], description="For a game that the caller has to open.")

    def options(self) -> ConfluxOptions:
        phrases = PhraseChoice(self.language, tuple(self.categories))
        return ConfluxOptions(self.solve_seconds, phrases)


Seek = Annotated[SeekFlut | SeekConflux, Field(discriminator="game")]


class _NewMove(Body):
    seq: Number | None = Field(None, description="Refuse the move unless this many have been made.")
    seat: Number | None = Field(None, description="For an account that holds several seats.")


class FillMove(_NewMove):
    action: Literal["fill"]
    bucket: Annotated[str, Field(max_length=10, examples=["c3"])]


class PickMove(_NewMove):
    action: Literal["pick"]
    square: Number


class GuessMove(_NewMove):
    action: Literal["guess"]
    text: Annotated[str, Field(max_length=MAX_LENGTH)]


class PlainMove(_NewMove):
    action: Literal["solve", "resign"]


NewMove = Annotated[FillMove | PickMove | GuessMove | PlainMove, Field(discriminator="action")]
