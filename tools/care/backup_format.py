"""The text of a backup, as docs/install.md describes it. The web page runs this too, so it keeps to MicroPython."""

import json
from binascii import crc32

MAX_BYTES = 256 * 1024
FOREIGN, DAMAGED, NEWER = range(3)
_FORMAT = 1
_TAGS = {str(tag): tag for tag in range(256)}
_LAYOUT = '{{\n "nine_backup": {},\n "save_format": {},\n "sections": {{{}}},\n "nvm": "{}",\n "crc32": "{}"\n}}\n'


class Unusable(Exception):
    """Its argument says why: FOREIGN, DAMAGED or NEWER."""


def checksum(save_format: int, sections: dict[int, bytes], nvm: bytes) -> str:
    parts = [f"{tag}:{sections[tag].hex()}" for tag in sorted(sections)]
    text = " ".join([str(save_format)] + parts + [nvm.hex()])
    return f"{crc32(text.encode()):08x}"


def write(save_format: int, sections: dict[int, bytes], nvm: bytes = b"") -> str:
    lines = ",".join([f'\n  "{tag}": "{sections[tag].hex()}"' for tag in sorted(sections)])
    return _LAYOUT.format(
        _FORMAT, save_format, lines and lines + "\n ", nvm.hex(), checksum(save_format, sections, nvm)
    )


def read(text: str, newest_save_format: int) -> tuple[int, dict[int, bytes], bytes]:
    """The save format, the sections and the raw nvm."""
    # Mail and web pages wrap lines, add no-break spaces and put text around it. The checksum makes this safe.
    text = "".join(text.replace("\xa0", " ").split())
    try:
        fields = json.loads(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, RuntimeError, TypeError):  # deep nesting raises the second, and MicroPython the third
        raise Unusable(DAMAGED if "nine_backup" in text.replace("\0", "") else FOREIGN) from None
    if "nine_backup" not in fields:
        raise Unusable(FOREIGN)
    number, save_format, texts, crc = [fields.get(key) for key in ("nine_backup", "save_format", "sections", "crc32")]
    if isinstance(number, int) and number > _FORMAT:
        raise Unusable(NEWER)
    if not (number == _FORMAT and isinstance(save_format, int) and isinstance(texts, dict) and isinstance(crc, str)):
        raise Unusable(DAMAGED)
    try:
        sections = {_TAGS[tag]: bytes.fromhex(digits) for tag, digits in texts.items()}
        nvm = bytes.fromhex(fields.get("nvm") or "")
    except (KeyError, TypeError, ValueError):
        raise Unusable(DAMAGED) from None
    if save_format > newest_save_format:
        raise Unusable(NEWER)
    if checksum(save_format, sections, nvm) != crc.lower():
        raise Unusable(DAMAGED)
    return save_format, sections, nvm
