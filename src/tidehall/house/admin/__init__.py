"""What an owner can do, on their page or with the `admin` commands.

Each operation takes an `actor`, which is None for a command on the server. It checks the actor in
its own transaction and writes the log. Doing what is already done changes and logs nothing.
"""
