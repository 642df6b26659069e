"""`tidehall door`: what a BBS runs for each caller."""
