"""The shapes of the answers. They are plain dicts: the command line's JSON, whose manual explains each field.

Moves are ICCS, and scores are from Red's side.
"""

from typing import Any, NotRequired, TypedDict


class Score(TypedDict, total=False):
    """Either `cp`, in hundredths of a pawn, or `mate`, in moves."""

    cp: int
    mate: int
    by_rule: bool
    winner: str


class Opening(TypedDict):
    """An opening's ECCO code and its names."""

    volume: str
    ecco: str
    en: str
    zh: str


class Line(TypedDict):
    """One of the best moves, and what follows it."""

    move: str
    score: Score
    wdl: dict[str, float]
    verdict: str
    depth: int
    pv: list[str]
    san: list[str]
    text: str
    words: str
    points: int
    bound: NotRequired[str]
    reason: NotRequired[str]


class _Searched(TypedDict):
    fen: str
    best: str | None
    depth: int
    nodes: int
    lines: list[Line]
    engine: dict[str, Any]
    result: NotRequired[str]
    rule: NotRequired[str]
    reason: NotRequired[str]


class Analysis(_Searched):
    """As `chuhe analyze --json` gives it. If the game is over, `best` is None and `result` says how it ended."""

    seconds: float
    opening: Opening | None
    threat: NotRequired[dict[str, Any] | None]
    why: NotRequired[dict[str, Any] | None]
    explain: NotRequired[dict[str, Any]]
    tablebase: NotRequired[dict[str, Any] | None]
    from_store: NotRequired[bool]


class BatchAnalysis(_Searched):
    """As `chuhe batch --json` gives it for a position."""

    static_cp: NotRequired[int]
    rules: str


class Ply(TypedDict):
    """What a review says of one move."""

    move: str
    score: Score
    points: float
    best: str
    loss: float
    label: str | None
    book: NotRequired[bool]
    merit: NotRequired[str]
    remark: NotRequired[str]
    cause: NotRequired[str]
    piece: NotRequired[str]
    tablebase: NotRequired[str]
    best_score: NotRequired[Score]
    better_line: NotRequired[list[str]]
    refutation: NotRequired[list[str]]
    findings: NotRequired[list[dict[str, Any]]]


class Review(TypedDict):
    """As `chuhe batch --json` gives it for a game."""

    tags: dict[str, str]
    fen: str
    moves: list[str]
    final_fen: str
    result: str
    opening: Opening | None
    plies: list[Ply]
    accuracy: dict[str, float | None]
    turning_point: int | None
    summary: str
    engine: dict[str, Any]
    rules: str


class Solution(TypedDict):
    """As `chuhe solve --json` gives it. `status` is "mate", "no_mate" or "unknown"."""

    fen: str
    status: str
    mate: int | None
    pv: list[str]
    san: list[str]
    claim: str | None
    by_checks: bool
    other_moves: list[dict[str, Any]]
    undecided_moves: list[str]
    no_mate_by_checks: bool
    no_mate_within: int
    text: str
    motifs: list[str]
    motif_names: list[str]
    rules: str
    rules_note: str
    nodes: int
    seconds: float


class Judgement(TypedDict):
    """As `chuhe judge --json` gives it."""

    result: str
    rule: str | None
    reason: str
    ply: int
    fen: str
    start: str
    moves: list[str]
    san: list[str]
    turn: str
    check: bool
    legal: list[dict[str, str]]
    rules: str
    rules_name: str
    opening: Opening | None
    motifs: list[str]
    motif_names: list[str]
    loop: list[dict[str, Any]]
    loop_rule: NotRequired[str]
    if_repeated: NotRequired[dict[str, Any]]
    must_vary: NotRequired[str | None]
    article: NotRequired[str | None]
    grounds: NotRequired[str]
    doubts: NotRequired[list[str]]
    other_rules: NotRequired[list[dict[str, str]]]


class ListedGame(TypedDict):
    """The heading of a game in a library."""

    id: int
    red: str
    black: str
    result: str
    date: str
    event: str
    plies: int
    opening: Opening | None
    source: str


class PlayedMove(TypedDict):
    """A move of a library's games. The results are the mover's, and `score` is a percentage."""

    move: str
    san: str
    games: int
    wins: int
    draws: int
    losses: int
    score: float | None
    last_year: int | None
    opening: Opening | None


class Player(TypedDict):
    """One person of a library."""

    name: str
    team: str
    games: int
    spellings: list[dict[str, Any]]


class ImportCounts(TypedDict):
    """What became of the games that were given to a library."""

    total: int
    read: int
    partly_read: int
    refused: int
    duplicates: int
    filtered_out: int
    added: int
    games_with_new_notes: int
    problems: list[str]
    encoding_notes: list[str]
