"""The installer, in a folder of its own, with stand-ins for pip and apt."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]


class Laptop:
    def __init__(self, folder, monkeypatch):
        self.monkeypatch, self.ran, self.venv = monkeypatch, [], ""
        folder.mkdir()
        for name in ("bootstrap.py", "pyproject.toml"):
            shutil.copy(PROJECT / name, folder)
        self.folder = folder

    def bootstrap(self, python="3.12", macos="", processor=""):
        spec = importlib.util.spec_from_file_location("bootstrap", self.folder / "bootstrap.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)

        def succeeds(*command):
            self.ran.append(" ".join(map(str, command)))
            if "venv" in command:
                self.venv = python
                module.VENV.mkdir(exist_ok=True)
            return True

        self.ran.clear()
        self.monkeypatch.setattr(module.platform, "python_version_tuple", lambda: (*python.split("."), "0"))
        self.monkeypatch.setattr(module.platform, "mac_ver", lambda: (macos, (), processor))
        self.monkeypatch.setattr(module.shutil, "which", lambda _: None)
        module.succeeds = module.hand_over = succeeds
        module.venv_version = lambda: self.venv
        return module


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Laptop(tmp_path / "project", monkeypatch)


def test_it_installs_only_wheels_and_only_once(laptop):
    laptop.bootstrap().install("test")
    assert "--only-binary :all:" in laptop.ran[-1]
    assert (laptop.bootstrap().install(), laptop.ran) == (False, [])


@pytest.mark.parametrize("system", [["3.9"], ["3.15"], ["3.14", "15.1", "x86_64"], ["3.14", "13.6", "arm64"]])
def test_a_python_with_no_wheels_gets_the_readmes_line_through_uv(laptop, system):
    with pytest.raises(SystemExit) as refusal:
        laptop.bootstrap(*system).install()
    assert f"\n{str(refusal.value).rpartition('run: ')[2]}\n" in (PROJECT / "README.md").read_text("utf-8")
    assert laptop.ran == []


def test_an_environment_of_an_unsuitable_python_is_made_anew(laptop):
    laptop.venv = "3.15"
    laptop.bootstrap("3.12").install()
    assert "-m venv --clear" in laptop.ran[0]


def test_it_installs_again_after_its_folder_is_moved(laptop, tmp_path):
    laptop.bootstrap().install()
    laptop.folder = laptop.folder.rename(tmp_path / "elsewhere")
    assert laptop.bootstrap().install()
    assert laptop.ran[-1].endswith("elsewhere")


def test_only_the_tests_of_training_bring_torch_and_they_run_alone(laptop):
    (tests := laptop.folder / "tests").mkdir()
    (tests / "test_rules.py").touch()
    (tests / "test_nets.py").write_text(f"reason = {laptop.bootstrap().SKIPPED_WITHOUT_TORCH!r}")
    laptop.bootstrap().test(["-x"])
    assert (laptop.ran[-2][-6:], laptop.ran[-1][-7:]) == ("[test]", "-n 2 -x")
    laptop.bootstrap().test(["--train"])
    assert laptop.ran[-2].endswith("[test,train]")
    assert laptop.ran[-1].endswith("testpaths=tests/test_nets.py")


def test_with_no_sudo_it_says_what_to_install_and_goes_on(laptop, monkeypatch, capsys):
    bootstrap = laptop.bootstrap()
    monkeypatch.setattr(shutil, "which", lambda name: name != "sudo")
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "installed libgl1\n")
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    bootstrap.install_system_libraries("libgl1 libegl1")
    assert (capsys.readouterr().err.endswith("apt-get install libegl1\n"), laptop.ran) == (True, [])


@pytest.mark.skipif(os.name == "nt", reason="a test cannot press Ctrl-C on Windows")
def test_after_ctrl_c_the_program_has_time_to_print_its_record():
    watch = "from time import sleep\ntry: print(flush=True); sleep(60)\nfinally: sleep(0.5); print('all')"
    start = f"import bootstrap, sys; sys.exit(bootstrap.hand_over(sys.executable, '-c', {watch!r}))"
    with subprocess.Popen([sys.executable, "-c", start], cwd=PROJECT, stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        program.send_signal(signal.SIGINT)
        assert program.stdout.read() == b"all\n"
