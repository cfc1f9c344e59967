"""Time and memory for a usual job, and for one ten times as large."""

from collections.abc import Callable
from pathlib import Path

from .rig import Rig, Word, wall_time


def growth(rig: Rig) -> None:
    def compare(name: str, size: int, command: Callable[[int], list[Word]]) -> None:
        print(f"{name}: {size:,} take {rig.cost(*command(size))}; ten times, {rig.cost(*command(10 * size))}")

    def games(count: int) -> Path:
        return rig.first_games(rig.masters(), count)

    def reviewed(count: int) -> Path:
        path = rig.scratch / f"reviewed-{count}.jsonl"
        wall_time([rig.chuhe, "batch", games(count), "--nodes", 20, "--output", path, "--force"])
        return path

    def written(text: str) -> Path:
        path = rig.scratch / "written.txt"
        path.write_text(text)
        return path

    def tree(moves: int) -> Path:
        return written('[Event "a"]\n1. h2e2 ' + "(1. b2e2 h9g7 2. b0c2 b9c7 3. a0b0)\n" * (moves // 5))

    def to_file(name: str) -> list[Word]:
        return ["--output", rig.scratch / name, "--force"]

    one_thread: list[Word] = ["--threads", 1]
    compare("convert, games", 2700, lambda count: ["convert", games(count)])
    compare("convert, moves in one tree", 95_000, lambda count: ["convert", tree(count)])
    compare("batch, games", 100, lambda count: ["batch", games(count), "--nodes", 20, "--json", *one_thread])
    compare("batch, positions", 2000,
            lambda count: ["batch", written("startpos\n" * count), "--nodes", 200, "--json", *one_thread])
    compare("report, games", 200, lambda count: ["report", reviewed(count), *to_file("report.html")])
    compare("book build, games", 2700, lambda count: ["book", "build", games(count), *to_file("games.book")])
    compare("analyze, nodes", 1_000_000, lambda count: ["analyze", "--nodes", count, *one_thread])
