"""The index client, against servers on the loopback address."""

import base64
import random
import threading

import pytest

from envdoctor.index import client, transport
from envdoctor.index.client import Index, IndexUnavailable
from envdoctor.index.releases import File, group_releases
from envdoctor.index.settings import Settings
from envdoctor.model import Target
from tests.wheels import build_wheel

HTML = {"Content-Type": "text/html"}
PAGE = b'<a href="lib-1.0-py3-none-any.whl">lib</a>'


@pytest.fixture(autouse=True)
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr(transport, "PAUSES_SECONDS", (0, 0))
    monkeypatch.setenv("ENVDOCTOR_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))


def versions(index, name="lib"):
    return [release.version for release in index.releases(name)]


def test_releases_come_in_version_order_with_their_facts(index):
    index.add("lib", "1.10", uploaded="2021-02-03", requires_python=">=3.9")
    index.add("lib", "1.9", yanked=True)
    old, new = Index(Settings(index.url)).releases("LIB")
    assert (old.version, old.yanked, new.version, new.yanked) == ("1.9", True, "1.10", False)
    assert new.uploaded.startswith("2021-02-03")
    assert new.supports(Target("3.9")) and not new.supports(Target("3.8"))


@pytest.mark.parametrize(
    ("tag", "target", "fits"),
    [
        ("cp37-cp37m-manylinux1_x86_64", Target("3.7"), True),
        ("cp37-cp37m-manylinux1_x86_64", Target("3.8"), False),
        ("cp38-abi3-manylinux_2_28_x86_64", Target("3.13"), True),
        ("cp313-cp313t-manylinux_2_28_x86_64", Target("3.13"), False),
        ("cp311-cp311-musllinux_1_2_x86_64", Target("3.11"), False),
        ("cp311-cp311-macosx_10_9_universal2", Target("3.11", "darwin", "arm64"), True),
        ("cp311-cp311-macosx_10_9_x86_64", Target("3.11", "darwin", "arm64"), False),
        ("py3-none-win_amd64", Target("3.11", "win32", "AMD64"), True),
        ("py2-none-any", Target("3.11"), False),
        ("py2.py3-none-any", Target("3.6"), True),
    ],
)
def test_wheel_tags(tag, target, fits):
    (release,) = group_releases("lib", [File(f"lib-1-{tag}.whl", "")])
    assert release.supports(target) is fits


def test_only_this_projects_wheels_and_sources_count():
    names = [
        "my-lib-2to3-1.0.tar.gz",
        "My_Lib-2.0.zip",
        "my_lib-3.0-py3.6.egg",
        "my-lib-x.tar.gz",
        "my.lib-4.0-1.tar.gz",
    ]
    assert [each.version for each in group_releases("my-lib", [File(name, "") for name in names])] == [
        "2.0",
        "4.0.post1",
    ]


def test_an_html_index_without_ranges(serve, tmp_path):
    wheel = build_wheel(tmp_path, "lib", "1.0", requires=["core>=2"])
    page = f'<a href="../../{wheel.name}#sha256=0" data-requires-python="&gt;=3.9" data-yanked>x</a><a href="file:///lib-9.tar.gz">'
    server = serve(
        lambda request: (200, HTML, wheel.read_bytes() if ".whl" in request.path else page.encode())
    )
    index = Index(Settings(server.url))
    (release,) = index.releases("lib")
    assert release.yanked and release.files[0].requires_python == ">=3.9"
    assert index.metadata("lib", "1.0").requires == ("core>=2",)
    assert [path for path, _ in server.seen] == ["/simple/lib/", f"/{wheel.name}"]


def test_a_large_wheel_is_read_in_pieces(index, monkeypatch):
    noise = random.Random(0).randbytes(3 * 2**20)
    index.add("lib", "1", {"lib/a.py": "A = 1", "lib/big.so": noise})
    fetched, read = [], transport._read
    monkeypatch.setattr(
        transport, "_read", lambda *arguments: fetched.append(read(*arguments)) or fetched[-1]
    )
    opened = Index(Settings(index.url))
    wheel = opened.open_wheel(opened.releases("lib")[0].files[0])
    assert wheel.read("lib/a.py") == b"A = 1"
    assert sum(map(len, fetched)) < 2**19
    assert wheel.read("lib/big.so") == noise


def test_listings_are_kept_for_a_short_while(index, monkeypatch):
    index.add("lib", "1")
    assert versions(Index(Settings(index.url))) == ["1"]
    index.add("lib", "2")
    assert versions(Index(Settings(index.url))) == ["1"]
    monkeypatch.setattr(client, "LISTING_LIFE_SECONDS", 0)
    assert versions(Index(Settings(index.url))) == ["1", "2"]


def test_pip_merges_indexes_and_uv_takes_the_first(index, serve, tmp_path):
    index.add("lib", "2")
    extra = serve(lambda _: (200, HTML, PAGE)).url
    links = build_wheel(tmp_path / "links", "lib", "3").parent.as_uri()
    assert versions(Index(Settings(index.url, (extra,), (links,)))) == ["1.0", "2", "3"]
    assert versions(Index(Settings(index.url, (extra,), first_match=True))) == ["1.0"]


@pytest.mark.parametrize(("status", "tries"), [(500, 3), (503, 3), (429, 3), (401, 1), (403, 1)])
def test_a_refusal_is_told_after_bounded_retries(serve, status, tries):
    server = serve(lambda _: (status, {}, b""))
    with pytest.raises(IndexUnavailable) as raised:
        Index(Settings(f"http://me:hunter2@{server.host}/token123/simple")).releases("lib")
    assert f"http://{server.host} " in str(raised.value) and f"HTTP {status}" in str(raised.value)
    assert "hunter2" not in str(raised.value) and "token123" not in str(raised.value)
    assert len(server.seen) == tries


def test_a_passing_fault_is_retried(serve):
    answers = [(200, HTML, PAGE), (429, {}, b""), (500, {}, b"")]
    assert versions(Index(Settings(serve(lambda _: answers.pop()).url))) == ["1.0"]


def test_a_silent_index_is_waited_for_once(serve, monkeypatch):
    monkeypatch.setattr(transport, "SILENCE_SECONDS", 0.2)
    released = threading.Event()
    server = serve(lambda _: released.wait() and (200, HTML, PAGE))
    index = Index(Settings(server.url))
    for name in ("lib", "core"):
        with pytest.raises(IndexUnavailable, match="does not answer in time"):
            index.releases(name)
    released.set()
    assert len(server.seen) <= 1


@pytest.mark.parametrize("body", [b"<html>", b"{}", b'{"files": [1]}'])
def test_broken_json_is_a_message(serve, body):
    server = serve(lambda _: (200, {"Content-Type": "application/json"}, body))
    with pytest.raises(IndexUnavailable, match="cannot be read"):
        Index(Settings(server.url)).releases("lib")


@pytest.mark.parametrize("by_redirect", [True, False])
def test_credentials_stay_with_their_host(serve, tmp_path, by_redirect):
    wheel = build_wheel(tmp_path, "lib", "1.0", requires=["core"])
    files = serve(lambda _: (200, {}, wheel.read_bytes()))
    elsewhere = f"http://{files.host}/{wheel.name}"
    page = f'<a href="{wheel.name if by_redirect else elsewhere}">'.encode()
    home = serve(
        lambda request: (302, {"Location": elsewhere}, b"") if ".whl" in request.path else (200, HTML, page)
    )
    assert Index(Settings(f"http://me:p%40ss@{home.host}/simple")).metadata("lib", "1.0").requires == (
        "core",
    )
    assert {headers["Authorization"] for _, headers in home.seen} == {
        f"Basic {base64.b64encode(b'me:p@ss').decode()}"
    }
    assert [headers["Authorization"] for _, headers in files.seen] == [None]
    assert not any(
        b"p%40ss" in path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file()
    )


def test_netrc_gives_credentials(serve, tmp_path):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password secret\n")
    server = serve(lambda request: (200, HTML, PAGE) if request.headers["Authorization"] else (401, {}, b""))
    assert versions(Index(Settings(server.url))) == ["1.0"]
