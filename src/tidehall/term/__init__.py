"""The text screen: how it is displayed, what it shows, and the ways in to it."""
