"""Flut! in the house: its Kind, Rankings, daily tables and coach."""
