#!/usr/bin/env python3
"""Measures how right chuhe's reviews and opening names are, from the JSON Lines of `chuhe batch`.

    bench/accuracy.py review USUAL.jsonl DEEP.jsonl     the same games, the second with 100 times the nodes
    bench/accuracy.py openings MASTERS.jsonl            games that have ECCO tags
"""

import json
import sys
from typing import Any

SERIOUS = ("mistake", "blunder")


def read(path: str) -> list[Any]:
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({100 * sum(hits) / max(len(hits), 1):.1f}%)"


def review(usual_path: str, deep_path: str) -> None:
    games = list(zip(read(usual_path), read(deep_path)))
    if any(usual["moves"] != deep["moves"] for usual, deep in games):
        raise SystemExit("the files hold different games")
    labels = [(a["label"], b["label"]) for usual, deep in games for a, b in zip(usual["plies"], deep["plies"])]
    print(f"{len(games)} games, {len(labels)} moves")
    print("blunders that the deep run confirms:", share([b in SERIOUS for a, b in labels if a == "blunder"]))
    print("deep blunders that were marked:", share([a in SERIOUS for a, b in labels if b == "blunder"]))


def openings(path: str) -> None:
    tagged = [game for game in read(path) if game["tags"].get("ECCO", "").strip()]
    print("volumes that agree:",
          share([(game["opening"] or {}).get("volume") == game["tags"]["ECCO"].strip()[0] for game in tagged]))


def main() -> None:
    match sys.argv[1:]:
        case ["review", usual, deep]:
            review(usual, deep)
        case ["openings", path]:
            openings(path)
        case _:
            raise SystemExit(__doc__)


if __name__ == "__main__":
    main()
