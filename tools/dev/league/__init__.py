"""Takes the 9 Lives network on from self-play, against stand-ins for the yardstick. It needs a C compiler."""

from tools.paths import use_board_folders

use_board_folders()
