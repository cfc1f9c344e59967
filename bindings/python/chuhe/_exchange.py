"""Python's values in the forms that the native module takes."""

import functools
import json
import operator
import os
import reprlib
from collections.abc import Iterable
from typing import Literal

from . import _native
from ._errors import Error

Notation = Literal["iccs", "wxf", "chinese", "traditional"]
RuleSet = Literal["asian", "chinese", "checks-only"]
Path = str | os.PathLike[str]


def set_language(language: Literal["en", "zh"]) -> None:
    """Chooses the language of all messages and descriptions, and with it the usual notation. At first it is "en"."""
    if language not in ("en", "zh"):
        raise Error(say(f"the language should be en or zh, not {language!r}", f"语言应为 en 或 zh，而不是 {language!r}"))
    _native.set_language(language)


def say(english: str, chinese: str) -> str:
    return chinese if _native.is_chinese() else english


def wrong_type(wanted: str, given: object) -> TypeError:
    shown = reprlib.repr(given)
    return TypeError(say(f"expected {wanted}, not {shown}", f"应为 {wanted}，而不是 {shown}"))


def text(given: str) -> str:
    if not isinstance(given, str):
        raise wrong_type("str", given)
    return given


def check_pickle(version: object, known: int) -> None:
    if version != known:
        raise Error(say("this was pickled by a later version of chuhe", "这是由更新版本的 chuhe 保存的"))


def fields(**given: object) -> str:
    """A request's JSON. As on the command line, moves in English are written in ICCS unless it says otherwise."""
    usual = {"lang": say("en", "zh"), "notation": say("iccs", "chinese")}
    chosen = usual | {name: value for name, value in given.items() if value is not None}
    written = json.dumps(chosen, ensure_ascii=False, allow_nan=False, default=operator.index)
    written.encode()  # half of a surrogate pair raises a ValueError here
    return written


def file_name(path: Path) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error(say(f"the path {path!r} has a zero byte in it", f"路径 {path!r} 里有零字节"))
    return name


def file_names(paths: Path | Iterable[Path]) -> list[bytes]:
    return [file_name(paths)] if isinstance(paths, (str, bytes, os.PathLike)) else list(map(file_name, paths))


@functools.cache
def notation_named(notation: Notation) -> _native.Notation:
    return _native.read_notation(fields(notation=notation))


@functools.cache
def rules_named(rules: RuleSet | None, move_limit: int | None) -> _native.Rules:
    return _native.read_rules(fields(rules=rules, move_limit=move_limit))
