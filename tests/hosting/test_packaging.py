"""An installed copy needs nothing from the checkout."""

import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest

from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import ROOT
from wordbot import cli


@pytest.mark.cold_start
async def test_the_wheel_runs_from_another_folder(host, discord, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", site]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(site.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert "wordbot = wordbot.cli:main" in next(site.glob("*/entry_points.txt")).read_text()
    script = host.folder / "installed.py"
    script.write_text("from wordbot import cli, resources; print(resources.ASSETS); cli.main()")

    doctor = host.launch([script, "doctor"], PYTHONPATH=site)
    assert await doctor.exit_code() == 0, doctor.output
    assert doctor.output.startswith(str(site / "wordbot" / "assets"))

    await host.start([script, "run"], PYTHONPATH=site)
    sent = await discord.slash(Channel(10, guild_on(0)), ANN, "lingo start")
    assert not (await sent.finished()).private


def test_the_version_is_the_projects(wordbot):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert wordbot("--version") == (0, f"wordbot {project['version']}\n")


def test_the_demo_says_how_to_get_its_extra(wordbot, monkeypatch):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    status, output = wordbot("demo")
    assert status == 1
    assert "make demo" in output
