"""When to press SOLVE PUZZLE, and what to say."""

from collections.abc import Sequence

from tidehall.bots.conflux.history import History
from tidehall.bots.conflux.recognition import recognise
from tidehall.bots.conflux.skills import Skill
from tidehall.bots.conflux.stakes import Stakes
from tidehall.conflux.game import BONUS
from tidehall.conflux.view import View

# A bot that has been wrong this often takes the phrase for one that it has never heard.
_MOST_WRONG_GUESSES = 2
# With one pair left there is no later chance, so every level ventures a guess from this share.
_LAST_CHANCE_AT = 0.7


def answer(now: View, history: History, skill: Skill, known_phrases: Sequence[str]) -> str | None:
    """The phrase that the bot takes to be behind the board, if any."""
    wrong = history.wrong_guesses
    if sum(guess.seat in now.due for guess in wrong) >= _MOST_WRONG_GUESSES:
        return None
    share = skill.recognises_at
    if now.pairs_left == 1:
        share = min(share, _LAST_CHANCE_AT)
    return recognise(now.letters, known_phrases, share, [guess.text for guess in wrong])


def worth_solving(stakes: Stakes) -> bool:
    """Whether a right guess wins, or saves a draw when all that is left is a pair that loses."""
    solved = stakes.lead + BONUS
    if len(stakes.pairs) > 1:
        return solved > 0
    cleared = stakes.after(stakes.pairs[0])
    if solved > 0 and cleared.lead > 0:
        # Either way wins, and the winner's money counts towards the reign.
        return stakes.ours + BONUS >= cleared.ours
    return solved >= 0 and solved > cleared.lead
