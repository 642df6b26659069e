"""Endless Flut! problems at one's own grade, with one's own missed wins among them."""
