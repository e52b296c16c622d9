"""The viewer's style sheets and scripts with the app's own. `hanpan bot` has no viewer to ask."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from core.games import GAMES, SHEET
from viewer.assets import ASSETS, Assets, style_sheets

_HERE = Path(__file__).parent
_FOLDERS = [_HERE / name for name in ("static", *GAMES, SHEET)]

# A file's address ends with its path in the source, so an import means the same to a browser, to
# the type checker and to the unit tests.
_VIEWER = {f"viewer/static/{name}": content for name, content in ASSETS.items()}
_SCRIPTS = {
    f"telegram_bot/mini_app/{folder.name}/{path.name}": path.read_bytes()
    for folder in _FOLDERS
    for path in sorted(folder.glob("*.js"))
}
# It is part of the page, since its work begins where a script has failed to load.
_BOOT = _SCRIPTS.pop("telegram_bot/mini_app/static/boot.js").decode()
BOOT = Markup(" ".join(line for line in map(str.strip, _BOOT.splitlines()) if line[:2] != "//"))
BOOT_HASH = f"sha256-{b64encode(sha256(BOOT.encode()).digest()).decode()}"
_STYLES = [
    *(ASSETS[f"{name}.css"] for name in ("viewer", *GAMES)),
    *map(style_sheets, _FOLDERS),
]

_SHARED = "board", "clock", "dom", "effects", "moments", "sounds", "speaker"
MODULES = (*(f"viewer/static/{name}.js" for name in _SHARED), *_SCRIPTS)
APP_ASSETS = Assets({**_VIEWER, **_SCRIPTS, "app.css": b"\n".join(_STYLES)})
