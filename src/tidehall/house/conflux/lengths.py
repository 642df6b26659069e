"""How long a game of CONFLUX takes."""

from tidehall.house.games.lengths import Length

# Of the weakest bots, since the others know the phrases sooner than people do.
LENGTH = Length(moves=48, spread=0.17, showing_seconds=1.8, thinking_seconds=9)
