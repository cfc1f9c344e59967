#!/usr/bin/env python3
"""Measures chuhe beside Fairy-Stockfish, and prints the ratios that docs/performance.md quotes.

The two sides of each ratio take turns, so that a busy spell of the machine falls on both.
"""

import argparse
import csv
import json
import lzma
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared/corpus"
START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
XIANGQI = "setoption name UCI_Variant value xiangqi"


def converse(program: str, setup: list[str], go: str, last_word: str) -> tuple[str, float]:
    """Returns what an engine says after `go`, up to a line that matches, and how long that took, start-up apart."""
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        def ask(commands: list[str], until: str) -> str:
            assert engine.stdin and engine.stdout
            print(*commands, sep="\n", file=engine.stdin, flush=True)
            said = ""
            for line in engine.stdout:
                said += line
                if re.match(until, line):
                    return said
            raise SystemExit(f"{program} ended before saying {until}")

        ask(["uci", *setup, "isready"], "readyok")
        start = time.perf_counter()
        answer = ask([go], last_word), time.perf_counter() - start
        engine.kill()
        return answer


def wall_time(command: list[str], text: str = "") -> float:
    start = time.perf_counter()
    subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


class Comparison:
    def __init__(self, options: argparse.Namespace) -> None:
        self.chuhe: str = options.chuhe
        self.packaged: str = options.portable
        self.fairy: str = options.fairy
        self.games: str = options.games
        self.rounds: int = options.rounds
        suite = Path(options.suite)
        lines = suite.read_text().splitlines() if suite.exists() else [START]
        self.fens = [line.split(";")[0].strip() for line in lines]

    def run(self, *words: str) -> Any:
        return json.loads(subprocess.check_output([self.chuhe, *words, "--json"]))

    def report(self, name: str, unit: str, first: Callable[[str], float], second: Callable[[str], float],
               fens: list[str]) -> None:
        """Prints the median round's totals over `fens`, and the range of the ratio over all rounds."""
        rounds = []
        for _ in range(self.rounds):
            pairs = [(first(fen), second(fen)) for fen in fens]
            a, b = (sum(side) for side in zip(*pairs))
            rounds.append((a / b, a, b))
        ratio, a, b = statistics.median_low(rounds)
        spread = f"{min(rounds)[0]:.2f} to {max(rounds)[0]:.2f}"
        print(f"{name}: {ratio:.2f} times ({spread}); {a:.4g} against {b:.4g} {unit}", flush=True)

    def perft_time(self, fen: str, depth: int, threads: int, *flags: str) -> float:
        return float(self.run("perft", str(depth), fen, "--threads", str(threads), *flags)["seconds"])

    def perft(self) -> None:
        def fairy(fen: str) -> float:
            said, seconds = converse(self.fairy, [XIANGQI, f"position fen {fen}"], "go perft 5", "Nodes searched")
            if int(said.split()[-1]) != self.run("perft", "5", fen)["nodes"]:
                raise SystemExit(f"the counts differ in {fen}")
            return seconds

        self.report("perft 5, Fairy-Stockfish's time over chuhe's", "s",
                    fairy, lambda fen: self.perft_time(fen, 5, 1, "--hash", "0"), self.fens)

    def perft_scaling(self) -> None:
        def plain(fen: str) -> float:
            return self.perft_time(fen, 6, 1, "--hash", "0")

        self.report("perft 6, one thread over two", "s",
                    plain, lambda fen: self.perft_time(fen, 6, 2, "--hash", "0"), [START])
        self.report("perft 6, no hash over hash", "s", plain, lambda fen: self.perft_time(fen, 6, 1), [START])

    def search_speed(self, program: str, fen: str, *setup: str) -> float:
        said, _ = converse(program, [XIANGQI, *setup, f"position fen {fen}"], "go movetime 1000", "bestmove")
        return int(re.findall(r" nps (\d+)", said)[-1]) / len(self.fens)

    def search(self) -> None:
        self.report("search, chuhe's speed over Fairy-Stockfish's", "nodes a second",
                    lambda fen: self.search_speed(self.chuhe, fen), lambda fen: self.search_speed(self.fairy, fen),
                    self.fens)

    def network(self) -> None:
        self.report("search, the network's speed over the hand-written evaluation's", "nodes a second",
                    lambda fen: self.search_speed(self.chuhe, fen),
                    lambda fen: self.search_speed(self.chuhe, fen, "setoption name Use NNUE value false"), self.fens)

    def portable(self) -> None:
        def seconds(program: str, fen: str) -> float:
            words = [program, "perft", "5", fen, "--threads", "1", "--hash", "0", "--json"]
            return float(json.loads(subprocess.check_output(words))["seconds"])

        self.report("perft 5, the portable build's speed over the tuned one's", "s",
                    lambda fen: seconds(self.chuhe, fen), lambda fen: seconds(self.packaged, fen), self.fens)
        self.report("search, the portable build's speed over the tuned one's", "nodes a second",
                    lambda fen: self.search_speed(self.packaged, fen), lambda fen: self.search_speed(self.chuhe, fen),
                    self.fens)

    def lines(self) -> None:
        def seconds(fen: str, threads: int) -> float:
            analysis = self.run("analyze", fen, "--lines", "4", "--depth", "15", "--threads", str(threads))
            return float(analysis["seconds"])

        self.report("four lines to depth 15, one thread over two", "s",
                    lambda fen: seconds(fen, 1), lambda fen: seconds(fen, 2), self.fens)

    def batch(self) -> None:
        def seconds(threads: int) -> float:
            return wall_time([self.chuhe, "batch", self.games, "--nodes", "1000", "--threads", str(threads)])

        self.report("batch, one thread over two", "s", lambda _: seconds(1), lambda _: seconds(2), [START])

    def convert(self) -> None:
        packed = CORPUS / "games/ccpd-masters.big5.pgn.xz"
        with tempfile.NamedTemporaryFile() as plain:
            plain.write(lzma.decompress(packed.read_bytes()))
            plain.flush()
            self.report("convert to JSON Lines, over xz -d", "s",
                        lambda _: wall_time([self.chuhe, "convert", plain.name, "--json"]),
                        lambda _: wall_time(["xz", "-dc", str(packed)]), [START])

    def solver(self) -> None:
        def fairy(fen: str) -> float:
            first_mate = "bestmove|.* score mate [1-9]"
            return converse(self.fairy, [XIANGQI, f"position fen {fen}"], "go movetime 5000", first_mate)[1]

        def chuhe(fen: str) -> float:
            solution = self.run("solve", fen, "--time", "1s")
            if solution["status"] != "mate":
                raise SystemExit(f"no mate was found in {fen}")
            return float(solution["seconds"])

        with open(CORPUS / "puzzles.tsv", encoding="utf-8") as table:
            fens = [row["fen"] for row in csv.DictReader(table, delimiter="\t") if int(row["mate_in"] or 0) >= 8]
        self.report("mates in 8 or more, Fairy-Stockfish's time over chuhe's", "s", fairy, chuhe, fens)

    def start_up(self) -> None:
        self.report("Fairy-Stockfish's start over analyze --depth 1", "s in 20 runs",
                    lambda _: wall_time([self.fairy], "quit\n"),
                    lambda _: wall_time([self.chuhe, "analyze", "--depth", "1"]), [START] * 20)


