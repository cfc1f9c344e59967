"""The library: games that can be found again."""

import json
import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, Unpack, cast

from . import _native
from ._answers import ImportCounts, ListedGame, PlayedMove, Player
from ._board import STARTING_FEN, Position, fields_of
from ._exchange import Notation, Path, fields, file_name, file_names
from ._files import Filters, filter_fields, games_of
from ._game import Game
from ._jobs import ask, run

_ALL = 2**31 - 1


class Library:
    """The database of `chuhe games`, which is made if need be. Without a path, it is the one in chuhe's own folder.

    A position also finds its mirror image. A name that may be several people gives a warning.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = os.path.abspath(_native.usual_library() if path is None else file_name(path))
        self._session = _native.Session(_native.read_settings(fields(), None, None, b"none", None, self._path))
        run(lambda signals: _native.open_library(self._path, signals))  # so that a file that is none is refused now

    def _ask(self, route: str, /, **given: object) -> Any:
        answer = ask(self._session, "library/" + route, **given)
        for note in answer.get("notes", ()):
            warnings.warn(note, stacklevel=3)
        return answer

    def add(self, paths: Path | Iterable[Path], *, encoding: str | None = None,
            **filters: Unpack[Filters]) -> ImportCounts:
        """Adds the games of files, folders and archives, but none twice. Ctrl-C keeps those that were read."""
        names, request = file_names(paths), fields(encoding=encoding, **filter_fields(filters))
        answer = run(lambda signals: _native.import_paths(self._path, names, request, signals))
        return cast(ImportCounts, json.loads(answer))

    def count(self, **filters: Unpack[Filters]) -> int:
        """How many games pass the filters."""
        return cast(int, self._ask("find", limit=0, **filter_fields(filters))["games"])

    def find(self, *, limit: int | None = None, **filters: Unpack[Filters]) -> list[ListedGame]:
        """The headings of the games that pass the filters, the latest first."""
        answer = self._ask("find", limit=_ALL if limit is None else limit, **filter_fields(filters))
        return cast(list[ListedGame], answer["list"])

    def games(self, **filters: Unpack[Filters]) -> Iterator[Game]:
        """Gives those games whole, one by one, in the order in which they were added."""
        request = fields(**filter_fields(filters))
        return games_of(run(lambda signals: _native.read_library(self._path, request, signals)))

    def game(self, id: int) -> Game:
        """The game with an `id` that `find` gave."""
        return Game.from_dict(self._ask("game", id=id))

    def tree(self, after: Position = STARTING_FEN, *, notation: Notation | None = None,
             **filters: Unpack[Filters]) -> list[PlayedMove]:
        """The moves that were played in a position, the commonest first. With `player`, only that player's own."""
        chosen = filter_fields(filters)
        given = chosen.pop("position", None)
        position = fields_of(after if given is None else given)
        return cast(list[PlayedMove], self._ask("tree", **position, notation=notation, **chosen)["moves"])

    def players(self, search: str = "", *, limit: int | None = None) -> list[Player]:
        """Those who have this text in their name, with the most games first."""
        answer = self._ask("players", search=search, limit=_ALL if limit is None else limit)
        return cast(list[Player], answer["players"])

    def remove(self, id: int) -> bool:
        """Takes a game out for good, and says whether it was there."""
        return bool(self._ask("remove", id=id)["removed"])

    def __repr__(self) -> str:
        return f"Library({os.fsdecode(self._path)!r})"
