"""Puts the site's files together. Each page holds all that it needs, so that it works when opened from a disk."""

import base64
import gzip
import hashlib
import html
import io
import json
import re
import shutil
import subprocess
from pathlib import Path
from string import Template

from PIL import Image

from tools import build
from tools.care.startup import RIVALS
from tools.dev.art.cats import portrait
from tools.dev.art.palette import FILLS
from tools.dev.art.pen import Pen
from tools.errors import Refusal
from tools.paths import BOARD_ROOT

from .archive import PACKAGES, WEB, archive
from .boards import facts, in_order
from .zips import boards_and_zips

SITE = BOARD_ROOT / "build" / "web"
_WORKER = "worker.js"
# The browser itself then holds the pages to asking no other host for anything, and to running no script but ours.
_POLICY = (
    "default-src 'none'; script-src '{}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src 'self' data:; "
    "connect-src blob:; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)
_NODES_OWN = ("node:module", "path", "url", "fs")  # which MicroPython's loader imports only under Node
_ICON_SIDES = (192, 512)
_MICROPYTHON_COPYRIGHT = (
    "Copyright (c) 2013-2026 Damien P. George"  # its package has the MIT licence, but no file of it
)


def write_site(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and ((folder / _WORKER).exists() or not any(folder.iterdir()))):
        raise Refusal(f"{folder} exists, and is not from make web. Name a new or empty folder.")
    boards, zips = boards_and_zips()
    rivals = "".join(f"<li>{name}</li>" for name in RIVALS if not name.endswith(".mpy"))
    files = game_files() | {"install.html": _page("install", "install", boards, rivals=rivals)}
    files[_WORKER] = worker_for(files)
    for older in folder.glob("boards/nine-*.zip"):
        older.unlink()
    for name, data in (files | zips).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def compressed_kb(folder: Path) -> int:
    """Of the game, as a server would send it."""
    return round(len(gzip.compress((folder / "index.html").read_bytes(), 6)) / 1000)


def game_files() -> dict[str, bytes]:
    licences = _licences()
    slots = {"archive": _base64(archive()), "licences": html.escape(licences), "version": build.version()}
    manifest = {
        "name": "Nine",
        "description": "9 Lives and Nine Tiles",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#fff6e5",
        "theme_color": "#fff6e5",
        "icons": [
            {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for side in _ICON_SIDES
        ],
    }
    return {
        "index.html": _page("index", "main", [facts(board) for board in in_order()], **slots),
        "manifest.webmanifest": json.dumps(manifest, indent=1).encode(),
        "licences.txt": licences.encode(),
    } | {f"icon-{side}.png": _icon(side, True) for side in _ICON_SIDES}


def worker_for(files: dict[str, bytes]) -> bytes:
    """It changes whenever they do, which is how a browser learns of a new version."""
    version = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:16]
    constants = {"VERSION": version, "FILES": sorted(files)}
    return _bundle("src/worker.ts", *(f"--define:{name}={json.dumps(constants[name])}" for name in constants)).encode()


def _page(name: str, entry: str, boards: object, **slots: str) -> bytes:
    script = _bundle(f"src/{entry}.ts", "--format=esm", *(f"--external:{module}" for module in _NODES_OWN))
    page = Template((WEB / f"{name}.html").read_text("utf-8")).substitute(
        slots,
        script=script,
        policy=_POLICY.format("sha256-" + _base64(hashlib.sha256(script.encode()).digest())),
        style=_bundle(f"{name}.css"),
        icon="data:image/png;base64," + _base64(_icon(48, False)),
        boards=json.dumps(boards, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode()


def _bundle(source: str, *options: str) -> str:
    esbuild = shutil.which("esbuild", path=PACKAGES / ".bin")
    if not esbuild:
        raise Refusal("The page's packages are not installed. Run make web.")
    command = [esbuild, source, "--bundle", "--minify", "--target=es2022", "--log-level=warning", *options]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8")
    if run.returncode:
        raise Refusal(f"web/{source} did not build:\n{run.stderr}")
    return run.stdout


def _icon(side: int, has_ground: bool) -> bytes:
    """The ginger cat. With a ground, it keeps clear of the corners, which a phone rounds off."""
    pixels, zoom = 48, max(1, side * 2 // 3 // 48)
    pen = Pen((pixels, pixels), "medium", edge=1.5)
    portrait(pen, 0)
    cat = pen.finish().resize((pixels * zoom, pixels * zoom), Image.Resampling.NEAREST)
    icon, file = Image.new("RGBA", (side, side), (*FILLS["bar"], 255 * has_ground)), io.BytesIO()
    icon.alpha_composite(cat, ((side - cat.width) // 2, (side - cat.height) // 2))
    icon.save(file, "PNG", optimize=True)
    return file.getvalue()


def _licences() -> str:
    ours = (BOARD_ROOT / "LICENSE").read_text("utf-8")
    texts = {
        "Nine": ours,
        "MicroPython": re.sub("^Copyright.*", _MICROPYTHON_COPYRIGHT, ours, count=1, flags=re.MULTILINE),
        "fzstd": (PACKAGES / "fzstd" / "LICENSE").read_text("utf-8"),
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}" for name, text in texts.items()) + "\n"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
