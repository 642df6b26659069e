"""Calling the search in `kernel.wasm`, whose source is in the repository's `kernel` folder.

It runs without Python's lock, so a thread that thinks holds up no other.
"""

import atexit
import struct
import threading
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Self, cast

from tidehall.bots.flut.weights import UNIT, Weights
from tidehall.errors import Refusal
from tidehall.flut.board import Board, Direction
from tidehall.flut.game import Game

if TYPE_CHECKING:
    import wasmtime

_MAX_BUCKETS = 121
_WIN = 200
_QUESTION = struct.Struct(f"<3q9i{_MAX_BUCKETS}h" + f"{_MAX_BUCKETS}s" * 3)
_LIMITS = struct.Struct("<2q")
_ANSWER = struct.Struct("<q4i6f")
_PLACES = ("question", "answer", "near", "worths", "ending")

_compiling = threading.Lock()
_per_thread = threading.local()


@dataclass(frozen=True)
class Position:
    board: Board
    seat: int
    """The seat to move. The others are taken to follow in turn, at the daily pace too."""
    players: int = 2
    resigned: frozenset[int] = frozenset()
    fillings: int = 1
    """How many the seat makes before another has a turn."""

    @classmethod
    def of(cls, game: Game, seat: int, fillings: int = 1) -> Self:
        return cls(game.board, seat, game.players, game.resigned, fillings)


@dataclass(frozen=True)
class Effort:
    """How to think. It ends at the first limit reached, or when the end of the game is in sight."""

    weights: Weights
    seconds: float = 3600
    work: int = 2**62
    """Positions searched, or games played out."""
    depth: int = 100
    flood_depth: int = 4
    """How many pending floods are played out beyond the depth."""
    to_win: bool = True
    """Whether to play for the win, or for as many buckets as possible."""
    seed: int = 0


@dataclass(frozen=True)
class Verdict:
    bucket: int
    lead: float
    """The full buckets by which the seat expects to end ahead of all the others together."""
    decided: bool
    """Whether the search saw who wins."""
    certain: bool
    """Whether it followed every line that matters to the end of the game."""
    depth: int
    work: int


@dataclass(frozen=True)
class Forecast:
    bucket: int
    chances: tuple[float, ...]
    """How often each seat won after that move, if the effort was `to_win`."""
    work: int


Likings = Mapping[int, float]
"""The buckets to choose from, and by how many full buckets each seems better than it is."""


def search(position: Position, likings: Likings, effort: Effort) -> Verdict:
    """Alpha-beta, in which all the other players are one side."""
    work, bucket, value, depth, certain, *_ = _instance().ask("search", position, likings, effort)
    lead = value / UNIT
    if decided := abs(lead) >= _WIN:
        lead -= _WIN if lead > 0 else -_WIN
    return Verdict(bucket, lead, decided, bool(certain), depth, work)


def sample(position: Position, likings: Likings, effort: Effort) -> Forecast:
    """Tree search by playing games out, in which every player is for themselves."""
    work, bucket, _, _, _, *chances = _instance().ask("sample", position, likings, effort)
    return Forecast(bucket, tuple(chances[: position.players]), work)


def prove(ending: bytes, work: int) -> bytes | None:
    """An ending as `exact.py` writes it, with its values filled in. None if it takes more work."""
    return _instance().prove(ending, work)


def random_fillings(board: Board, effort: Effort) -> int:
    """How many fillings of random games the kernel makes, keeping up their worth as it goes."""
    return int(_instance().ask("play_at_random", Position(board, 0), {}, effort)[0])


def prepare(*needed: Weights) -> None:
    """Load the kernel for this thread ahead of its first search."""
    instance = _instance()
    for weights in needed:
        instance.load("worths", weights.table)


def check() -> None:
    """Refuse if the kernel cannot run on this machine."""
    with _compiling:
        _compiled()


class _Instance:
    def __init__(self, engine: "wasmtime.Engine", module: "wasmtime.Module") -> None:
        import wasmtime

        self._store = wasmtime.Store(engine)
        # Free wasmtime's objects before the interpreter exits, or they print errors.
        weakref.finalize(self, self._store.close)
        # WASI with nothing in it: the kernel can read the clock, and that is all.
        self._store.set_wasi(wasmtime.WasiConfig())
        linker = wasmtime.Linker(engine)
        linker.define_wasi()
        self._exports = linker.instantiate(self._store, module).exports(self._store)
        memory = cast(wasmtime.Memory, self._exports["memory"])
        # The kernel's memory never grows, so it never moves.
        self._memory = memoryview(memory.get_buffer_ptr(self._store)).cast("B")
        self._at = {name: self._run(name) for name in _PLACES}
        self._loaded: dict[str, object] = {}

    def ask(
        self, name: str, position: Position, likings: Likings, effort: Effort
    ) -> tuple[Any, ...]:
        board = position.board
        self.load("near", _near(board.width, board.height, board.direction, board.borders))
        self.load("worths", effort.weights.table)
        _QUESTION.pack_into(
            self._memory,
            self._at["question"],
            *(max(0, int(effort.seconds * 1e9)), effort.work, effort.seed),
            *(effort.depth, effort.flood_depth, board.size, position.players, position.seat),
            sum(1 << seat for seat in position.resigned),
            *(position.fillings, effort.to_win, len(likings)),
            *(round(likings.get(bucket, 0) * UNIT) for bucket in range(_MAX_BUCKETS)),
            bytes(list(likings)),
            bytes(board.levels),
            bytes(owner or 0 for owner in board.owners),
        )
        self._run(name)
        return _ANSWER.unpack_from(self._memory, self._at["answer"])

    def prove(self, ending: bytes, work: int) -> bytes | None:
        place = slice(self._at["ending"], self._at["ending"] + len(ending))
        self._memory[place] = ending
        _LIMITS.pack_into(self._memory, self._at["question"], 0, work)
        self._run("prove")
        done, *_ = _ANSWER.unpack_from(self._memory, self._at["answer"])
        return bytes(self._memory[place]) if done <= work else None

    def load(self, name: str, data: bytes | bytearray) -> None:
        if self._loaded.get(name) is not data:
            self._memory[self._at[name] : self._at[name] + len(data)] = data
            self._loaded[name] = data

    def _run(self, name: str) -> int:
        return cast(int, cast("wasmtime.Func", self._exports[name])(self._store))


def _instance() -> _Instance:
    if not hasattr(_per_thread, "instance"):
        with _compiling:
            _per_thread.instance = _Instance(*_compiled())
    return cast(_Instance, _per_thread.instance)


@cache
def _compiled() -> tuple["wasmtime.Engine", "wasmtime.Module"]:
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError) as error:
        raise Refusal(
            "no_engine",
            "the stronger bots, the coach and the puzzles of Flut! do not run on this kind of "
            "machine ({cause})",
            cause=error,
        ) from None
    engine = wasmtime.Engine()
    module = wasmtime.Module(engine, (files(__package__) / "kernel.wasm").read_bytes())
    for each in (engine, module):
        atexit.register(each.close)
    return engine, module


@cache
def _near(width: int, height: int, direction: Direction, borders: bool) -> bytes:
    """Four neighbours for each bucket, where one past the last bucket stands for a border."""
    empty = Board.empty(width, height, direction, borders)
    around = ([bucket for bucket, _ in empty.neighbours(index)] for index in range(empty.size))
    return b"".join(bytes(each).ljust(4, bytes([_MAX_BUCKETS])) for each in around)
