"""What can be said of the image and the Compose file without a Docker engine."""

import json
import re
import tomllib
from pathlib import Path

import click
import pytest
from ruamel.yaml import YAML

from fenfu.cli import main
from fenfu.settings import Settings

ROOT = Path(__file__).parent.parent
DOCKERFILE = (ROOT / "Dockerfile").read_text()
OURS = [service for service in YAML(typ="safe").load(ROOT / "compose.yaml")["services"].values() if "build" in service]


@pytest.mark.parametrize(
    "command", [json.loads(DOCKERFILE.partition("\nCMD ")[2]), *(service["command"] for service in OURS)], ids=" ".join
)
def test_a_container_starts_with_a_real_command(command):
    parsed = main.get_command(click.Context(main), command[0]).make_context(command[0], command[1:])
    assert "0.0.0.0" in parsed.params.values()  # Else nothing outside the container could reach it.


def test_containers_are_given_real_settings():
    given = {*re.findall(r"FENFU_\w+", DOCKERFILE), *(name for service in OURS for name in service["environment"])}
    assert given <= {f"FENFU_{name.upper()}" for name in (*Settings.model_fields, "workspace")}


def test_the_image_is_built_from_what_the_wheel_needs_and_no_more():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {*project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"], *project["project"]["license-files"]}
    needed |= {project["project"]["readme"], "pyproject.toml", "constraints.txt"}
    assert set(re.findall(r"(?m)^!(.+)", (ROOT / ".dockerignore").read_text())) == needed
