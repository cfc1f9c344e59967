"""Reading boards from pictures, and the size of an animation."""

import csv
import json
import re
import resource
import statistics
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

from .rig import SHARED, Rig, json_lines, needed, wall_time


class Outcome(NamedTuple):
    is_refused: bool
    wrong: set[str]
    doubtful: set[str]
    seconds: float


def points_of(fen: str) -> dict[str, str]:
    letters = re.sub(r"\d", lambda gap: "." * int(gap[0]), fen.split()[0]).replace("/", "")
    return {"abcdefghi"[at % 9] + str(9 - at // 9): letter for at, letter in enumerate(letters)}


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def outcome_of(rig: Rig, picture: Path, board: str) -> Outcome:
    start = processor_seconds()
    printed = subprocess.run([rig.chuhe, "scan", picture, "--json"], capture_output=True).stdout
    seconds = processor_seconds() - start
    if not printed:
        return Outcome(True, set(), set(), seconds)
    answer: dict[str, Any] = json.loads(printed)
    read = points_of(answer["fen"])
    wrong = {point for point, letter in points_of(board).items() if read[point] != letter}
    return Outcome(False, wrong, set(answer["doubtful"]), seconds)


def scan(rig: Rig) -> None:
    folder = needed(SHARED / "corpus/pictures")
    groups: dict[str, list[Outcome]] = {}
    with open(folder / "labels.tsv", encoding="utf-8") as labels:
        for row in csv.DictReader(labels, delimiter="\t"):
            outcome = outcome_of(rig, folder / row["file"], row["board"])
            if outcome.is_refused or outcome.wrong:
                print(f"{row['file']}: {'refused' if outcome.is_refused else ' '.join(sorted(outcome.wrong))}")
            is_usual = row["kind"] in ("screenshot", "diagram")
            for name in "all", "screenshots and diagrams" if is_usual else row["kind"]:
                groups.setdefault(name, []).append(outcome)
    for name, group in groups.items():
        right = sum(not each.is_refused and not each.wrong for each in group)
        times = [each.seconds for each in group]
        print(f"{name}: {right} of {len(group)} right, {sum(each.is_refused for each in group)} refused; "
              f"{sum(len(each.wrong) for each in group)} wrong points, "
              f"{sum(len(each.wrong - each.doubtful) for each in group)} of them not doubtful; "
              f"{sum(len(each.doubtful) for each in group)} doubtful; "
              f"{statistics.median(times):.2f} s, at most {max(times):.2f}")


def animation(rig: Rig) -> None:
    games = [game["moves"][:100] for game in json_lines(rig.first_games(rig.sample(), 50)) if len(game["moves"]) >= 100]
    sizes = []
    for moves in games[:5]:
        path = rig.scratch / "game.gif"
        wall_time([rig.chuhe, "convert", "-", "--output", path, "--force", "--lang", "zh"], " ".join(moves))
        sizes.append(path.stat().st_size)
    print(f"a GIF of 100 plies: {min(sizes) / 1000:.0f} to {max(sizes) / 1000:.0f} KB")
