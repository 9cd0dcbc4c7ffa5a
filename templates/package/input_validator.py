#!/usr/bin/env python3
"""Checks that a test's input is as the statement promises."""

import json
import re
import sys

# A hand game's letters. It is empty for golf croquet.
GAME = json.loads("{}")
VALID, INVALID = 42, 43


def is_valid(text: str) -> bool:
    if GAME:
        letters = "".join(map(re.escape, GAME["letters"]))
        return re.fullmatch(f"([{letters}]{{2}}){{1,100}}\n", text) is not None
    name = r"[!-~](?:[ -~]{0,28}[!-~])?"
    game = re.fullmatch(rf"{name}\n{name}\n([1-9][0-9]*)\n([SHDO]{{1,255}})\n", text)
    return game is not None and game[1] == str(len(game[2]))


sys.exit(VALID if is_valid(sys.stdin.buffer.read().decode(errors="replace")) else INVALID)
