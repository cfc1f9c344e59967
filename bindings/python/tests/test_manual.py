import inspect
import re
import shutil

import chuhe
import pytest
from support import ROOT


def test_the_examples_run_and_print_what_their_comments_say(capsys: pytest.CaptureFixture[str]) -> None:
    shutil.copytree(ROOT / "examples", "examples")
    page = (ROOT / "docs/python.md").read_text("utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert blocks
    names: dict[str, object] = {}
    for block in blocks:
        exec(block, names)
        printed = capsys.readouterr().out.splitlines()
        for promised in re.findall(r"print\(.*\) +# (.*)", block):
            assert promised in printed


def test_every_public_function_has_a_docstring() -> None:
    classes = [each for each in map(vars(chuhe).get, chuhe.__all__) if isinstance(each, type)]
    for owner in (chuhe, *classes):
        for name, member in vars(owner).items():
            if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
                assert member.__doc__, name
