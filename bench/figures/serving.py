"""How long `chuhe serve` takes to answer, with 50 games against the engine going on beside an analysis."""

import json
import random
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.request import Request, urlopen

from .rig import Rig

GAMES = 50
MOVES = 10


def call(address: str, path: str, fields: dict[str, Any] | None = None) -> Any:
    body = None if fields is None else json.dumps(fields).encode()
    with urlopen(Request(f"{address}api/v1{path}", body, {"Content-Type": "application/json"})) as answer:
        return json.load(answer)


def play(address: str, seed: int) -> list[tuple[float, float]]:
    """Returns, for each move, the seconds until it was confirmed and until the engine had replied."""
    choices = random.Random(seed)
    game = call(address, "/games", {"level": "intermediate"})
    path, token = f"/games/{game['id']}", game["token"]
    waits: list[tuple[float, float]] = []
    while len(waits) < MOVES and game["legal"]:
        start = time.perf_counter()
        game = call(address, f"{path}/move", {"token": token, "move": choices.choice(game["legal"])["move"]})
        confirmed = time.perf_counter() - start
        while game["turn"] == "black" and game["legal"]:
            game = call(address, f"{path}?after={game['version']}")
        waits.append((confirmed, time.perf_counter() - start))
    return waits


def server(rig: Rig) -> None:
    command = [str(rig.chuhe), "serve", "--port", "0", "--games", str(rig.scratch / "games.db")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as serving:
        try:
            assert serving.stdout
            address = re.findall(r"http://\S+", serving.stdout.readline().decode())[0]
            with urlopen(f"{address}api/v1/analysis?time=60000&stream=1"), ThreadPoolExecutor(GAMES) as players:
                waits = [wait for game in players.map(play, [address] * GAMES, range(GAMES)) for wait in game]
        finally:
            serving.terminate()
    for name, seconds in zip(["a move is confirmed", "the engine has replied"], zip(*waits)):
        print(f"{name}: median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s, of {len(seconds)}")
