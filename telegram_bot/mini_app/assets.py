"""The viewer's style sheets and scripts with the app's own. `hanpan bot` has no viewer to ask."""

from pathlib import Path

from core.games import GAMES
from viewer.assets import ASSETS, Assets, style_sheets

_HERE = Path(__file__).parent
_FOLDERS = {"app": _HERE / "static", **{f"app/{game}": _HERE / game for game in GAMES}}

_SCRIPTS = {
    f"{name}/{path.name}": path.read_bytes()
    for name, folder in _FOLDERS.items()
    for path in sorted(folder.glob("*.js"))
}
_STYLES = [
    *(ASSETS[f"{name}.css"] for name in ("viewer", *GAMES)),
    *map(style_sheets, _FOLDERS.values()),
]

MODULES = ("board.js", *_SCRIPTS)
APP_ASSETS = Assets({**ASSETS, **_SCRIPTS, "app.css": b"\n".join(_STYLES)})
