"""Writes the site: python -m tools.dev.web [FOLDER]. `make web` first installs what it needs."""

import argparse
import sys
from pathlib import Path

from tools.errors import Refusal

from .site import SITE, compressed_kb, write_site

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, default=SITE)
folder = parser.parse_args().folder
try:
    write_site(folder)
except Refusal as refusal:
    sys.exit(str(refusal))
print(f"Wrote {folder}. Open its index.html to play. The game is {compressed_kb(folder)} KB compressed.")
