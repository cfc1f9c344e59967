from collections.abc import Iterator
from pathlib import Path

import chuhe
import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """No test meets the user's library or tables, or another test's files or language."""
    monkeypatch.setenv("CHUHE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    yield
    chuhe.set_language("en")
