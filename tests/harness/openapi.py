"""Checks a request against Discord's OpenAPI description."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.harness.reference import REFERENCE

SPEC = REFERENCE / "discord-openapi.json"
_IDS = (
    "attachments.id",
    "allowed_mentions.users",
    "allowed_mentions.roles",
    "default_values.id",
    "recipient_id",
)


def check_against_spec(method, path, body):
    template = next((each for each, route in _routes().items() if route.fullmatch(path)), None)
    assert template, f"Discord has no {path}"
    if body is None:
        assert not _request_body(method, template).get("required"), path
        return
    validator, body = _validator(method, template), _as_specified(body)
    assert validator.is_valid(body), f"{method} {path}: {next(validator.iter_errors(body))}"


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"))


@cache
def _routes():
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return {template: re.compile(re.sub(r"{\w+}", "[^/]+", template)) for template in templates}


def _request_body(method, template):
    return _spec()["paths"][template][method.lower()].get("requestBody", {})


@cache
def _validator(method, template):
    schema = _request_body(method, template)["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})


def _as_specified(value, key=None):
    """discord.py writes some ids as numbers, which Discord takes for the strings it specifies."""
    if isinstance(value, dict):
        return {name: _as_specified(part, f"{key}.{name}") for name, part in value.items()}
    if isinstance(value, list):
        return [_as_specified(part, key) for part in value]
    return str(value) if key and key.endswith(_IDS) else value
