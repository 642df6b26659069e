"""Parties: an evening of games on one big screen, with everyone on their phone."""
