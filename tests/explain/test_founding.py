"""Logs like those of the reports that the project started from."""

from pathlib import Path

import pytest

from tests.conftest import PYTHON_VERSION
from tests.explain.helpers import first


def log(name):
    return (
        (Path(__file__).parent / "logs" / f"{name}.log")
        .read_text(encoding="utf-8")
        .replace("X.Y", PYTHON_VERSION)
    )


def wrapped(text, width):
    return "\n".join(line[at : at + width] for line in text.splitlines() for at in range(0, len(line), width))


@pytest.fixture
def explain_with(explain, venv):
    def run(text, **versions):
        for name, version in versions.items():
            venv.add(name, version)
        return explain(text, "--python", venv.path, "--offline")

    return run


@pytest.mark.parametrize(
    ("version", "rule"), [("6.1.0", "verovio-kern-rest"), ("5.3.0", "verovio-worker-crashes")]
)
def test_a_worker_segfault_leads_to_verovio_which_the_log_never_names(explain_with, version, rule):
    result = explain_with(wrapped(log("verovio"), 72), verovio=version)
    assert list(result.findings) == [rule]
    assert first(result)["fixes"][0]["install"] == ["verovio==5.0.0"]


def test_the_pinned_verovio_is_not_blamed(explain_with):
    result = explain_with(log("verovio"), verovio="5.0.0")
    assert list(result.findings) == ["crash"]
    assert "PYTHONFAULTHANDLER" in first(result)["advice"]


def test_speech_recognition_on_several_gpus(explain_with):
    result = explain_with(log("fairseq-gpus"), fairseq="0.9.0")
    assert list(result.findings) == ["fairseq-speech-recognition-gpus"]
    assert first(result)["fixes"][0]["install"] == ["fairseq>=0.10"]


def test_speech_recognition_with_no_versions_known(explain):
    findings = explain(log("fairseq-gpus"), "--offline").findings
    assert set(findings) == {"multi-gpu-crash", "fairseq-speech-recognition-gpus"}
    assert "fairseq 0.10 or later" in findings["multi-gpu-crash"]["advice"]


@pytest.mark.parametrize(
    ("message", "advice"),
    [
        ("RuntimeError: CUDA out of memory. Tried to allocate 1.20 GiB", "--max-tokens"),
        ("ValueError: Cannot register task with duplicate class name (SpeechRecognitionTask)", "Rename one"),
    ],
)
def test_the_other_messages_of_that_thread(explain, message, advice):
    text = log("fairseq-gpus").replace("Exception: process 0 terminated with signal SIGSEGV", message)
    (finding,) = explain(text, "--offline").findings.values()
    assert advice in finding["advice"]
    assert finding["fixes"] == []


def test_speech_to_text_with_a_crashing_sentencepiece(explain_with):
    result = explain_with(
        log("fairseq-speech-to-text"), fairseq="0.10.2", torch="1.4.0", sentencepiece="0.1.94"
    )
    assert result.severities == {"torch-1-4-sentencepiece": "error"}
    assert [fix["install"] for fix in first(result)["fixes"]] == [["torch>=1.5"], ["sentencepiece==0.1.91"]]


def test_speech_to_text_from_a_pasted_freeze(explain):
    result = explain(
        log("fairseq-speech-to-text") + "fairseq==0.10.0\ntorch==1.4.0\nsentencepiece==0.1.91\n", "--offline"
    )
    assert result.severities == {"fairseq-speech-to-text-torch-1-4": "warning"}


@pytest.mark.parametrize("version", ["1.16.0", "1.24.1"])
def test_lhotse_gets_advice_and_no_upgrade(explain_with, version):
    result = explain_with(log("lhotse"), lhotse=version)
    assert list(result.findings) == ["lhotse-dataloader-abort"]
    assert first(result)["fixes"] == []
    assert "shuffle_buffer_size" in first(result)["advice"]
    assert "dmesg" in first(result)["advice"]


@pytest.mark.parametrize("ending", ["Killed", ""])
def test_calamari_is_told_not_to_preload(explain, ending):
    result = explain(log("calamari").replace("Killed", ending), "--offline")
    assert list(result.findings) == ["calamari-preload-out-of-memory"]
    assert "--train.preload False" in first(result)["advice"]
    assert first(result)["fixes"] == []


def test_the_same_storm_from_another_program(explain):
    text = log("calamari").partition("\n")[2]
    assert list(explain(text, "--offline").findings) == ["out-of-memory"]
    assert list(explain(text.replace("Killed", ""), "--offline").findings) == ["pool-parent-died"]
