#!/usr/bin/env python3
"""Measures every figure of docs/performance.md. The speed parts take about ten minutes, and the whole several hours."""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from figures import answers, growth, library, pictures, serving, speed, strength
from figures.rig import ROOT, Missing, Rig

GROUPS: dict[str, list[Callable[[Rig], None]]] = {
    "speed": [speed.perft, speed.perft_scaling, speed.perft_against_earlier,
              speed.search, speed.network, speed.portable, speed.windows, speed.lines, speed.batch,
              speed.convert, speed.start_up, speed.trainer, serving.server, serving.classroom, growth.growth,
              library.library],
    "deep": [speed.deep_perft],
    "answers": [answers.review_speed, answers.review, answers.motifs, answers.openings, answers.solver,
                answers.solver_speed, answers.tablebases, answers.endings, answers.mates, pictures.scan,
                pictures.animation],
    "strength": [strength.levels, strength.two_threads, strength.crowded, strength.time_odds, strength.against_fairy,
                 strength.against_hand_written, strength.against_earlier, strength.levels_against_earlier],
}


def main() -> None:
    choices = GROUPS | {part.__name__: [part] for parts in GROUPS.values() for part in parts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(choices)} (default: all)")
    parser.add_argument("--chuhe", type=Path, default=ROOT / "build/release/chuhe")
    parser.add_argument("--portable", type=Path, default=ROOT / "build/portable/chuhe")
    parser.add_argument("--windows", type=Path, default=ROOT / "build/windows/chuhe.exe")
    parser.add_argument("--fairy", type=Path, default=Path("/usr/games/fairy-stockfish"))
    parser.add_argument("--earlier", type=Path, default=ROOT / "build/earlier/chuhe",
                        help="an earlier release, to compare with")
    parser.add_argument("--rounds", type=int, default=3, help="of each ratio (default 3)")
    parser.add_argument("--share-of-games", type=float, default=1, help="0.1 plays a tenth of each match")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(choices):
        parser.error(f"there is no part {unknown.pop()}")
    if not options.chuhe.exists():
        parser.error(f"{options.chuhe} is missing; run: scripts/run --version")

    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(CHUHE_HOME=scratch, LC_ALL="C")  # none of the user's books or tables, and English
        rig = Rig(options.chuhe.resolve(), options.portable.resolve(), options.windows.resolve(), options.fairy,
                  options.earlier.resolve(),
                  options.rounds, options.share_of_games, Path(scratch))
        for part in (part for name in options.parts or GROUPS for part in choices[name]):
            try:
                part(rig)
            except Missing as path:
                print(f"{part.__name__}: skipped, as {path} is not there")


if __name__ == "__main__":
    main()
