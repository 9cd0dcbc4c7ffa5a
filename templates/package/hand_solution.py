#!/usr/bin/env python3
"""Judges a match of a hand game."""

import json
import sys

GAME = json.loads("{}")


def main() -> None:
    record = sys.stdin.buffer.readline().decode().strip()
    rounds = ""
    won = [0, 0, 0]
    for start in range(0, len(record), 2):
        pair = record[start : start + 2]
        winner = 1 if pair in GAME["wins"] else 2 if pair[::-1] in GAME["wins"] else 0
        won[winner] += 1
        rounds += f"{pair}: {winner}\t"
    champion = 1 if won[1] > won[2] else 2 if won[2] > won[1] else 0
    sentence = GAME["sentences"][champion]
    sys.stdout.buffer.write(f"{rounds}\n{won[1]} : {won[2]}. {sentence}\n".encode())


main()
