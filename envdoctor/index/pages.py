"""Reading the files that an index lists, from JSON, HTML or a folder."""

import json
import os
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from envdoctor.index.releases import File
from envdoctor.index.transport import IndexUnavailable, Transport, origin_of, without_login
from envdoctor.text import read_text

MAX_PAGE_BYTES = 128 * 2**20
ACCEPT = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"


def local_path(url: str) -> str | None:
    if not url.startswith("file:"):
        return None
    from urllib.request import url2pathname

    return url2pathname(urlsplit(url).path)


def read_local_page(path: str) -> list[File]:
    page = Path(path, "index.html") if os.path.isdir(path) else Path(path)
    if page.is_file():
        return _from_html(read_text(page).content, page.as_uri())
    return [File(entry.name, entry.as_uri()) for entry in sorted(Path(path).glob("*"))]


def read_remote_page(url: str, transport: Transport, *, optional: bool) -> list[File]:
    """No files when the index lacks the name. Some extra indexes say that with a 403."""
    response = transport.get(url, {"Accept": ACCEPT}, MAX_PAGE_BYTES)
    if response.status == 403 and not optional:
        raise IndexUnavailable(f"the index at {origin_of(url)} refuses access (HTTP 403)")
    if response.status != 200:
        return []
    base = without_login(response.url)
    try:
        if "json" in response.headers.get("content-type", ""):
            files = [_from_json(entry, base) for entry in json.loads(response.body)["files"]]
        else:
            files = _from_html(response.body.decode(errors="replace"), base)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise IndexUnavailable(f"the index at {origin_of(url)} sent a page that cannot be read") from None
    return [file for file in files if file.url.startswith(("https://", "http://"))]


def _absolute(link: str, base: str) -> str:
    link = link.partition("#")[0]
    return link if link.startswith("https://") else urljoin(base, link)


def _from_json(entry: dict[str, Any], base: str) -> File:
    return File(
        str(entry["filename"]),
        _absolute(entry["url"], base),
        str(entry.get("requires-python") or ""),
        bool(entry.get("yanked")),
        str(entry.get("upload-time") or ""),
        int(entry.get("size") or 0),
        bool(entry.get("core-metadata") or entry.get("dist-info-metadata")),
    )


def _from_html(text: str, base: str) -> list[File]:
    parser = _Anchors(base)
    parser.feed(text)
    return parser.files


class _Anchors(HTMLParser):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.base = base
        self.files: list[File] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        if tag == "base" and "href" in values:
            self.base = urljoin(self.base, values["href"])
        elif tag == "a" and "href" in values:
            self.files.append(self._file(values))

    def _file(self, values: dict[str, str]) -> File:
        url = _absolute(values["href"], self.base)
        return File(
            unquote(url.partition("?")[0].rpartition("/")[2]),
            url,
            values.get("data-requires-python", ""),
            "data-yanked" in values,
            values.get("data-upload-time", ""),
            has_metadata="data-core-metadata" in values or "data-dist-info-metadata" in values,
        )
