"""Matches, from openings of master games."""

import re

from .rig import ROOT, Rig, Word, needed


def skill_of_each_level() -> list[str]:
    """From the manual's table, which is what the figures speak of."""
    row = next(line for line in (ROOT / "docs/play.md").read_text().splitlines() if line.startswith("| `Skill Level`"))
    return re.findall(r"\d+", row)


def play(rig: Rig, name: str, games: int, *words: Word) -> None:
    def elo(result: dict[str, float | None]) -> str:
        return "no Elo" if result["elo"] is None else f"{result['elo']:+.0f} ± {result['elo_error']:.0f} Elo"

    pairs = max(round(games * rig.share_of_games / 2), 1)
    match = rig.run("match", *words, "--games", 2 * pairs, "--openings", rig.first_games(rig.masters(), 3000))
    on_time = match["ended_by"]["time"]
    print(f"{name}: +{match['wins']} ={match['draws']} -{match['losses']}, {elo(match)}; "
          f"{elo(match['without_rule_wins'])} without wins by rule; {on_time['wins'] + on_time['losses']} on time")


def against_fairy(rig: Rig) -> None:
    play(rig, "against Fairy-Stockfish", 400, "self", needed(rig.fairy), "--clock", "3+0.03")


def time_odds(rig: Rig) -> None:
    play(rig, "against Fairy-Stockfish, with a quarter of its time", 100,
         "self", needed(rig.fairy), "--clock-a", "0.75+0.0075", "--clock-b", "3+0.03")


def against_hand_written(rig: Rig) -> None:
    play(rig, "against the hand-written evaluation", 400, "--option-b", "Use NNUE=false", "--clock", "3+0.03")


def two_threads(rig: Rig) -> None:
    play(rig, "two threads against one", 240, "--option-a", "Threads=2", "--clock", "0.5+0.005")


def crowded(rig: Rig) -> None:
    play(rig, "against itself, eight games at once", 1000, "--clock", "1+0.01", "--concurrency", 8)


def levels(rig: Rig) -> None:
    skills = skill_of_each_level()
    for level, (lower, higher) in enumerate(zip(skills, skills[1:]), start=2):
        play(rig, f"level {level} against the one below", 20, "--nodes", 50_000,
             "--option-a", f"Skill Level={higher}", "--option-b", f"Skill Level={lower}")


def against_earlier(rig: Rig) -> None:
    for games, clock in ((1000, "3+0.03"), (200, "30+0.3")):
        play(rig, f"against the earlier release at {clock}", games, "self", needed(rig.earlier), "--clock", clock)


def levels_against_earlier(rig: Rig) -> None:
    for level, skill in enumerate(skill_of_each_level()[:-1], start=1):
        play(rig, f"level {level} against the earlier release's", 100, "self", needed(rig.earlier),
             "--nodes", 10_000_000, "--option", f"Skill Level={skill}")
