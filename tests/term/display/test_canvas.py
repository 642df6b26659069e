import pyte
from hypothesis import given
from hypothesis import strategies as st

from tidehall.term.display.canvas import HEIGHT, WIDTH, Canvas

STYLES = {
    "": (False, "white", "black"),
    "1;31": (True, "red", "black"),
    "1;32;44": (True, "green", "blue"),
    "30;47": (False, "black", "white"),
}
rows = st.lists(
    st.lists(st.tuples(st.text("ab 李é│", max_size=50), st.sampled_from(list(STYLES))), max_size=3),
    max_size=4,
)


@given(st.lists(rows, min_size=2, max_size=4))
def test_the_changes_that_are_sent_leave_exactly_the_new_picture(pictures):
    screen, before = pyte.Screen(80, 24), None
    for picture in pictures:
        canvas = Canvas("utf-8", colour=True)
        for y, line in enumerate(picture, HEIGHT - 4):
            canvas.put(0, y, line)
        pyte.Stream(screen).feed(canvas.update_from(before, 0))
        before = canvas
        for y, row in enumerate(canvas.rows):
            shown = [screen.buffer[y][x] for x in range(WIDTH + 1)]
            assert [(c.data, c.bold, c.fg, c.bg) for c in shown[:-1]] == [
                (c, *STYLES[s]) for c, s in row
            ]
            assert shown[-1] == screen.default_char
