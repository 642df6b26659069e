"""The ways in: the local terminal, SSH, telnet and a BBS door."""
