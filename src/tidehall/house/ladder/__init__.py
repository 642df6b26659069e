"""The five levels as opponents: the record against each, and whom to play next."""
