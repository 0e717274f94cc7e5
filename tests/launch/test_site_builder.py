"""`companion site`, as far as it can be judged without a browser."""

import json
import socket
from zipfile import ZipFile

import pytest

from companion.launch.site.build import build_site
from tests.support.fonts import font_folder
from tests.support.server import run


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_it_builds_the_same_site_each_time_and_opens_no_socket(tmp_path, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(socket, "socket", None)
        build_site(tmp_path / "one")
    done = run("site", tmp_path / "a folder" / "två")
    assert (done.returncode, done.stderr) == (0, "")
    site = contents(tmp_path / "one")
    assert site == contents(tmp_path / "a folder" / "två")
    assert {icon["src"] for icon in json.loads(site["manifest.json"])["icons"]} <= site.keys()
    with ZipFile(tmp_path / "one" / "app.zip") as app:
        assert {name.rpartition(".")[2] for name in app.namelist()} == {
            "py",
            "json",
            "mo",
            "toml",
            "bin",
        }


def test_building_again_removes_only_what_an_earlier_build_left(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "notes.txt"
    build_site(site)
    listed = json.loads((site / "build.json").read_bytes())
    listed["files"] |= {"old.js": {}, "../notes.txt": {}}
    (site / "build.json").write_text(json.dumps(listed))
    for path in (site / "old.js", site / "CNAME", outside):
        path.write_text("something")
    build_site(site)
    assert [path.exists() for path in (site / "old.js", site / "CNAME", outside)] == [
        False,
        True,
        True,
    ]


def test_only_noto_fonts_are_published_and_a_first_visit_fetches_none(tmp_path, monkeypatch):
    fonts = font_folder(tmp_path, "NotoColorEmoji.ttf", "NotoSansThai-Bold.ttf", "malgun.ttf")
    monkeypatch.setenv("COMPANION_FONTS_DIR", str(fonts))
    build_site(site := tmp_path / "site")
    assert contents(site / "fallback-fonts").keys() == {"index.json", "NotoColorEmoji.ttf"}
    assert not any(
        "Noto" in name for name in json.loads((site / "build.json").read_bytes())["files"]
    )
    build_site(site)
    (fonts / "NotoColorEmoji.ttf").unlink()
    build_site(site)
    assert contents(site / "fallback-fonts") == {"index.json": b"{}"}


@pytest.mark.parametrize("name", ["index.html", "build.json"])
def test_somebody_elses_file_is_not_overwritten(tmp_path, name):
    (tmp_path / name).write_text('{"files": ["index.html"]}')
    done = run("site", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"has a {name} of its own" in done.stderr
    assert contents(tmp_path) == {name: b'{"files": ["index.html"]}'}


def test_a_file_in_the_folders_place_is_named(tmp_path):
    (file := tmp_path / "site").write_text("mine")
    done = run("site", file)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert str(file) in done.stderr
