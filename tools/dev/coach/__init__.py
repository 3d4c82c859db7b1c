"""Fits the coach's odds, and measures the coach and the levels. It needs the optional extra `train`."""

from tools.paths import use_board_folders

use_board_folders()
