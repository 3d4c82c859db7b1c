"""Sends and reads frames, as short checked lines of text, and passes other boards' frames on round a ring."""

from binascii import a2b_base64, b2a_base64, crc32
from struct import pack

from firmware.device import Device

# A line is "#", the protocol's version, a letter that counts its hops, and then a frame and its CRC in base 64.
_START = b"#1a"
_FIRST_HOP, _LAST_HOP = 97, 112
_LONGEST_LINE = 32
ADDRESS_BYTES = 3  # with which every frame starts
LOOPED, OTHER_VERSION = 1, 2


def _checked(frame: bytes, version: int) -> bytes:
    return frame + pack("<I", crc32(frame, version))


class Wire:
    def __init__(self, device: Device, address: bytes) -> None:
        self._device, self.address = device, address
        self._unfinished = [b""] * 3  # a line for each port
        self.oddity = 0  # the last that was met
        device.link(True)

    def send(self, rest: bytes) -> None:
        line = _START + b2a_base64(_checked(self.address + rest, _START[1]))
        for port in self._device.ports:
            port.write(line)

    def receive(self) -> list[tuple[bytes, int]]:
        """Other boards' frames, each with the boards that it has passed through."""
        device, frames = self._device, []
        for port in device.ports:
            if not port.in_waiting:
                continue
            number = device.ports.index(port)  # as enumerate() would leave garbage in every turn of the loop
            lines = (self._unfinished[number] + (port.read(4 * _LONGEST_LINE) or b"")).split(b"\n")
            self._unfinished[number] = lines.pop()[-_LONGEST_LINE:]
            for line in lines:
                line = line[line.rfind(b"#") :]
                try:
                    whole = a2b_base64(line[3:])
                except ValueError:
                    continue
                frame = whole[:-4]
                if len(frame) <= ADDRESS_BYTES or whole != _checked(frame, line[1]):
                    continue
                if frame.startswith(self.address):
                    self.oddity = LOOPED if line[2] == _FIRST_HOP else self.oddity
                    continue
                if device.cable and not number and _FIRST_HOP <= line[2] < _LAST_HOP:
                    port.write(line[:2] + bytes((line[2] + 1,)) + line[3:] + b"\n")
                if line[1] == _START[1]:
                    frames.append((frame, line[2] - _FIRST_HOP))
                else:
                    self.oddity = OTHER_VERSION
        return frames
