"""One failure, as each tool and each accident of copying presents it."""

# ruff: noqa: E501 - the lines of logs are kept whole

import gzip
import os
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from envdoctor.explain.lines import clean_lines
from envdoctor.explain.log import Log, read_log
from envdoctor.explain.stream import Block
from tests.explain.helpers import details, first

SITE = "/opt/app/env/lib/python3.10/site-packages"
MESSAGE = "ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/opt/app/env/werkzeug/urls.py)"
PLAIN = f"""Traceback (most recent call last):
  File "/opt/app/main.py", line 1, in <module>
    import flask
  File "{SITE}/flask/app.py", line 30, in <module>
    from werkzeug.urls import url_quote
{MESSAGE}
"""
OTHER = (
    'Traceback (most recent call last):\n  File "/opt/app/job.py", line 9, in run\n    go()\nKeyError: 3\n'
)


def prefixed(prefix, text=PLAIN):
    return "".join(f"{prefix}{line}\n" for line in text.splitlines())


def interleaved(*texts):
    return "".join(
        line for lines in zip(*(text.splitlines(True) for text in texts), strict=False) for line in lines
    )


FORMS = {
    "plain": PLAIN,
    "crlf": PLAIN.replace("\n", "\r\n"),
    "github": prefixed("2025-03-01T10:00:00.1234567Z "),
    "gh run view": prefixed("test (3.10)\tRun tests\t2025-03-01T10:00:00.1234567Z "),
    "jenkins": prefixed("[2025-03-01T10:00:00.123Z] "),
    "compose": prefixed("web-1  | "),
    "docker build": prefixed("#12 3.456 "),
    "journal": prefixed("Mar 01 10:00:00 box gunicorn[812]: "),
    "logger": prefixed("ERROR 03-01 10:00:00 [core.py:387] "),
    "ray": prefixed("(Trainer pid=812, ip=10.0.0.2) "),
    "colour": PLAIN.replace("ImportError", "\x1b[1;35mImportError\x1b[0m").replace('"/', '\x1b[35m"/'),
    "progress": "\r 10%|█  | 1/10 [00:01<00:09]\r 20%|██ | 2/10 [00:02<00:08]" + PLAIN,
    "wrapped": "".join(f"{line[at : at + 50]}\n" for line in PLAIN.splitlines() for at in range(0, len(line), 50)),
    "windows": PLAIN.replace(SITE, r"C:\app\env\Lib\site-packages").replace("/flask/", "\\flask\\"),
    "ranks": interleaved(prefixed("[rank0]: "), prefixed("[rank1]: ", OTHER + "done\ndone\n")),
    "group": "  + Exception Group Traceback (most recent call last):\n"
    '  |   File "/opt/app/main.py", line 4, in <module>\n'
    "  | ExceptionGroup: tasks failed (1 sub-exception)\n"
    "  +-+---------------- 1 ----------------\n" + prefixed("    | ") + "    +------------------------------------\n",
    "pytest short": f"____ ERROR collecting test_a.py ____\ntest_a.py:1: in <module>\n    import flask\n"
    f"{SITE}/flask/app.py:30: in <module>\n    from werkzeug.urls import url_quote\nE   {MESSAGE}\n",
    "pytest long": "____ test_a ____\n    def test_a():\n>       import flask\n\ntest_a.py:2: \n_ _ _ _ _ _\n\n"
    f">   from werkzeug.urls import url_quote\nE   {MESSAGE}\n\n{SITE}/flask/app.py:30: ImportError\n",
    "jupyter": "ImportError                Traceback (most recent call last)\nCell In[1], line 1\n----> 1 import flask\n\n"
    f"File {SITE}/flask/app.py:30\n     29 import os\n---> 30 from werkzeug.urls import url_quote\n\n{MESSAGE}\n",
    "colab": "ImportError                Traceback (most recent call last)\n<ipython-input-1-ab> in <module>\n"
    f"----> 1 import flask\n\n{SITE}/flask/app.py in <module>\n---> 30 from werkzeug.urls import url_quote\n\n{MESSAGE}\n",
    "rich": "╭──── Traceback (most recent call last) ────╮\n│ /opt/app/main.py:1 in <module>            │\n│   │\n"
    f"│ {SITE} │\n│ /flask/app.py:30 in   │\n│ <module>   │\n│   │\n│ ❱ 30 from werkzeug.urls import url_quote │\n"
    f"╰───────────────────────────────────────────╯\n{MESSAGE}\n",
}  # fmt: skip


def parsed(text):
    return Log("log", clean_lines([Block(0, 1, text)]))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_failure(form):
    (failure,) = [each for each in parsed(FORMS[form]).failures if each.kind == "ImportError"]
    assert failure.headline == MESSAGE
    assert len(failure.frames) == 2
    assert failure.frames[-1].installed_path == "flask/app.py"
    assert failure.frames[-1].source == "from werkzeug.urls import url_quote"


def test_chained_exceptions_share_a_chain():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    alone, cause, effect = parsed(OTHER + PLAIN + link + OTHER).failures
    assert alone.chain != cause.chain == effect.chain


def test_a_dump_keeps_the_thread_that_crashed_outermost_first():
    (dump,) = read_log(os.path.join(os.path.dirname(__file__), "logs", "lhotse.log")).failures
    functions = [frame.function for frame in dump.frames]
    assert functions == ["train_one_epoch", "__iter__", "streaming_shuffle", "from_dict"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "latin-1"])
def test_a_saved_log_in_any_encoding(envdoctor, project, encoding):
    (project / "run.log").write_bytes(("café\n" + PLAIN).encode(encoding))
    finding = first(envdoctor("explain", "run.log", "--offline", "--format", "json"))
    assert finding["id"] == "flask-werkzeug-3"
    assert details(finding)["Log line 7"] == MESSAGE


@pytest.mark.parametrize("name", ["missing.log", "run.log.gz", "."])
def test_what_is_no_log_is_refused(envdoctor, project, name):
    (project / "run.log.gz").write_bytes(gzip.compress((PLAIN * 9).encode(), mtime=0))
    result = envdoctor("explain", name)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"envdoctor: {name}: ")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_with_no_writer_is_an_empty_log(envdoctor, project):
    os.mkfifo(project / "pipe")
    assert "shows no failure" in envdoctor("explain", "pipe", "--offline").stdout


def test_a_long_log_is_streamed_and_its_middle_is_kept(tmp_path):
    steps = "".join(
        f"step {step}: loss {step / 7:.4f}, {'the usual words ' * 10}\n" for step in range(150_000)
    )
    (tmp_path / "long.log").write_text(steps + "| training on 4 GPUs\n" + steps + PLAIN + steps)
    tracemalloc.start()
    log = read_log(str(tmp_path / "long.log"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(steps) / 2
    assert log.search("training on 4").number == 150_001
    assert [(each.number, len(each.frames)) for each in log.failures] == [(300_007, 2)]


PIECES = [line for text in FORMS.values() for line in text.splitlines(True)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([*PIECES, "Fatal Python error: Aborted\n", "Stack (most recent call first):\n"])
        | st.text()
    )
)
def test_any_jumble_is_read_and_points_at_real_lines(pieces):
    text = "".join(pieces)
    log = parsed(text)
    for failure in log.failures:
        assert 1 <= failure.first <= failure.number <= failure.last <= text.count("\n") + 1
        assert log.line(failure.number).number == failure.number
