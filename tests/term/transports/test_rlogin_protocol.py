"""The bytes of RLogin."""

import pytest

from tidehall.house.bbs.rlogin import BadHandshake, Handshake
from tidehall.term.display.displays import Display
from tidehall.term.transports import rlogin_protocol
from tidehall.term.transports.rlogin_protocol import MAX_HANDSHAKE, RloginFilter, split_handshake


def test_a_handshake_ends_at_its_fourth_nul_and_the_rest_is_keys():
    sent = b"\0Zo\xc3\xab\0J\x81rgen\0\0"
    assert all(split_handshake(sent[:length]) is None for length in range(len(sent)))
    keys = b"f\r\0" * MAX_HANDSHAKE
    assert split_handshake(sent + keys) == (Handshake("Zoë", "Jürgen", ""), keys)
    with pytest.raises(BadHandshake, match="longer than"):
        split_handshake(b"\0" + b"x" * MAX_HANDSHAKE + sent)


@pytest.mark.parametrize(
    ("terminal", "game", "display"),
    [
        ("", None, Display("cp437")),
        ("unknown/9600", None, Display("cp437")),
        ("syncterm/115200", None, Display("cp437")),
        ("XTERM-256color/38400", None, Display("utf-8")),
        ("xterm;cp437", None, Display("cp437")),
        ("dumb/300", None, Display.guessed("dumb")),
        ("XTRN=Flut", "flut", Display("cp437")),
        ("xtrn=conflux/115200", "conflux", Display("cp437")),
        ("xtrn=flut;utf-8", "flut", Display("utf-8")),
        ("CONFLUX", "conflux", Display("cp437")),
        ("xtrn=flute", None, Display("cp437")),
    ],
)
def test_the_third_field_names_a_game_or_a_terminal(terminal, game, display):
    assert rlogin_protocol.game_of(terminal) == game
    assert rlogin_protocol.display_of(Handshake("secret", "Bob", terminal)) == display


def test_bracketed_pastes_are_not_asked_for_where_they_would_be_garbled():
    def asked(terminal):
        return rlogin_protocol.display_of(Handshake("Bob", "[T]Bob", terminal)).may_bracket_pastes

    assert list(map(asked, ("xterm/9600", "xtrn=flut", "vt102/9600", "/"))) == [1, 1, 0, 0]


def test_enigma_is_told_from_others_that_send_a_tag():
    assert Handshake("Bob", "[TAG]Bob", "ansi").from_enigma
    assert not Handshake("Bob", "[TAG]Bob", "ansi/30000").from_enigma
    assert not Handshake("letmein", "[TAG]Bob", "").from_enigma


def test_the_windows_size_is_taken_out_wherever_the_packets_end():
    size = b"\xff\xffss\x00\x19\x00\xff\xff\xff\xff\xff"
    sent = b"a\xff" + size + size + b"\xff\xffsb\x1d"
    for step in range(1, len(sent) + 1):
        sizes = []
        keys = RloginFilter(lambda *told, sizes=sizes: sizes.append(told))
        typed = b"".join(keys.feed(sent[at : at + step]) for at in range(0, len(sent), step))
        assert (typed, sizes) == (b"a\xff\xff\xffsb\x0c", [(255, 25)] * 2)
