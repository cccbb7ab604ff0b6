"""Where the user's pip and uv get packages from. No file of a project or an environment is read."""

import configparser
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from envdoctor import tomlfile
from envdoctor.errors import InputError
from envdoctor.text import read_text

TRUE = ("1", "true", "yes", "on")


class Settings(NamedTuple):
    """URLs may hold credentials, so none of this is ever printed."""

    main_index: str = ""  # empty for the public one
    extra_indexes: tuple[str, ...] = ()
    find_links: tuple[str, ...] = ()
    no_index: bool = False
    first_match: bool = False  # uv stops at the first index that has a name; pip merges them all
    certificates: str = ""
    client_certificate: str = ""
    insecure_hosts: tuple[str, ...] = ()
    proxy: str = ""


def read_settings(index_url: str = "") -> Settings:
    """The option comes before variables, variables before files, and uv's before pip's."""
    pip, uv = _pip_values(), _uv_values()
    uv_default, uv_extras = _uv_indexes(uv)
    chosen = index_url or _variable("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL") or uv_default
    strategy = _variable("UV_INDEX_STRATEGY") or uv.get("index-strategy", "first-index")
    links = [*_variable("UV_FIND_LINKS").split(","), *uv.get("find-links", ())]
    insecure = [*_variable("UV_INSECURE_HOST").split(), *uv.get("allow-insecure-host", ())]
    no_index = uv.get("no-index") or pip.get("no-index", "").lower() in TRUE
    return Settings(
        main_index=_as_url(_unnamed(chosen) or pip.get("index-url", "")),
        extra_indexes=_urls([*uv_extras, *pip.get("extra-index-url", "").split()]),
        find_links=_urls([*links, *pip.get("find-links", "").split()]),
        no_index=bool(no_index) and not index_url,
        first_match=bool(uv_extras) and strategy == "first-index",
        certificates=pip.get("cert") or _variable("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"),
        client_certificate=pip.get("client-cert") or _variable("SSL_CLIENT_CERT"),
        insecure_hosts=(*insecure, *pip.get("trusted-host", "").split()),
        proxy=pip.get("proxy", ""),
    )


def _variable(*names: str) -> str:
    return next(filter(None, map(os.environ.get, names)), "")


def _as_url(location: str) -> str:
    if not location or "://" in location:
        return location
    return Path(location).expanduser().absolute().as_uri()


def _urls(locations: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_as_url(location) for location in locations if location))


def _pip_values() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    for path in filter(os.path.isfile, _pip_files()):
        try:
            parser.read_string(read_text(path).content)
        except configparser.Error:  # its message quotes the line, which may hold a password
            raise InputError(path, "not a valid pip configuration file") from None
    sections = [parser.items(name) for name in ("global", "install") if parser.has_section(name)]
    sections.append([(key[4:], value) for key, value in os.environ.items() if key.startswith("PIP_")])
    return {key.lower().replace("_", "-"): value for items in sections for key, value in items if value}


def _pip_files() -> Iterator[str]:
    """In pip's order, in which a later file wins."""
    chosen = os.environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return
    name = "pip.ini" if os.name == "nt" else "pip.conf"
    yield from (os.path.join(folder, "pip", name) for folder in _system_folders())
    yield from ("/Library/Application Support/pip/pip.conf", "/etc/pip.conf")
    if not os.path.exists(chosen):
        yield os.path.expanduser(os.path.join("~", "pip" if os.name == "nt" else ".pip", name))
        yield os.path.join(_user_folder(), "pip", name)
        yield os.path.expanduser("~/Library/Application Support/pip/pip.conf")
    yield chosen


def _system_folders() -> list[str]:
    if os.name == "nt":
        return [_variable("PROGRAMDATA") or "C:\\ProgramData"]
    return (_variable("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)


def _user_folder() -> str:
    return _variable("APPDATA" if os.name == "nt" else "XDG_CONFIG_HOME") or os.path.expanduser("~/.config")


def _uv_files() -> list[str]:
    if chosen := _variable("UV_CONFIG_FILE"):
        return [chosen]
    if _variable("UV_NO_CONFIG").lower() in TRUE:
        return []
    return [os.path.join(folder, "uv", "uv.toml") for folder in ("/etc", *_system_folders(), _user_folder())]


def _uv_values() -> dict[str, Any]:
    values: dict[str, Any] = {}
    for path in filter(os.path.isfile, _uv_files()):
        table = tomlfile.loads(read_text(path).content, path)
        for key, value in (*table.items(), *table.get("pip", {}).items()):
            values[key] = [*value, *values.get(key, ())] if isinstance(value, list) else value
    return values


def _uv_indexes(values: dict[str, Any]) -> tuple[str, list[str]]:
    """The default index, and those that are searched before it."""
    tables = [table for table in values.get("index", ()) if not table.get("explicit")]
    urls = [(_signed(table.get("name", ""), table.get("url", "")), table.get("default")) for table in tables]
    default = next((url for url, is_default in urls if is_default), values.get("index-url", ""))
    listed = map(_unnamed, f"{_variable('UV_INDEX')} {_variable('UV_EXTRA_INDEX_URL')}".split())
    others = [url for url, is_default in urls if not is_default]
    return default, [*listed, *others, *values.get("extra-index-url", ())]


def _unnamed(entry: str) -> str:
    """uv's variables take `name=URL` too."""
    name, equals, url = entry.partition("=")
    return _signed(name, url) if equals and "/" not in name else entry


def _signed(name: str, url: str) -> str:
    """The URL of a named index, with the credentials that uv would take from its variables."""
    prefix = "UV_INDEX_" + "".join(letter if letter.isalnum() else "_" for letter in name.upper())
    user, password = (quote(_variable(f"{prefix}_{part}"), safe="") for part in ("USERNAME", "PASSWORD"))
    return url.replace("://", f"://{user}:{password}@", 1) if (user or password) and "@" not in url else url


def index_variables(settings: Settings) -> dict[str, str]:
    """uv does not read pip's settings. In a variable, a password stays out of the list of processes."""
    variables = {
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_DEFAULT_INDEX": settings.main_index,
        "UV_INDEX": " ".join(settings.extra_indexes),
        "UV_FIND_LINKS": ",".join(settings.find_links),
        "UV_INDEX_STRATEGY": "first-index" if settings.first_match else "unsafe-best-match",
        "UV_INSECURE_HOST": " ".join(settings.insecure_hosts),
        "SSL_CERT_FILE": settings.certificates,
        "SSL_CLIENT_CERT": settings.client_certificate,
        "ALL_PROXY": settings.proxy,
    }
    return {name: value for name, value in variables.items() if value}
