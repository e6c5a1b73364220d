"""Bytes from the terminal, as text that Textual can parse."""

import codecs
import re

_OLD_REPORT = re.compile(rb"(?<=\x1b\[)M(...)", re.DOTALL)
_CUT_SHORT = re.compile(rb"(?:\x1b\[)?(?<=\x1b\[)M.{0,2}\Z", re.DOTALL)
_BUTTON, _MOTION, _WHEEL = 0b11, 32, 64


class InputDecoder:
    """Decodes UTF-8, and drops what is not. Old-style (X10) mouse reports come out as modern (SGR) ones."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._given = b""
        """The last two bytes passed on, as a report may begin in one read and end in the next."""
        self._held = b""
        self._pressed = 0

    def decode(self, data: bytes, final: bool = False) -> str:
        start = len(self._given)
        data = _OLD_REPORT.sub(self._modern, self._given + self._held + data)
        cut = _CUT_SHORT.search(data)
        end = max(start, cut.start()) if cut else len(data)
        self._given, self._held = data[:end][-2:], data[end:]
        return self._utf8.decode(data[start:end], final)

    def _modern(self, report: re.Match[bytes]) -> bytes:
        code, column, row = (byte - 32 for byte in report[1])
        if not code & (_MOTION | _WHEEL):
            if code & _BUTTON == _BUTTON:  # a release, which does not say of which button
                return b"<%d;%d;%dm" % (code & ~_BUTTON | self._pressed, column, row)
            self._pressed = code & _BUTTON
        return b"<%d;%d;%dM" % (code, column, row)
