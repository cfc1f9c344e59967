"""Reading and writing games."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any, Literal, TypedDict, Unpack

from . import _native
from ._board import Board, Position
from ._errors import Error, ReadWarning
from ._exchange import Notation, Path, fields, file_name, file_names, say, wrong_type
from ._game import Game


class Filters(TypedDict, total=False):
    """The command line's filters. A game must pass all of them, and of a list, any one."""

    player: str | list[str]
    red: str | list[str]
    black: str | list[str]
    event: str | list[str]
    ecco: str | list[str]
    material: str | list[str]
    source: str | list[str]
    since: str | int
    until: str | int
    date: str | int
    result: str
    position: Position


def filter_fields(filters: Mapping[str, object]) -> dict[str, Any]:
    for name in filters.keys() - Filters.__optional_keys__:
        raise TypeError(say(f"there is no filter {name!r}", f"没有 {name!r} 这个筛选条件"))
    return {name: value.fen() if isinstance(value, Board) else value for name, value in filters.items()}


def read_games(path: Path | Iterable[Path] | IO[str] | IO[bytes], *, encoding: str | None = None, unique: bool = False,
               strict: bool = False, **filters: Unpack[Filters]) -> Iterator[Game]:
    """Gives the games of files, folders and archives one by one, in any format that chuhe reads.

    `path` may also be a list of paths, or an open file, which is read whole. `encoding` is guessed unless it is given,
    and `unique` leaves out games whose moves have come before.

    A game that cannot be read is left out, and one that is damaged has the moves before the fault. Either gives a
    ReadWarning, or with `strict` a ValueError. If nothing at all can be read, there is always a ValueError.
    """
    request = filter_fields(filters) | {"encoding": encoding, "unique": bool(unique)}
    if not hasattr(path, "read"):
        return games_of(_native.read_paths(file_names(path), fields(**request)), strict)
    content = path.read()
    if isinstance(content, str):
        content, request["encoding"] = content.encode(), "utf-8"
    name = getattr(path, "name", None)
    name = name if isinstance(name, str) else say("the text", "文本")
    return games_of(_native.read_bytes(file_name(name), bytes(content), fields(**request)), strict)


def games_of(reader: _native.GameReader, strict: bool = False) -> Iterator[Game]:
    first_fault = None
    while records := reader.next_few():
        for record in records:
            if not record.is_whole():
                fault = "\n".join(record.problems())
                if strict:
                    raise Error(fault)
                first_fault = first_fault or fault
                warnings.warn(fault, ReadWarning, stacklevel=2)
            if not record.is_refused():
                yield Game._of(record)
    for note in json.loads(reader.encoding_notes(fields())):
        warnings.warn(note, ReadWarning, stacklevel=2)
    if first_fault and reader.has_refused_all():
        raise Error(first_fault)


def write_games(games: Iterable[Game | Board] | Game | Board, path: Path, *,
                format: Literal["pgn", "jsonl", "json", "fen", "xqf", "dhtmlxq"] | None = None,
                notation: Notation | None = None, positions: Literal["start", "final", "all"] | None = None,
                gbk: bool = False) -> int:
    """Writes games as `chuhe convert` does, and returns their number.

    The path's extension chooses the format, unless `format` does. `positions` says which of each game a list of FENs
    has. An earlier file is replaced, but only once the new one is whole, and never by an empty one. An XQF file
    holds one game. With `gbk`, and in XQF, a character that GBK lacks gives a warning.
    """
    request = fields(format=format, notation=notation, positions=positions, gbk=bool(gbk))
    file = _native.open_game_file(file_name(path), request)
    count = 0
    for count, game in enumerate([games] if isinstance(games, (Game, Board)) else games, 1):
        if warning := file.add(as_game(game)._record()):
            warnings.warn(warning, stacklevel=2)
    file.finish()
    return count


def as_game(game: Game | Board) -> Game:
    if isinstance(game, Game):
        return game
    if isinstance(game, Board):
        return Game(game)
    raise wrong_type("chuhe.Game | chuhe.Board", game)
