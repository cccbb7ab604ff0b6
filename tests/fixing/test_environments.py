import json
import shlex

from tests.fixing.conftest import tool_files


def freeze(venv):
    return venv.pip("freeze").split()


def files_in(venv):
    return {path: path.read_bytes() for path in venv.site.rglob("*") if path.is_file()}


def test_apply_repairs_an_environment_without_pip_and_the_undo_works(world, broken):
    report = world.fix("--python", broken.path, "--apply", "--format", "json").report
    assert (report["applied"], report["ok"]) == (True, True)
    assert freeze(broken) == ["tool==2.1", "web==1.1"] and broken.run("import web").returncode == 0
    broken.pip("install", *shlex.split(report["undo"])[5:])
    assert freeze(broken) == ["tool==3.0", "web==1.1"]


def test_without_apply_the_plan_is_only_printed(world, broken):
    result = world.fix("--python", broken.path)
    assert result.returncode == 1 and "tool==2.1" in result.stdout
    assert freeze(broken) == ["tool==3.0", "web==1.1"]


def test_to_writes_the_patched_freeze(world, broken):
    assert world.fix("--python", broken.path, "--to", "pins.txt").returncode == 0
    assert world.read("pins.txt") == "tool==2.1\nweb==1.1\n"


def test_the_file_and_its_environment_get_the_same_fix(world, broken):
    world.write("web==1.1\n")
    assert world.fix("--apply").returncode == 0
    assert "tool<3" in world.read() and freeze(broken) == ["tool==2.1", "web==1.1"]


def test_a_failed_download_changes_nothing(world, broken):
    world.index.add(
        "tool",
        "2.2",
        {"tool/__init__.py": "def quote(): pass", "x.dist-info/METADATA": ""},
        uploaded="2022-08-01",
    )
    before = files_in(broken)
    result = world.fix("--python", broken.path, "--apply")
    assert result.returncode == 1 and "nothing was changed" in result.stdout
    assert files_in(broken) == before


def test_a_failed_install_is_rolled_back(world, broken):
    world.index.add("tool", "2.2", {**tool_files("2.2"), "blocked/data.py": ""}, uploaded="2022-08-01")
    (broken.site / "blocked").write_text("a file where the wheel needs a folder")
    before = files_in(broken)
    result = world.fix("--python", broken.path, "--apply")
    assert result.returncode == 1 and "rolled back" in result.stdout
    assert files_in(broken) == before


def test_a_private_package_and_an_old_conflict_neither_block_nor_reach_the_index(world, broken):
    broken.add("private", "1.0", requires=["web>=9"])
    result = world.fix("--python", broken.path, "--apply", "--only", "web-tool-3")
    assert "tool==2.1" in freeze(broken) and "conflict:private:web" in result.stdout
    assert not [path for path in world.index.requests if "private" in path]


def test_what_could_not_be_put_back_is_not_replaced(world, broken):
    broken.add("tool", "3.0+cu118", tool_files("3.0"))
    assert world.fix("--python", broken.path, "--apply").returncode == 0
    assert "web==2.0" in freeze(broken) and (broken.site / "tool-3.0+cu118.dist-info").is_dir()


def test_missing_dependencies_and_conflicts_are_repaired(world, venv):
    world.index.add("strict", "1.0", requires=["tool<2.1", "small"])
    world.index.add("small", "1.0")
    venv.pip("install", "--no-deps", "strict", "tool==3.0")
    assert world.fix("--python", venv.path, "--apply").returncode == 0
    assert freeze(venv) == ["small==1.0", "strict==1.0", "tool==2.0"]


def test_of_two_that_share_files_one_goes_and_the_other_is_reinstalled(world, venv):
    world.rule("eyes", exclusive=["eye-full", "eye-lite"])
    for name in ("eye-full", "eye-lite"):
        world.index.add(name, "1.0", {"eye/__init__.py": f"kind = {name!r}"})
        venv.pip("install", name)
    assert world.fix("--python", venv.path, "--apply").returncode == 0
    assert (
        freeze(venv) == ["eye-full==1.0"] and venv.run("import eye; print(eye.kind)").stdout == "eye-full\n"
    )


