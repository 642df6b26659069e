"""The computer's play in both games, at five levels. It needs no house."""
