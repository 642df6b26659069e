"""Reading a little at a time."""

import asyncio
import socket

import pytest

from tests.serving import PATIENCE
from tidehall.cli.opening import fast_loop
from tidehall.term.transports import pacing


@pytest.mark.parametrize("new_loop", [fast_loop, asyncio.new_event_loop])
def test_the_loop_turns_to_other_work_between_the_reads_of_a_paste(new_loop):
    paste = bytes(range(256)) * 200

    async def reads_by_turn():
        loop, turns = asyncio.get_running_loop(), [b""]
        ended = loop.create_future()

        class Listener(asyncio.Protocol):
            def data_received(self, data):
                turns[-1] += data
                loop.call_soon(turns.append, b"")

            def connection_lost(self, error):
                ended.set_result(turns)

        listener = socket.create_server(("127.0.0.1", 0))
        with socket.create_connection(listener.getsockname()) as caller:
            caller.sendall(paste)
        async with await pacing.serve(listener, Listener):
            return await asyncio.wait_for(ended, PATIENCE)

    with asyncio.Runner(loop_factory=new_loop) as runner:
        turns = runner.run(reads_by_turn())
    assert b"".join(turns) == paste
    assert max(map(len, turns)) == pacing.READ_BYTES
