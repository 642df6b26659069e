"""The transports: the local terminal, SSH, telnet and a BBS door."""