def main() -> None:
    parts = ["perft", "perft_scaling", "search", "network", "portable", "lines", "batch", "convert", "solver",
             "start_up"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--chuhe", default=str(ROOT / "build/release/chuhe"))
    parser.add_argument("--portable", default=str(ROOT / "build/portable/chuhe"))
    parser.add_argument("--fairy", default="/usr/games/fairy-stockfish")
    parser.add_argument("--suite", default=str(ROOT.parent / "shared/suites/perft-speed.epd"),
                        help="positions to time; the start position if the file is not there")
    sample = CORPUS / "games/sample-200.pgn"
    parser.add_argument("--games", default=str(sample if sample.exists() else ROOT / "examples/games.pgn"))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    for program, remedy in [(options.chuhe, "scripts/run --version"), (options.fairy, "apt install fairy-stockfish")]:
        if not Path(program).exists():
            parser.error(f"{program} is missing; run: {remedy}")
    comparison = Comparison(options)
    for part in options.parts or parts:
        if part in ("convert", "solver") and not CORPUS.exists():
            print(f"{part}: skipped, as {CORPUS} is not there")
        elif part == "portable" and not Path(options.portable).exists():
            print(f"{part}: skipped, as scripts/package has not been run")
        else:
            getattr(comparison, part)()


if __name__ == "__main__":
    main()
