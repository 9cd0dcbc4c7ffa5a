"""Plays `referee play`, and an order-2 Markov chain beside it, against people's recorded throws.

The file is TSV with a column `record`: two of R, P and S a round, and `-` for a missed throw.
"""

import argparse
import csv
import math
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, stdev

from piped_match import piped_match

LETTERS = "RPS"
LENGTHS = (16, 50)


def payoff(own: str, other: str) -> int:
    return (0, 1, -1)[(LETTERS.index(own) - LETTERS.index(other)) % 3]


def referee_gains(binary: Path, throws: str, seed: int) -> list[float]:
    gains: list[float] = []
    with piped_match(binary, "rps", len(throws), seed) as computer:
        for thrown in throws:
            gains.append(payoff(computer.throw(), thrown))
            computer.meet(thrown)
    return gains


def chain_gains(throws: str) -> list[float]:
    """It answers what has followed the last two throws, and ties count as their average."""
    followers: dict[str, Counter[str]] = defaultdict(Counter)
    gains: list[float] = []
    for at, thrown in enumerate(throws):
        seen = followers[throws[max(0, at - 2) : at]]
        earns = {own: sum(payoff(own, other) * seen[other] for other in seen) for own in LETTERS}
        best = [own for own in LETTERS if earns[own] == max(earns.values())]
        gains.append(mean(payoff(own, thrown) for own in best))
        seen[thrown] += 1
    return gains


def figure(margins: list[float]) -> str:
    """The mean over the people, and its standard error."""
    return f"{mean(margins):7.1f} ± {stdev(margins) / math.sqrt(len(margins)):3.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("binary", nargs="?", type=Path, default=Path("target/release/referee"))
    parser.add_argument("--seeds", type=int, default=10, help="matches against each person")
    arguments = parser.parse_args()
    with arguments.games.open(newline="") as file:
        records = [row["record"] for row in csv.DictReader(file, delimiter="\t")]
    print(f"{'Margin in 100 rounds':24}", *(f"{name:>13}" for name in ("Referee", "Chain", "Lead")))
    for part, games in {"tuning": records[0::2], "held out": records[1::2]}.items():
        sides = [game[side::2].replace("-", "") for game in games for side in (0, 1)]
        people = [throws[: max(LENGTHS)] for throws in sides]
        seeds = range(arguments.seeds)
        played = [
            [referee_gains(arguments.binary, throws, 1000 * number + seed) for seed in seeds]
            for number, throws in enumerate(people)
        ]
        for length in LENGTHS:
            ours = [100 * mean(mean(gains[:length]) for gains in own) for own in played]
            chain = [100 * mean(chain_gains(throws)[:length]) for throws in people]
            lead = [own - other for own, other in zip(ours, chain, strict=True)]
            print(f"{f'{part}, first {length}':24}", figure(ours), figure(chain), figure(lead))


if __name__ == "__main__":
    main()
