"""The coach's reasons in words.

A sentence either holds for the position, or says that it tells how the coach plays on.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tidehall.bots.flut.facts import (
    Allows,
    Ending,
    Flood,
    FloodsIntoReach,
    Forestalls,
    Gain,
    Harm,
    NoSafeMove,
    Reason,
    RunsOut,
    TakesBack,
    Tally,
    Threat,
    TooEarly,
)
from tidehall.house.accounts.accounts import FORMER_PLAYER
from tidehall.i18n.catalogues import Catalogue

# More buckets than this are counted instead.
_MOST_NAMED = 2


@dataclass(frozen=True)
class ReasonWording:
    reason: Reason
    names: Sequence[str]
    catalogue: Catalogue

    def whole(self) -> str:
        """What is wrong with the worse move, and what the better one does instead."""
        harm, gain, upshot = self.reason.harm, self.reason.gain, self.reason.upshot
        said = [self._harm(harm) if harm else "", self._gain(gain) if gain else ""]
        if isinstance(upshot, Ending):
            said.append(self._ending(upshot))
        elif upshot and not (harm or gain):
            said.append(self._tally(upshot))
        return " ".join(filter(None, said))

    def against(self) -> str | None:
        """Only what is wrong with the worse move, which does not give the better one away."""
        harm, upshot = self.reason.harm, self.reason.upshot
        said = [self._harm(harm) if harm else ""]
        if isinstance(upshot, Ending):
            said.append(self._worse_end(upshot))
        elif upshot and not harm:
            said.append(self._worse_tally(upshot))
        return " ".join(filter(None, said)) or None

    def in_favour(self) -> str | None:
        """Only what the better move achieves."""
        gain, upshot = self.reason.gain, self.reason.upshot
        said = [self._gain(gain) if gain else ""]
        if isinstance(upshot, Ending):
            said.append(self._better_end(upshot))
        return " ".join(filter(None, said)) or None

    def _harm(self, harm: Harm) -> str:
        gettext = self.catalogue.gettext
        if isinstance(harm, TooEarly):
            return gettext("This flood takes nothing from anyone, and could have waited.")
        if isinstance(harm, RunsOut):
            said = gettext(
                "As the coach plays on, {name} runs out of moves and leaves {buckets} to play for."
            )
            return self._filled_in(said, buckets=self._count(harm.unfilled))
        reply = harm.reply if isinstance(harm, Allows) else harm
        if isinstance(reply, Threat):
            return self._threat_faced(reply, is_allowed=isinstance(harm, Allows))
        flood = reply if isinstance(reply, Flood) else reply.flood
        if isinstance(harm, Allows):
            said = gettext("This lets {other} flood {bucket} and take {buckets}.")
        elif isinstance(harm, NoSafeMove):
            said = gettext(
                "As the coach plays on, {name} runs out of safe moves, and {other} floods {bucket} "
                "and takes {buckets}."
            )
        elif isinstance(harm, FloodsIntoReach):
            said = gettext(
                "This flood runs into {buckets}, which {other} can take by flooding {bucket}."
            )
        elif flood.step == 2:
            said = gettext("{other} can then flood {bucket} and take {buckets}.")
        else:
            said = gettext(
                "As the coach plays on, {other} floods {bucket} {later} and takes {buckets}."
            )
        listed = self._buckets if isinstance(harm, FloodsIntoReach) else self._lost
        said = self._about(flood, said, listed(flood.taken))
        if flood.filled > len(flood.taken):
            chain = gettext("That makes {buckets} full for {other}.")
            return f"{said} {self._about(flood, chain, self._count(flood.filled))}"
        return said

    def _threat_faced(self, threat: Threat, *, is_allowed: bool) -> str:
        gettext = self.catalogue.gettext
        if is_allowed:
            said = gettext("This lets {other} bring {bucket} to two thirds and threaten {buckets}.")
        else:
            said = gettext(
                "As the coach plays on, {other} brings {bucket} to two thirds and threatens "
                "{buckets}."
            )
        other, buckets = self._name(threat.seat), self._lost(threat.targets)
        return self._filled_in(said, other=other, bucket=threat.bucket, buckets=buckets)

    def _gain(self, gain: Gain) -> str:
        gettext = self.catalogue.gettext
        if isinstance(gain, Flood):
            return self._own_flood(gain)
        if isinstance(gain, Forestalls):
            said = gettext("With {better}, {name} floods first and takes {bucket}.")
            return self._filled_in(said, bucket=gain.bucket)
        if isinstance(gain, TakesBack):
            said = gettext(
                "After {better}, {name} could answer a flood from {bucket} by flooding {answer} "
                "and taking {buckets} back."
            )
            buckets = self._buckets(gain.taken)
            return self._filled_in(said, bucket=gain.bucket, answer=gain.answer, buckets=buckets)
        if isinstance(gain, Threat):
            said = gettext("With {better}, {name} threatens to flood and take {buckets}.")
            return self._filled_in(said, buckets=self._buckets(gain.targets))
        if isinstance(gain, RunsOut):
            said = gettext(
                "As the coach plays on from {better}, {other} runs out of moves and leaves "
                "{buckets} to play for."
            )
            other, buckets = self._name(gain.seat), self._count(gain.unfilled)
            return self._filled_in(said, other=other, buckets=buckets)
        said = gettext("Right after {better}, no flood can take a bucket from {name}.")
        return self._filled_in(said)

    def _own_flood(self, flood: Flood) -> str:
        gettext = self.catalogue.gettext
        if flood.step == 1 and flood.taken:
            said = gettext("With {better}, {name} floods at once and takes {buckets}.")
        elif flood.step == 1:
            said = gettext("With {better}, {name} floods at once and makes {buckets} full.")
        else:
            said = gettext(
                "As the coach plays on from {better}, {name} floods {bucket} {later} and takes "
                "{buckets}."
            )
        buckets = self._buckets(flood.taken) if flood.taken else self._count(flood.filled)
        return self._about(flood, said, buckets)

    def _ending(self, ending: Ending) -> str:
        gettext = self.catalogue.gettext
        if not ending.proven:
            return self._better_end(ending)
        if ending.better == "draw":
            said = gettext("With best play {name} now loses, while {better} holds the draw.")
        elif ending.worse == "draw":
            said = gettext("With best play it is now a draw, while {better} wins by force.")
        else:
            said = gettext("With best play {name} now loses, while {better} wins by force.")
        return self._filled_in(said)

    def _worse_end(self, ending: Ending) -> str:
        gettext = self.catalogue.gettext
        if ending.proven and ending.worse == "draw":
            return gettext("With best play it is now a draw.")
        if ending.proven:
            return self._filled_in(gettext("With best play {name} now loses."))
        if ending.worse == "draw":
            return self._filled_in(gettext("As the coach plays it out, {name} only ties."))
        return self._filled_in(gettext("As the coach plays it out, {name} loses."))

    def _better_end(self, ending: Ending) -> str:
        gettext = self.catalogue.gettext
        if ending.proven and ending.better == "draw":
            said = gettext("{better} holds the draw.")
        elif ending.proven:
            said = gettext("{better} wins by force.")
        elif ending.better == "draw":
            said = gettext("As the coach plays it out, {name} ties for first place with {better}.")
        else:
            said = gettext("As the coach plays it out, {name} wins with {better}.")
        return self._filled_in(said)

    def _tally(self, tally: Tally) -> str:
        said = self.catalogue.gettext(
            "As the coach plays on from {better}, {name} soon holds {buckets} more."
        )
        return self._filled_in(said, buckets=self._count(tally.more))

    def _worse_tally(self, tally: Tally) -> str:
        said = self.catalogue.gettext(
            "As the coach plays on, {name} soon holds {buckets} fewer than with the better move."
        )
        return self._filled_in(said, buckets=self._count(tally.more))

    def _about(self, flood: Flood, said: str, buckets: str) -> str:
        moves = flood.step - 1
        later = self.catalogue.ngettext("a move later", "{n} moves later", moves)
        return self._filled_in(
            said,
            other=self._name(flood.seat),
            bucket=flood.bucket,
            buckets=buckets,
            later=later.format(n=self._number(moves)),
        )

    def _filled_in(self, said: str, **values: object) -> str:
        return said.format(name=self._name(self.reason.seat), better=self.reason.better, **values)

    def _name(self, seat: int) -> str:
        name = self.names[seat]
        return self.catalogue.gettext("(deleted)") if name == FORMER_PLAYER else name

    def _lost(self, buckets: Sequence[str]) -> str:
        """Among more players, a flood may take others' buckets too, which are not counted."""
        if len(self.names) == 2 or len(buckets) <= _MOST_NAMED:
            return self._buckets(buckets)
        said = self.catalogue.gettext("{buckets} of {name}’s")
        return self._filled_in(said, buckets=self._buckets(buckets))

    def _buckets(self, buckets: Sequence[str]) -> str:
        if len(buckets) > _MOST_NAMED:
            return self._count(len(buckets))
        both = self.catalogue.gettext("{first} and {second}")
        return both.format(first=buckets[0], second=buckets[1]) if buckets[1:] else buckets[0]

    def _count(self, count: int) -> str:
        said = self.catalogue.ngettext("one bucket", "{n} buckets", count)
        return said.format(n=self._number(count))

    def _number(self, count: int) -> str:
        """Small ones are spelled out, so that they do not run into buckets' names: "b2 3 moves"."""
        spelled = self.catalogue.gettext("two three four five six seven eight nine ten").split()
        return dict(enumerate(spelled, 2)).get(count, str(count))
