"""Makes `nine_handheld` mean the checkout's tools/ after `pip install -e .`. A wheel does not hold this file."""

from pathlib import Path

__path__ = [str(Path(__file__).resolve().parents[2])]
