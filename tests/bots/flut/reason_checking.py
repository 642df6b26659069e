"""Checking the English of a reason against its two lines, with none of Tidehall's code.

The rules are written again here, so that a mistake in the coach's reading of a line shows. A
sentence that does not say "As the coach plays" must hold for the position, whatever the lines do.
"""

import re
from dataclasses import dataclass, replace

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
# With more thirds left to fill, trying every way to the end takes too long.
MOST_THIRDS_TO_PROVE = 14
STEPS = {
    "normal": [(1, 0), (-1, 0), (0, 1), (0, -1)],
    "diagonal": [(1, 1), (1, -1), (-1, 1), (-1, -1)],
}


@dataclass(frozen=True)
class State:
    around: dict
    levels: dict
    owners: dict
    running: tuple
    turn: str
    fillings: int
    last: tuple = (None, None)
    """Who filled which bucket."""

    @classmethod
    def of(cls, position):
        board, players = position.board, NAMES[: position.players]
        places = [(x, y) for y in range(board.height) for x in range(board.width)]
        names = {(x, y): f"{'abcdefghijk'[x]}{y + 1}" for x, y in places}
        around = {}
        for x, y in places:
            near = [(x + right, y + down) for right, down in STEPS[board.direction]]
            if not board.borders:
                near = [(a % board.width, b % board.height) for a, b in near]
            around[names[x, y]] = [names[each] for each in near if each in names]
        owners = [None if each is None else players[each] for each in board.owners]
        levels, owners = (dict(zip(around, each, strict=True)) for each in (board.levels, owners))
        running = tuple(name for seat, name in enumerate(players) if seat not in position.resigned)
        return cls(around, levels, owners, running, players[position.seat], position.fillings)

    def legal(self, name):
        return [
            at for at, level in self.levels.items() if level < 3 and self.owners[at] in (None, name)
        ]

    def held(self, name, least=1):
        return [
            at for at, level in self.levels.items() if level >= least and self.owners[at] == name
        ]

    def poured(self, bucket, name):
        assert bucket in self.legal(name)
        levels, owners, drops = dict(self.levels), dict(self.owners), [bucket]
        for at in drops:
            if levels[at] < 3:
                levels[at], owners[at] = levels[at] + 1, name
                drops += self.around[at] if levels[at] == 3 else []
        return replace(self, levels=levels, owners=owners, last=(name, bucket))

    def filled(self, bucket):
        assert not self.winners()
        state = self.poured(bucket, self.turn)
        first = self.running.index(self.turn) + (self.fillings == 1)
        in_turn = (self.running * 2)[first:]
        return replace(state, turn=next(filter(state.legal, in_turn), None), fillings=1)

    def winners(self):
        full = {name: len(self.held(name, 3)) for name in self.running}
        leaders = [name for name in full if full[name] == max(full.values())]
        unfilled = sum(level < 3 for level in self.levels.values())
        reach = [
            full[name] + unfilled * bool(self.legal(name)) for name in full if name != leaders[0]
        ]
        over = full[leaders[0]] > max(reach) or not any(map(self.legal, self.running))
        return leaders if over else []

    def result(self, name):
        """2 for a win, 1 for a shared one and 0 for a loss."""
        assert self.winners()
        return (name in self.winners()) + (self.winners() == [name])

    def could_take(self, name):
        floods = [self.poured(at, name) for at in self.legal(name) if self.levels[at] == 2]
        return {at for each in floods for at in taken(self, each, name)}

    def cost(self, bucket, name, mover, thirds=1):
        """What the mover loses if another pours so many thirds, of which the last must flood."""
        if self.owners[bucket] != name or self.levels[bucket] + thirds != 3:
            return []
        after = self
        for _ in range(thirds):
            after = after.poured(bucket, name)
        return taken(self, after, mover)

    def at_risk(self, name):
        rivals = set(self.running) - {name}
        return {at for each in rivals for at in self.could_take(each)} & {*self.held(name)}

    def lead(self, name):
        worth = {
            each: sum(map(self.levels.get, self.held(each))) + len(self.could_take(each))
            for each in self.running
        }
        return worth.pop(name) - max(worth.values())


def replay(position, buckets):
    states = [State.of(position)]
    for bucket in buckets:
        states.append(states[-1].filled(bucket))
    return states


def can_force(state, name, result, known=None):
    """By plain minimax: 2 is a win and 1 at least a draw."""
    if state.winners():
        return state.result(name) >= result
    known = {} if known is None else known
    key = (*state.levels.values(), *state.owners.values(), state.turn)
    if key not in known:
        found = (can_force(state.filled(at), name, result, known) for at in state.legal(state.turn))
        known[key] = any(found) if state.turn == name else all(found)
    return known[key]


def taken(before, after, mover):
    """What the last filling took from the mover, or from anyone if it was the mover's."""
    by = after.last[0]
    lost = [at for at in after.held(by) if before.owners[at] not in (None, by)]
    return [at for at in lost if mover in (by, before.owners[at])]


