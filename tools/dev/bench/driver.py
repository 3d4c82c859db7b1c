"""Starts driver.mjs, and gives it orders for the boards that it runs."""

import contextlib
import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from tools.dev.emulator.runner import _environment, _set_up
from tools.errors import Refusal


class Driver:
    def __init__(self) -> None:
        _set_up()
        self.listeners: list[Callable[[dict[str, Any]], None]] = []  # one a board, for its news after each order
        command = ["node", str(Path(__file__).with_name("driver.mjs"))]
        self._node = subprocess.Popen(command, env=_environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._node.returncode is None:
            self._node.kill()
            self._node.communicate()

    def order(self, order: str, board: int = 0, **details: object) -> bytes:
        assert self._node.stdin and self._node.stdout
        with contextlib.suppress(BrokenPipeError):
            self._node.stdin.write(json.dumps({"order": order, "board": board, **details}).encode() + b"\n")
            self._node.stdin.flush()
        if not (line := self._node.stdout.readline()):
            raise Refusal("The emulator stopped. Its error is above.")
        reply = json.loads(line)
        for listener, news in zip(self.listeners, reply["boards"]):
            listener(news)
        return self._node.stdout.read(reply["size"])
