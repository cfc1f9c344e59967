import csv
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "examples/games.pgn"
MATE_IN_ONE = "3k5/9/9/9/9/9/9/9/R8/4K4 w"
CHECKING_FOR_EVER = "4k4/9/9/9/9/9/9/9/R8/3K5 w moves a1a9 e9e8 " + "a9a8 e8e9 a8a9 e9e8 " * 2


def shared(name: str) -> Path:
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"{path} is not there")
    return path


def rows_of(path: Path) -> list[dict[str, str]]:
    with open(path, encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def command(*words: object, lang: str = "en") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["chuhe", "--lang", lang, *map(str, words)], capture_output=True, stdin=subprocess.DEVNULL)


def answers(*words: object, lang: str = "en") -> list[Any]:
    done = command(*words, "--json", lang=lang)
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def without(answer: Any, *names: str) -> dict[str, Any]:
    return {name: value for name, value in answer.items() if name not in names}


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]
