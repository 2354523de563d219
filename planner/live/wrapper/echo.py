"""Keeping typed keys out of the recording."""

_CONTROL_CODES = bytes([*range(32), 127])


class EchoFilter:
    """Until a game takes over the terminal, the terminal itself prints each key among the output.

    That is where a password lands when it is typed before its prompt, so the recording leaves it out.
    """

    def __init__(self) -> None:
        self.expected = b""

    def expect(self, keys: bytes) -> None:
        self.expected += keys.translate(None, _CONTROL_CODES)

    def without_echo(self, output: bytes) -> bytes:
        if not self.expected:
            return output
        kept, found = bytearray(), 0
        for byte in output:
            if found < len(self.expected) and byte == self.expected[found]:
                found += 1
            else:
                kept.append(byte)
        self.expected = self.expected[found:]
        return bytes(kept)
