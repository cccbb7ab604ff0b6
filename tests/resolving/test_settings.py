"""Whose settings choose the index."""

import os

import pytest

from envdoctor.errors import InputError
from envdoctor.index.settings import read_settings


@pytest.fixture(autouse=True)
def config(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    for variable, name in (("PIP_CONFIG_FILE", "pip.conf"), ("UV_CONFIG_FILE", "uv.toml")):
        monkeypatch.setenv(variable, str(tmp_path / name))
        (tmp_path / name).touch()
    return tmp_path


def test_the_order_of_precedence(config, monkeypatch):
    (config / "pip.conf").write_text(
        "[global]\nindex-url = https://a.example\n[install]\nindex_url = https://b.example/%41"
    )
    assert read_settings().main_index == "https://b.example/%41"
    (config / "uv.toml").write_text('[[index]]\nurl = "https://c.example"\ndefault = true')
    assert read_settings().main_index == "https://c.example"
    monkeypatch.setenv("PIP_INDEX_URL", "https://d.example")
    assert read_settings().main_index == "https://d.example"
    assert read_settings("https://e.example").main_index == "https://e.example"


def test_uvs_named_indexes(config, monkeypatch):
    (config / "uv.toml").write_text(
        '[[index]]\nname = "our-own"\nurl = "https://a.example"\n'
        '[[index]]\nurl = "https://b.example"\nexplicit = true'
    )
    monkeypatch.setenv("UV_INDEX_OUR_OWN_USERNAME", "me")
    monkeypatch.setenv("UV_INDEX_OUR_OWN_PASSWORD", "p@ss")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "https://c.example")
    settings = read_settings()
    assert settings.extra_indexes == ("https://me:p%40ss@a.example", "https://c.example")
    assert settings.first_match


def test_a_broken_pip_file_is_named_but_not_quoted(config):
    (config / "pip.conf").write_text("index-url = https://me:hunter2@a.example")
    with pytest.raises(InputError, match=r"pip\.conf: not a valid") as raised:
        read_settings()
    assert "hunter2" not in str(raised.value)
