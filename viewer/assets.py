"""Style sheets, scripts and the icon, served from memory at an address that changes with them."""

from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from core.games import GAMES

_HERE = Path(__file__).parent
# Not `mimetypes`: the Windows registry can give it the wrong type for .js.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _style_sheets(folder: str) -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted((_HERE / folder).glob("*.css")))


ASSETS = {
    "viewer.css": _style_sheets("static"),
    **{f"{game}.css": _style_sheets(game) for game in GAMES},
    **{
        path.relative_to(_HERE / "static").as_posix(): path.read_bytes()
        for path in sorted((_HERE / "static").rglob("*"))
        if path.suffix in (".js", ".svg")
    },
}
ASSET_VERSION = sha256(b"".join(ASSETS.values())).hexdigest()[:10]


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in ASSETS:
        raise HTTPException(404)
    current = request.path_params["version"] == ASSET_VERSION
    headers = {"Cache-Control": "public, max-age=31536000, immutable"} if current else None
    return Response(ASSETS[name], headers=headers, media_type=_TYPES[Path(name).suffix])
