"""The families of sprites in an art file, in its order, and the frames of the icons."""

LOGO, GAME, MASCOT, FACE, PORTRAIT, MARK, CAT_ONE, CAT_TWO, RUG, CARD, CARD_DIM = range(11)
PLAYED, MINI, SUIT, SCORE, TILE, SYMBOL, UNDER, COUNT, KEY, KEY_WIDE, ICON, LONE_SYMBOL, CUBE, BADGE = range(11, 25)

CROWN, PAW, TICK, CROSS, BULB, ROBOT, BATTERY, ARROW_LEFT, ARROW_RIGHT, STAR, WON, FAULT = range(12)
LIFTED, HINTED, MISPLACED = range(3)  # the badges for a tile
SLEEPING, SORRY, BUSY = range(3)  # the mascot's frames
