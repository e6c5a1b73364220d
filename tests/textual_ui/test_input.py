import os
import random
import subprocess
import sys
from select import select
from time import monotonic

import pytest
from textual import events
from textual._xterm_parser import XTermParser
from textual.widgets import Input

from tests.support.screens import running
from textual_ui.widgets.input_bytes import InputDecoder
from textual_ui.widgets.pages.dialogs import Ask
from textual_ui.widgets.textual_hooks import _patch_textual

IMPOSSIBLE = [
    b"\x1b[1114112u",
    b"\x1b[97:65;2:1u",
    b"\x1b[48;24;200;0;0t\x1b[<35;5;5M",
    b"\x1b[48;99999;99999;9;9t",
    b"\x1b[M\x43\x00\x00",
    b"\x90\xff\xc3",
]


def old_report(code, x, y):
    return b"\x1b[M" + bytes([32 + code, 33 + x, 33 + y])


def heard(*reads):
    _patch_textual()
    decoder, parser = InputDecoder(), XTermParser()
    return [event for text in map(decoder.decode, reads) if text for event in parser.feed(text)]


def test_old_mouse_reports_work_however_the_reads_divide_them():
    data = old_report(35, 111, 15) + old_report(2, 162, 136) + old_report(3, 44, 4) + old_report(65, 1, 2)
    data += "é".encode()
    for reads in [*([data[:n], data[n:]] for n in range(len(data))), [bytes([byte]) for byte in data]]:
        *mouse, key = heard(*reads)
        assert key.character == "é"
        assert [(type(event), event.x, event.y, event.button) for event in mouse] == [
            (events.MouseMove, 111, 15, 0),
            (events.MouseDown, 162, 136, 3),
            (events.MouseUp, 44, 4, 3),
            (events.MouseScrollDown, 1, 2, 0),
        ]


@pytest.mark.parametrize("data", IMPOSSIBLE)
def test_impossible_input_presses_no_key_and_the_next_key_is_heard(data):
    assert [event.key for event in heard(data, b"x") if isinstance(event, events.Key)] == ["x"]


def test_no_bytes_end_the_parser():
    pieces = [
        b"\x1b[",
        b"\x1b[<",
        b"\x1b[48;",
        b"9999999",
        *(bytes([byte]) for byte in b"\x1b01;;:Mmut~\x90\xe2"),
    ]
    chance = random.Random(1)
    for _ in range(300):
        assert heard(b"".join(chance.choices(pieces, k=40)), b"   \x1b[A")[-1].key == "up"


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_real_terminal_can_send_anything_and_click_in_the_old_style():
    def read_past(wanted):
        seen, give_up = b"", monotonic() + 30
        while wanted not in seen:
            assert select([ours], [], [], 30)[0] and monotonic() < give_up, seen[-500:]
            seen += os.read(ours, 65536)

    ours, theirs = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    terminal = {"COLUMNS": "200", "LINES": "24", "TERM": "xterm"}
    app = subprocess.Popen([sys.executable, "-m", "railbird"], env=os.environ | terminal, **streams)
    try:
        read_past(b"Classic races")
        os.write(ours, bytes.fromhex("1b5b4d439030") + b"".join(IMPOSSIBLE))
        os.write(ours, old_report(0, 120, 16) + old_report(3, 120, 16))  # a line of the menu
        read_past(b"Back")
        os.write(ours, b"\x11")
        read_past(b"\x1b[?1049l")
        assert app.wait(60) == 0
    finally:
        app.kill()
        os.close(ours)
        os.close(theirs)


async def test_with_caps_lock_keys_work_and_typing_keeps_its_case():
    async with running(lambda: Ask("Who?", str)) as pilot:
        await pilot.press("Q", "u")
        assert pilot.app.screen.query_one(Input).value == "Qu"
        await pilot.press("escape", "Q")
        assert pilot.app.return_code == 0
