import json
import shlex
import sys
from types import SimpleNamespace

import pytest

from tableref import installing

GIT = {"url": "https://example.invalid/r.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.skipif(sys.platform == "win32", reason="the paths and the quoting are those of POSIX")
@pytest.mark.parametrize(
    ("origin", "has_pip", "end"),
    [
        (
            {"url": "file:///my%20games", "dir_info": {"editable": True}},
            True,
            ["--editable", "/my games[train]"],
        ),
        ({"url": "file:///tmp/t.whl", "archive_info": {}}, False, [":all:", "/tmp/t.whl[train]"]),
        (GIT, True, [":all:", "table-referee[train] @ git+https://example.invalid/r.git@abc"]),
    ],
)
def test_the_command_names_this_python_and_where_this_copy_came_from(monkeypatch, origin, has_pip, end):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(installing.metadata, "distribution", lambda _: installed)
    monkeypatch.setattr(installing, "find_spec", lambda _: has_pip)
    words = shlex.split(installing.install_command("train"))
    assert (words[0], sys.executable in words, words[-2:]) == (sys.executable if has_pip else "uv", True, end)