def made_full(before, after):
    return len(after.held(after.last[0], 3)) - len(before.held(after.last[0], 3))


def number(said):
    word = said.split()[0]
    return int(word) if word.isdigit() else 1 if word == "a" else NUMBERS.index(word)


def means(said, buckets):
    named = re.findall(r"\b[a-k]\d+", said)
    return sorted(named) == sorted(buckets) if named else number(said) == len(buckets)


class Check:
    """A method for each kind of sentence. Its docstring is the sentence's pattern."""

    def __init__(self, position, worse, better):
        self.worse, self.better = replay(position, worse), replay(position, better)
        self.mover, self.move = self.worse[0].turn, better[0]
        self.named_flood = None

    def points_the_right_way(self):
        bad, good, mover = self.worse[-1], self.better[-1], self.mover
        if bad.winners() and good.winners():
            return bad.result(mover) < good.result(mover)
        lost = good.winners() and mover not in good.winners()
        return not lost and mover not in bad.winners() and bad.lead(mover) < good.lead(mover)

    def floods(self, line, name, bucket):
        for step in range(1, len(line)):
            before, after = line[step - 1 : step + 1]
            if after.last == (name, bucket) and after.levels[bucket] == 3:
                return step, taken(before, after, self.mover), made_full(before, after)
        return None, [], 0

    def threats(self, line, name, bucket):
        for state in line[1:]:
            if state.last == (name, bucket) and state.levels[bucket] == 2:
                return taken(state, state.poured(bucket, name), self.mover)
        return []

    def suffers(self, other, bucket, what):
        step, lost, full = self.floods(self.worse, other, bucket)
        _, anyway, full_anyway = self.floods(self.better, other, bucket)
        self.named_flood = step, other, full
        larger = len(lost) + full > (len(anyway) + full_anyway if anyway else 0)
        return other != self.mover and means(what, lost) and larger

    def only_the_move_allows(self, other, bucket, what, thirds):
        bad, good, mover = self.worse[1], self.better[1], self.mover
        lost = bad.cost(bucket, other, mover, thirds)
        anyway = any({*good.cost(at, other, mover, thirds)} >= {*lost} for at in good.levels)
        return means(what, lost) and not anyway

    def lets_flood(self, other, bucket, what):
        r"""This lets (\w+) flood (\w+) and take (.+)"""
        return self.suffers(other, bucket, what) and self.only_the_move_allows(
            other, bucket, what, 1
        )

    def can_flood(self, other, bucket, what):
        r"""(\w+) can then flood (\w+) and take (.+)"""
        lost = self.worse[1].cost(bucket, other, self.mover)
        return self.suffers(other, bucket, what) and means(what, lost)

    def is_flooded_later(self, other, bucket, later, what):
        r"""IN_THE_LINE, (\w+) floods (\w+) (.+) moves? later and takes (.+)"""
        return self.suffers(other, bucket, what) and self.named_flood[0] - 1 == number(later)

    def runs_into(self, what, other, bucket):
        r"""This flood runs into (.+), which (\w+) can take by flooding (\w+)"""
        before, after = self.worse[:2]
        lost = self.floods(self.worse, other, bucket)[1]
        raised = all(after.levels[at] > before.levels[at] for at in lost)
        return self.can_flood(other, bucket, what) and made_full(before, after) and raised

    def has_no_safe_move(self, other, bucket, what):
        r"""IN_THE_LINE, MOVER runs out of safe moves, and (\w+) floods (\w+) and takes (.+)"""
        mover = self.mover
        return self.suffers(other, bucket, what) and any(
            all(state.filled(at).at_risk(mover) for at in state.legal(mover))
            for state in self.worse[1 : self.named_flood[0]]
            if state.turn == mover and not state.at_risk(mover)
        )

    def makes_full(self, count, other):
        r"""That makes (.+) full for (\w+)"""
        return self.named_flood[1:] == (other, number(count))

    def lets_threaten(self, other, bucket, what):
        r"""This lets (\w+) bring (\w+) to two thirds and threaten (.+)"""
        return self.is_threatened(other, bucket, what) and self.only_the_move_allows(
            other, bucket, what, 2
        )

    def is_threatened(self, other, bucket, what):
        r"""IN_THE_LINE, (\w+) brings (\w+) to two thirds and threatens (.+)"""
        return other != self.mover and means(what, self.threats(self.worse, other, bucket))

    def is_too_early(self):
        """This flood takes nothing from anyone, and could have waited"""
        before, after = self.worse[:2]
        bucket, mover = after.last[1], self.mover
        is_safe = bucket not in self.better[1].at_risk(mover)
        keeps = is_safe and self.better[-1].owners[bucket] == mover
        return made_full(before, after) and not taken(before, after, mover) and keeps

    def runs_out(self, count):
        """IN_THE_LINE, MOVER runs out of moves and leaves (.+) to play for"""
        return self.open_when_out(self.worse, self.mover) == number(count)

    def rival_runs_out(self, other, count):
        r"""IN_THE_LINE from BETTER, (\w+) runs out of moves and leaves (.+) to play for"""
        return other != self.mover and self.open_when_out(self.better, other) == number(count)

    def open_when_out(self, line, name):
        state = next(each for each in line if not each.legal(name))
        return state is not line[0] and sum(level < 3 for level in state.levels.values())

    def floods_first(self, bucket):
        r"""With BETTER, MOVER floods first and takes (\w+)"""
        return bucket in taken(*self.better[:2], self.mover)

    def floods_at_once(self, what, count):
        """With BETTER, MOVER floods at once and (?:takes (.+)|makes (.+) full)"""
        step, won, full = self.floods(self.better, self.mover, self.move)
        return step == 1 and (means(what, won) if what else number(count) == full)

    def floods_later(self, bucket, later, what):
        r"""IN_THE_LINE from BETTER, MOVER floods (\w+) (.+) moves? later and takes (.+)"""
        step, won, _ = self.floods(self.better, self.mover, bucket)
        return step - 1 == number(later) and means(what, won)

    def threatens(self, what):
        """With BETTER, MOVER threatens to flood and take (.+)"""
        return means(what, self.threats(self.better[:2], self.mover, self.move))

    def takes_back(self, bucket, answer, what):
        r"""After BETTER, MOVER could answer .* from (\w+) by flooding (\w+) and taking (.+) back"""
        bad, good = (line[1].filled(bucket) for line in (self.worse, self.better))
        lost = {*taken(self.better[1], good, self.mover)}
        regained = good.turn == self.mover and lost <= {*good.filled(answer).held(self.mover)}
        anyway = any(
            lost <= {*bad.poured(at, self.mover).held(self.mover)} for at in bad.legal(self.mover)
        )
        return means(what, lost) and regained and not anyway

    def loses_nothing(self):
        """Right after BETTER, no flood can take a bucket from MOVER"""
        held = [set(state.held(self.mover)) for state in self.better]
        keeps = all(held[n - 1] <= held[n] for n in range(1, len(held)))
        return keeps and not self.better[1].at_risk(self.mover)

    def holds_more(self, count):
        """IN_THE_LINE from BETTER, MOVER soon holds (.+) more"""
        bad, good = (len(line[-1].held(self.mover)) for line in (self.worse, self.better))
        return len(self.worse) == len(self.better) and good - bad == number(count)

    def holds_fewer(self, count):
        """IN_THE_LINE, MOVER soon holds (.+) fewer than with the better move"""
        return self.holds_more(count)

    def must_end(self, line, result):
        state, mover = line[1], self.mover
        is_small = sum(3 - level for level in state.levels.values()) <= MOST_THIRDS_TO_PROVE
        if is_small and sum(can_force(state, mover, each) for each in (1, 2)) != result:
            return False
        return line[-1].result(mover) == result

    def is_proven(self, loses, wins):
        """With best play (?:MOVER now (loses)|it is now a draw), while BETTER (?:(wins)|holds).*"""
        return self.worse_is_proven(loses) and self.better_is_proven(wins)

    def worse_is_proven(self, loses):
        """With best play (?:MOVER now (loses)|it is now a draw)"""
        return self.must_end(self.worse, 0 if loses else 1)

    def better_is_proven(self, wins):
        """BETTER (?:(wins) by force|holds the draw)"""
        return self.must_end(self.better, 2 if wins else 1)

    def plays_out(self, wins):
        """As the coach plays it out, MOVER (?:(wins)|ties for first place) with BETTER"""
        return self.better[-1].result(self.mover) == (2 if wins else 1)

    def plays_out_badly(self, loses):
        """As the coach plays it out, MOVER (?:(loses)|only ties)"""
        return self.worse[-1].result(self.mover) == (0 if loses else 1)


def checked(said, position, worse, better):
    """The kinds of a reason's sentences. Fails if one is unknown or untrue."""
    check, kinds = Check(position, worse, better), []
    about = f"{said}\n{position.board}\n{worse}\n{better}"
    assert check.points_the_right_way(), about
    words = {"MOVER": check.mover, "BETTER": check.move, "IN_THE_LINE": "As the coach plays on"}
    patterns = {
        name: re.sub("|".join(words), lambda found: words[found[0]], method.__doc__)
        for name, method in vars(Check).items()
        if callable(method) and method.__doc__
    }
    for sentence in said.removesuffix(".").split(". "):
        found = [(name, re.fullmatch(pattern, sentence)) for name, pattern in patterns.items()]
        name, match = next((each for each in found if each[1]), (None, None))
        assert match, f"unknown: {about}"
        assert getattr(check, name)(*match.groups()), f"{name}: {about}"
        kinds.append(name)
    return kinds
