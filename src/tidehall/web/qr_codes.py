"""A link as a picture that a phone's camera can open."""

from io import BytesIO

import segno
from starlette.responses import Response


def response(url: str) -> Response:
    picture = BytesIO()
    code = segno.make(url, error="m")
    code.save(picture, kind="svg", scale=8, border=3, light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
