"""Fetching URLs with bounded patience, and with credentials only for the host that they belong to."""

import contextlib
import netrc
import os
import ssl
import threading
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote, urlsplit

from envdoctor import __version__
from envdoctor.errors import EnvdoctorError
from envdoctor.index.settings import Settings

if TYPE_CHECKING:
    import httpx

CONNECT_SECONDS = 5
SILENCE_SECONDS = 15.0
SLOWEST_BYTES_PER_SECOND = 20_000
PAUSES_SECONDS = (0.2, 0.8)
LONGEST_PAUSE_SECONDS = 3
PASSING_FAULTS = (408, 429, 500, 502, 503, 504)


class IndexUnavailable(EnvdoctorError):
    """An index could not be asked. The message names its host, and never its credentials."""


class Response(NamedTuple):
    status: int
    url: str  # after redirects
    headers: Mapping[str, str]
    body: bytes


class _TryAgain(Exception):
    def __init__(self, cause: str, pause: float = 0) -> None:
        self.cause, self.pause = cause, min(pause, LONGEST_PAUSE_SECONDS)


def origin_of(url: str) -> str:
    """All that is shown of a URL, since tokens also travel in paths and queries."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}"


def without_login(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl() if "@" in parts.netloc else url


class Transport:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clients: dict[bool, httpx.Client] = {}
        self._failures: dict[str, str] = {}
        self._lock = threading.Lock()

    def get(self, url: str, headers: Mapping[str, str], limit: int) -> Response:
        """A success, or a 403, 404, 410 or 416. The body is cut soon after `limit` bytes."""
        origin, pauses = origin_of(url), list(PAUSES_SECONDS)
        while origin not in self._failures:  # a host that failed once is not waited for again
            try:
                return self._get_once(url, headers, limit)
            except _TryAgain as fault:
                if pauses:
                    time.sleep(max(pauses.pop(0), fault.pause))
                else:
                    self._failures[origin] = fault.cause
            except IndexUnavailable as error:
                self._failures[origin] = str(error)
        raise IndexUnavailable(f"the index at {origin} {self._failures[origin]}")

    def _get_once(self, url: str, headers: Mapping[str, str], limit: int) -> Response:
        import httpx

        try:
            request = self._client(url).stream(
                "GET", without_login(url), headers=headers, auth=self._credentials(url)
            )
            with request as response:
                _raise_for_status(response)
                body = _read(response, limit)
                return Response(response.status_code, str(response.url), response.headers, body)
        except httpx.TimeoutException:
            raise IndexUnavailable("does not answer in time") from None
        except httpx.ConnectError as error:
            raise _TryAgain(f"cannot be reached ({error})") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _TryAgain(f"gave no usable answer ({type(error).__name__})") from None

    def _credentials(self, url: str) -> tuple[str, str] | None:
        settings = self._settings
        for known in (url, settings.main_index, *settings.extra_indexes, *settings.find_links):
            parts = urlsplit(known)
            if "@" in parts.netloc and origin_of(known) == origin_of(url):
                return unquote(parts.username or ""), unquote(parts.password or "")
        with contextlib.suppress(OSError, netrc.NetrcParseError):
            if entry := netrc.netrc(os.environ.get("NETRC")).hosts.get(urlsplit(url).hostname or ""):
                return entry[0], entry[2] or ""
        return None

    def _client(self, url: str) -> "httpx.Client":
        names = (urlsplit(url).hostname, origin_of(url), origin_of(url).partition("://")[2])
        verified = not any(name in self._settings.insecure_hosts for name in names)
        with self._lock:
            if verified not in self._clients:
                self._clients[verified] = _new_client(self._settings, verified)
            return self._clients[verified]


def _new_client(settings: Settings, verified: bool) -> "httpx.Client":
    import httpx

    try:
        return httpx.Client(
            verify=_tls_context(settings) if verified else False,
            proxy=settings.proxy or None,
            follow_redirects=True,
            timeout=httpx.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS, pool=None),
            headers={"User-Agent": f"envdoctor/{__version__}"},
        )
    except (OSError, ValueError, ImportError, httpx.InvalidURL):
        raise IndexUnavailable("cannot be reached with the configured proxy and certificates") from None


def _tls_context(settings: Settings) -> ssl.SSLContext:
    import httpx

    context = httpx.create_ssl_context()
    context.load_default_certs()
    if os.path.isdir(settings.certificates):
        context.load_verify_locations(capath=settings.certificates)
    elif settings.certificates:
        context.load_verify_locations(settings.certificates)
    if settings.client_certificate:
        context.load_cert_chain(settings.client_certificate)
    return context


def _raise_for_status(response: "httpx.Response") -> None:
    status = response.status_code
    if status in PASSING_FAULTS:
        wait = response.headers.get("retry-after", "")
        cause = "limits requests (HTTP 429)" if status == 429 else f"is failing (HTTP {status})"
        raise _TryAgain(cause, int(wait) if wait.isdecimal() else 0)
    if status in (401, 407):
        raise IndexUnavailable(f"wants valid credentials (HTTP {status})")
    if status not in (200, 206, 403, 404, 410, 416):
        raise IndexUnavailable(f"answered HTTP {status}")


def _read(response: "httpx.Response", limit: int) -> bytes:
    body, start = bytearray(), time.monotonic()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > limit:
            break
        if time.monotonic() - start > SILENCE_SECONDS + len(body) / SLOWEST_BYTES_PER_SECOND:
            raise IndexUnavailable("is too slow")
    return bytes(body)
