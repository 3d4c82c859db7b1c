"""Where a screen describes its picture and offers its choices. Nothing is painted here."""

from firmware.text import say
from firmware.typedefs import Action, Any, Box, BufferedReader, Callable, Item, Note, Offer, Point, Text
from firmware.ui.sprites import BATTERY, ICON

GLYPHS = 96  # from the space on. The last is a box, which stands for any other character
# The parts of an item and of an offer. A later item covers an earlier one.
TOP, BOTTOM, FROM_X, TO_X, KIND, DATA = range(6)
VALUE, X, Y, WIDTH, HEIGHT, NOTE = range(6)
# A sprite is kept as one number, which costs no heap, until it is painted. Its top is in the highest bits.
Y_SHIFT = 20
# A GROUP holds a list of items, so that one test can pass over them all. Only motion uses the last two kinds:
# a square, solid sprite that is less high than it should be, and a box in which the picture's sprites do not show.
TEXT, HEADING, SPRITE, FILL, ROUNDED, FRAME, GROUP, SQUASHED, HIDING = range(9)
PAPER, BAR, PANEL, ACTIVE, GOOD, BAD, WHITE, LINE, CURSOR, INK, PROGRESS = range(11)
LEFT, CENTRE, RIGHT = range(3)
WIDEST_NAME = "Wmmmmm"


class Font:
    """Ink is 0 in a glyph's bytes. That is black at any colour depth, so one blit draws it."""

    height: int
    widths: bytes
    tops: bytes  # each glyph's first row of ink, and the row after its last
    bottoms: bytes
    place: int  # where the glyphs are in the file
    starts: Any  # and where each is among them
    pixels: memoryview  # of one at a time
    bitmap: Any = None  # if the file has a bit for each pixel, what they are read into

    def measure(self, text: str) -> int:
        width, widths = len(text) - 1, self.widths
        for code in text.encode():
            width += widths[code - 32]
        return width


class Art:
    file: BufferedReader
    colours: tuple[int, ...]
    fonts: tuple[Font, Font]
    families: list[tuple[int, ...]]  # width, height, where the first frame starts, and the bytes in a frame
    solid: int  # a bit for each family that has no clear pixel, and is not in pieces

    def unpacked(self, item: Item | int) -> Item:
        if not isinstance(item, int):
            return item
        (w, h, first, stride), x, y = self.families[item >> 6 & 31], item >> 11 & 511, item >> Y_SHIFT
        return y, y + h, x, x + w, SPRITE, first + (item & 63) * stride


def roomy_list(room: int = 128) -> list[Any]:
    """Empty, but with its room made now, so that it never has to grow in a crowded heap."""
    items = [0] * room
    del items[:]  # on a board this keeps the room, and clear() and pop() do not
    return items


def spelt(text: Text) -> str:
    """The letters to draw, with the lettering's box for any character that it lacks."""
    if isinstance(text, int):
        text = say(text)
    codes = text.encode()
    if not codes or (len(codes) == len(text) and min(codes) >= 32):
        return text
    return "".join([letter if " " <= letter <= "~" else "\x7f" for letter in text])


