"""Harmed installs, foreign binaries, and `--imports`."""

import shutil
import subprocess
import sys

import pytest

NUMPY_1_API = b"\0numpy.core._multiarray_umath\0_ARRAY_API\0module compiled against ABI version\0"


@pytest.fixture
def inspect(check):
    return lambda *flags: check("--python", ".venv", "--no-rules", *flags)


def test_distributions_that_overwrote_each_other(inspect, venv):
    venv.add("pytok", "2", {"tok/__init__.py": "a = 1", "tok/api.py": ""})
    venv.add("tok", "1", {"tok/__init__.py": "b = 1", "tok/jwk.py": ""})
    finding = inspect().findings["collision:pytok:tok"]
    assert finding["title"] == "tok overwrote files of pytok"
    assert (finding["fixes"][0]["remove"], finding["fixes"][0]["reinstall"]) == (["tok"], ["pytok==2"])
    venv.pip("uninstall", "tok")
    assert inspect().findings["gone:pytok"]["fixes"][0]["reinstall"] == ["pytok==2"]


def test_shared_namespace_files_and_stray_tests_are_fine(inspect, venv):
    for name in ("a", "b"):
        glue = f"# {name}\n__path__ = __import__('pkgutil').extend_path(__path__, __name__)"
        venv.add(
            f"ns-{name}", "1", {"ns/__init__.py": glue, f"ns/{name}.py": "", "tests/__init__.py": f"# {name}"}
        )
    assert not inspect().findings


def test_two_metadata_folders_for_one_name(inspect, venv):
    venv.add("lib", "1")
    shutil.copytree(venv.site / "lib-1.dist-info", venv.path / "kept")
    venv.add("lib", "2")
    shutil.move(venv.path / "kept", venv.site / "lib-1.dist-info")
    assert inspect().findings["duplicate:lib"]["packages"][0]["version"] == "2"


def test_a_hand_deletion_is_seen_without_the_cache(inspect, venv):
    venv.add("lib", "1", {"lib/__init__.py": "", "lib/part.py": ""})
    assert not inspect().findings
    (venv.site / "lib/part.py").unlink()
    assert inspect("--no-cache").severities == {"gone:lib": "warning"}


def test_a_script_named_after_the_package_it_imports(inspect, venv, project):
    venv.add("lib", "1")
    (project / "lib.py").write_text("x = 1\n")
    assert inspect().severities == {"shadow:lib": "note"}
    (project / "lib.py").write_text("import lib\n")
    assert inspect().severities == {"shadow:lib": "error"}


@pytest.mark.parametrize(
    ("numpy", "content", "expected"),
    [
        ("2.0", NUMPY_1_API, {"numpy-abi:lib": "error"}),
        ("1.26", NUMPY_1_API, {}),
        ("2.0", NUMPY_1_API + b"numpy._core._multiarray_umath", {}),
    ],
    ids=["built-for-1", "numpy-1", "built-for-2"],
)
def test_extensions_built_for_numpy_1(inspect, venv, project, numpy, content, expected):
    venv.add("numpy", numpy).add(
        "lib", "1", {"lib/__init__.py": "", "lib/_fast.so": content}, requires=["numpy"]
    )
    (project / "app.py").write_text("import lib\n")
    assert inspect().severities == expected


@pytest.mark.parametrize("tag", ["cp36-cp36m-any", "py3-none-solaris_2_11_sparc"])
def test_a_wheel_for_another_python_or_platform(inspect, venv, tag):
    venv.add("lib", "1", {"lib/__init__.py": "", "lib/_fast.so": b"x"})
    assert not inspect().findings
    (venv.site / "lib-1.dist-info/WHEEL").write_text(f"Tag: {tag}\n")
    assert list(inspect("--no-cache").findings) == ["foreign-wheel:lib"]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="needs g++ and ELF")
def test_a_symbol_that_the_sibling_library_lacks(inspect, venv, tmp_path):
    def compiled(name, code, *flags):
        command = ["g++", "-shared", "-fPIC", "-xc++", "-", "-o", name, *flags]
        subprocess.run(command, input=code.encode(), cwd=tmp_path, check=True)
        return (tmp_path / name).read_bytes()

    old = compiled("libcore.so", "namespace c10 { int size(int) { return 1; } }")
    user = compiled(
        "_C.so", "namespace c10 { int size(int); } int f() { return c10::size(1); }", "-L.", "-lcore"
    )
    new = compiled("libcore.so", "namespace c10 { int size(long) { return 1; } }")
    venv.add("vision", "1", {"vision/_C.so": user}, requires=["core"]).add(
        "core", "1", {"core/lib/libcore.so": old}
    )
    assert not inspect().findings
    venv.add("core", "2", {"core/lib/libcore.so": new})
    assert inspect().findings["symbols:vision:core"]["symptom"] == "_C.so: undefined symbol: _ZN3c104sizeEi"


def test_imports_reports_exceptions_and_signals(inspect, venv):
    venv.add("fine", "1").add("raises", "1", {"raises.py": "int('x')"}).add(
        "dies", "1", {"dies.py": "import os; os.abort()"}
    )
    assert not inspect().findings
    findings = inspect("--imports").findings
    assert set(findings) == {"import:raises", "import:dies"}
    assert findings["import:raises"]["symptom"].startswith("ValueError: invalid literal")
    assert sys.platform == "win32" or findings["import:dies"]["symptom"].startswith("Abort")
