"""Endings of Flut! in which the player to move wins by force, and judging a try at one."""