class Canvas:
    # The measures, which layouts/frame.py works out.
    width: int
    height: int
    top: int  # the header's lower edge
    bottom: int  # the footer's upper edge
    note_y: int  # the last line above the footer
    line: int  # from one line of text to the next
    capital: int  # the height of a capital letter
    gap: int  # between two panels
    edge: int  # between a panel and the edge of the glass
    margin: int  # between text and any edge
    stroke: int  # of the cursor and other bold frames
    least_row: int  # the pitch of a menu's rows
    most_row: int
    label_width: int  # the room that a choice needs for its label, where choices wear labels
    tinted: bool  # whether there are colours
    places: dict[int, Any]  # the open game's own measures, from its layout.py

    def __init__(self, art: Art) -> None:
        self.art, self.low_battery = art, False
        self.items: list[Any] = roomy_list()
        self.clear()

    def clear(self) -> None:
        del self.items[:]
        self.offers: list[Offer] = []
        self.actions: list[Action] = []
        self.note_place: tuple[Text, int, int, int] | None = None

    def offer(self, value: object, x: int, y: int, w: int, h: int, note: Note = "", label: Point | None = None) -> None:
        """A choice. The note shows while the cursor is on it, and `label` is the top centre of its e-ink label."""
        self.offers.append((value, x, y, w, h, note, label))

    def action(self, role: str, name: Text, place: Point | None = None) -> None:
        """Makes a button work, and shows what it does: in the footer, unless it is given a place."""
        self.actions.append((role, name, place))

    def note(self, text: Text) -> None:
        """The last line shows the note of the choice under the cursor, or else this text."""
        self.note_place = (text, self.width // 2, self.note_y, CENTRE)

    def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.items.append((y, y + h, x, x + w, FILL, colour))

    def frame(self, x: int, y: int, w: int, h: int, colour: int, thickness: int = 1) -> None:
        self.items.append((y, y + h, x, x + w, FRAME, colour << 2 | thickness))

    def panel(self, x: int, y: int, w: int, h: int, colour: int = PANEL, outlined: bool = True) -> None:
        """A rounded patch of colour. Black and white may have an outline for it, which is bold where it stands out."""
        if self.tinted:
            self.items.append((y, y + h, x, x + w, ROUNDED, colour))
        elif outlined:
            self.frame(x, y, w, h, INK, 1 if colour in (PANEL, WHITE) else 2)

    def size(self, family: int) -> tuple[int, ...]:
        return self.art.families[family][:2]

    def sprite(self, family: int, index: int, x: int, y: int) -> int:
        """Returns its right edge."""
        self.items.append(y << Y_SHIFT | x << 11 | family << 6 | index)
        return x + self.art.families[family][0]

    def centred(self, family: int, index: int, x: int, y: int, w: int, h: int) -> int:
        own_w, own_h, _, _ = self.art.families[family]
        return self.sprite(family, index, x + (w - own_w) // 2, y + (h - own_h) // 2)

    def measure(self, text: Text, font: int = TEXT) -> int:
        return self.art.fonts[font].measure(spelt(text))

    def fit(self, text: Text, room: int) -> str:
        """A sentence such as "Next card|Next" has shorter forms. This is the first that fits, or else the last."""
        forms = spelt(text).split("|")
        while len(forms) > 1 and self.art.fonts[TEXT].measure(forms[0]) > room:
            del forms[0]
        return forms[0]

    def text(self, text: Text, x: int, y: int, align: int = LEFT, font: int = TEXT) -> int:
        """Returns its right edge."""
        if not text:
            return x
        lettering, text = self.art.fonts[font], spelt(text)
        if "|" in text:
            text = self.fit(text, self.width - 2)
        width = lettering.measure(text)
        x -= width * align // 2
        x = x if x > 0 else 0  # painting left of the glass would raise
        self.items.append((y, y + lettering.height, x, x + width, font, text))
        return x + width

    def paragraph(self, text: Text, y: int, align: int = LEFT, left: int = 0, right: int = 0) -> int:
        """Wraps text between two edges, or else between the margins. Returns the top of the next line."""
        font, left, right = self.art.fonts[TEXT], left or self.margin, right or self.width - self.margin
        space = font.measure(" ") + 2
        line, used = "", -space
        for word in spelt(text).split() + [""]:
            length = font.measure(word)
            if line and (not word or used + space + length > right - left):
                x = left + (right - left - used) * align // 2
                self.items.append((y, y + font.height, x, x + used, TEXT, line))
                line, used, y = "", -space, y + self.line
            line = line + " " + word if line else word
            used += space + length
        return y

    def block(self, text: Text | list[str], box: Box, align: int = CENTRE) -> None:
        """Wraps text in the middle of a box, in the first of its forms that fits."""
        (x, y, w, h), first = box, len(self.items)
        for form in text if isinstance(text, list) else spelt(text).split("|"):
            del self.items[first:]
            spare = h - self.paragraph(form, 0, align, x, x + w)
            if spare >= 0:
                break
        for at in range(first, len(self.items)):
            item, down = self.items[at], y + spare // 2 + 1
            self.items[at] = (item[TOP] + down, item[BOTTOM] + down) + item[FROM_X:]

    def header(self, title: Text, aside: Text = "") -> None:
        if self.tinted:
            self.fill(0, 0, self.width, self.top, BAR)
        else:
            self.fill(0, self.top - 1, self.width, 1, INK)
        y, right = (self.top - self.capital - 1) // 2, self.width - self.margin
        self.text(title, self.margin, y)
        if self.low_battery:
            right -= self.size(ICON)[0] + self.gap
            self.sprite(ICON, BATTERY, right + self.gap, y)
        self.text(aside, right, y, RIGHT)

    def part(self, number: int, key: object, widget: Callable[..., object], *arguments: object) -> None:
        """Draws a widget. With the heap for it, ui/parts.py reuses the last drawing if the key is the same.

        A screen numbers its parts from 1. The footer has the numbers below.
        """
        widget(self, *arguments)

    spare_part = part  # one that is worth keeping only with heap to spare
