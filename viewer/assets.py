"""Style sheets, scripts and the icon, served from memory at an address that changes with them."""

from collections.abc import Mapping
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


class Assets:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self.version = sha256(b"".join(files.values())).hexdigest()[:10]

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in self._files:
            raise HTTPException(404)
        current = request.path_params["version"] == self.version
        headers = {"Cache-Control": "public, max-age=31536000, immutable"} if current else None
        return Response(self._files[name], headers=headers, media_type=_TYPES[Path(name).suffix])


def style_sheets(folder: Path) -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted(folder.glob("*.css")))


_FILES = sorted([*_STATIC.rglob("*.js"), *_STATIC.glob("*.svg")])
ASSETS = {
    "viewer.css": style_sheets(_STATIC),
    "evening.css": style_sheets(_STATIC / "evening"),
    **{f"{game}.css": style_sheets(_HERE / game) for game in GAMES},
    **{path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in _FILES},
}
_SERVED = Assets(ASSETS)
ASSET_VERSION, asset = _SERVED.version, _SERVED.serve