def test_conda_is_left_to_move_its_own_packages(world, broken):
    (broken.path / "conda-meta").mkdir()
    for name, version in (("tool", "3.0"), ("web", "1.1")):
        info = broken.site / f"{name}-{version}.dist-info"
        (info / "INSTALLER").write_text("conda\n")
        record = {
            "name": f"py{name}",
            "version": version,
            "files": [(info / "METADATA").relative_to(broken.path).as_posix()],
        }
        (broken.path / "conda-meta" / f"py{name}-{version}-0.json").write_text(json.dumps(record))
    result = world.fix("--python", broken.path, "--apply", "--format", "json")
    assert result.returncode == 1 and result.report["next"][0].endswith("pytool==2.1")
    assert (broken.site / "tool-3.0.dist-info").is_dir()


def test_apply_needs_an_environment(world):
    assert world.fixed("web==1.1\n", "--apply", status=2) == "web==1.1\n"
    assert "--python" in world.result.stderr


def test_a_broken_link_is_cured_without_a_rule(world, broken):
    assert world.fix("--python", broken.path, "--apply", "--no-rules").returncode == 0
    assert freeze(broken) == ["tool==2.1", "web==1.1"]


def test_a_fix_does_not_trade_one_broken_link_for_the_next(world, broken):
    world.index.add("other", "1.0", {"other/__init__.py": "from tool import modern"}, requires=["tool"])
    world.index.add("tool", "3.2", {"tool/__init__.py": "modern = 1"}, uploaded="2022-09-02")
    broken.pip("install", "other", "tool==3.2")
    assert world.fix("--python", broken.path, "--apply").returncode == 0
    assert freeze(broken) == ["other==1.0", "tool==3.2", "web==2.0"]


def test_deep_fixes_a_file_without_a_rule_or_an_install(world):
    assert world.fixed("tool==3.0\nweb==1.1\n", "--deep", "--no-rules") == "tool==2.1\nweb==1.1\n"


def test_an_externally_managed_python_is_refused(world, tmp_path):
    stdlib = tmp_path / "usr" / "lib" / "python3.11"
    (stdlib / "site-packages").mkdir(parents=True)
    for path in (stdlib / "os.py", stdlib / "EXTERNALLY-MANAGED", tmp_path / "usr" / "bin" / "python3.11"):
        path.parent.mkdir(exist_ok=True)
        path.touch(mode=0o755)
    result = world.fix("--python", tmp_path / "usr" / "bin" / "python3.11", "--apply")
    assert result.returncode == 2 and "externally managed" in result.stderr


def test_a_rule_is_fixed_though_a_link_that_it_spoke_for_has_no_cure(world, venv):
    code = "import tool\nfrom tool import quote\nfrom tool import never\n"
    world.index.add("lone", "1.0", {"lone/__init__.py": code}, requires=["tool"])
    world.rule("lone-tool-3", when={"lone": "*", "tool": ">=3"})
    venv.pip("install", "lone", "tool==3.0")
    report = world.fix("--python", venv.path, "--apply", "--format", "json").report
    assert freeze(venv) == ["lone==1.0", "tool==2.1"]
    assert (report["plans"][0]["fixes"], report["remaining"]) == (["lone-tool-3"], ["link:lone:tool"])


def test_a_follower_goes_forward_rather_than_back_past_its_own_cap(world, venv):
    world.rule("web-tool-3", when={"web": ">=2", "tool": "<3"}, fixes=[["tool>=3"]])
    for version, needs in {"0.9": "tool", "1.0": "tool<3", "2.0": "tool>=3.1"}.items():
        world.index.add("plugin", version, requires=[needs], uploaded="2022-07-01")
    venv.pip("install", "web==2.0", "tool==2.1", "plugin==1.0")
    assert world.fix("--python", venv.path, "--apply").returncode == 0
    assert freeze(venv) == ["plugin==2.0", "tool==3.1", "web==2.0"]
