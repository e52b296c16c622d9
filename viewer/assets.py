"""Style sheets, scripts and the icon, served from memory at an address that changes with them."""

from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from core.games import GAMES

_HERE = Path(__file__).parent
_STATIC = _HERE / "static"
# Not `mimetypes`: the Windows registry can give it the wrong type for .js.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _style_sheets(folder: Path) -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted(folder.glob("*.css")))


_FILES = sorted([*_STATIC.rglob("*.js"), *_STATIC.glob("*.svg")])
ASSETS = {
    "viewer.css": _style_sheets(_STATIC),
    **{f"{game}.css": _style_sheets(_HERE / game) for game in GAMES},
    **{path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in _FILES},
}
ASSET_VERSION = sha256(b"".join(ASSETS.values())).hexdigest()[:10]


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in ASSETS:
        raise HTTPException(404)
    current = request.path_params["version"] == ASSET_VERSION
    headers = {"Cache-Control": "public, max-age=31536000, immutable"} if current else None
    return Response(ASSETS[name], headers=headers, media_type=_TYPES[Path(name).suffix])
