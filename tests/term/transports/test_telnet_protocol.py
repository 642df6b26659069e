from tidehall.term.transports.telnet_protocol import TelnetFilter


def test_a_window_size_with_a_doubled_255_is_read_across_packets():
    sizes = []
    commands = TelnetFilter(on_size=lambda *size: sizes.append(size))
    sent = b"a\xff\xfa\x1f\x00\xff\xff\x00\x18\xff\xf0b"
    assert b"".join(commands.feed(bytes([byte])) for byte in sent) == b"ab"
    assert sizes == [(255, 24)]


def test_a_repeated_option_request_is_answered_only_once():
    answers = []
    commands = TelnetFilter(answers.append)
    for _ in range(3):
        commands.feed(b"\xff\xfd\x01\xff\xfd\x03\xff\xfd\x05\xff\xfb\x22")
    assert answers == [b"\xff\xfc\x05", b"\xff\xfe\x22"]
