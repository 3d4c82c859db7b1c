"""A simulated chip's nvm, kept between runs as a raw image."""

import os
from pathlib import Path

from ..boards import Board
from ..flash_chips import Chip


class NvmFile:
    def __init__(self, path: Path, board: Board) -> None:
        self._path = Path(os.path.realpath(path))  # so that a link is followed, not replaced
        self.chip = Chip(board.chip)
        try:
            if self._path.exists():
                self._read(board)
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ValueError(f"Cannot keep the saves in {path}: {error.strerror}.") from error
        self._stored = bytes(self.chip.image) if self._path.exists() else b""

    def _read(self, board: Board) -> None:
        blank, size = self.chip.image[0], len(self.chip)
        if not self._path.is_file():
            raise ValueError(f"Cannot keep the saves in {self._path}: it is not an ordinary file.")
        with self._path.open("rb") as file:
            image = file.read(size + 1)
        if not image:
            return  # as mktemp makes it
        # Two chips have nvm of one size. They differ in what blank memory reads as.
        other_blank = bytes([blank ^ 0xFF])
        if len(image) != size or (image.endswith(other_blank * 4096) and image.strip(other_blank)):
            raise ValueError(
                f"{self._path} is not the {size} bytes of nvm of a {board.name}, so it was left alone. "
                "It may be from another board: name another file with --nvm."
            )
        self.chip.image[:] = image

    def store(self) -> None:
        """Writes the file if the chip has changed. A failure at any moment leaves the old file whole."""
        if self.chip.image == self._stored:
            return
        scratch = self._path.with_name(f".{self._path.name}.{os.getpid()}.tmp")
        try:
            with scratch.open("wb") as file:
                file.write(self.chip.image)
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(self._path)
        except OSError as error:
            scratch.unlink(missing_ok=True)
            raise ValueError(f"Cannot keep the saves in {self._path}: {error.strerror}.") from error
        self._stored = bytes(self.chip.image)
