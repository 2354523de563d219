import errno
import os
import sys

import pytest

from planner.catalog.errors import InputError
from planner.formats.saving import save_whole


def test_a_file_is_made_and_then_replaced(tmp_path):
    for data in (b"a longer first", b"second"):
        save_whole(tmp_path / "plan", data)
        assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("plan", data)]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "plan").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="Cannot save plan: No space left"):
        save_whole(tmp_path / "plan", b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("plan", b"old")]


@pytest.mark.parametrize("name", ["missing/plan", "."])
def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="Cannot save"):
        save_whole(tmp_path / name, b"new")


@pytest.mark.skipif(sys.platform != "linux", reason="Needs links, permissions and names that are not UTF-8.")
def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real = tmp_path / os.fsdecode(b"caf\xe9")
    real.touch(0o600)
    (tmp_path / "link").symlink_to(real)
    save_whole(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)
    assert (tmp_path / "link").is_symlink()
