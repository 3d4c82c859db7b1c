"""The board's entry point, and the only place where `hw` meets `firmware`."""

import hw
from firmware.main import run

run(hw.open_device())
