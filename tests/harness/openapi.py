"""Checks a request against Discord's OpenAPI description.

As Discord wrote it, jsonschema would try every sort of component on each one, and build an error
for each that fails. The changes made here spare it that, and accept exactly the same requests.
"""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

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
    expected = _spec()["paths"][template][method.lower()].get("requestBody", {})
    if body is None:
        assert not expected.get("required"), path
        return
    validator = _Validator(expected["content"]["application/json"]["schema"])
    error = best_match(validator.iter_errors(_as_specified(body)))
    assert error is None, f"{method} {path} at {error.json_path}: {error.message[-300:]}"


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"), object_hook=_with_enum)


@cache
def _routes():
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return {template: re.compile(re.sub(r"{\w+}", "[^/]+", template)) for template in templates}


def _with_enum(schema):
    """In place of a choice between distinct constants."""
    branches = schema.get("oneOf")
    values = {each.get("const") for each in branches or ()} - {None}
    are_plain = all(set(each) <= {"const", "title", "description"} for each in branches or ())
    if branches and are_plain and len(values) == len(branches) and "enum" not in schema:
        schema["enum"] = [each["const"] for each in schema.pop("oneOf")]
    return schema


def _named(reference):
    return _spec()["components"]["schemas"][reference.removeprefix("#/components/schemas/")]


def _follow(validator, reference, instance, _schema):
    return validator.descend(instance, _named(reference))


def _by_type(keyword):
    """Passes over the branches that an object's `type` rules out."""
    check = Draft202012Validator.VALIDATORS[keyword]

    def may_fit(branch, type):
        branch = _named(branch["$ref"]) if "$ref" in branch else branch
        return type in branch.get("properties", {}).get("type", {}).get("enum", [type])

    def check_some(validator, branches, instance, schema):
        if isinstance(instance, dict) and "type" in instance:
            branches = [each for each in branches if may_fit(each, instance["type"])]
        return check(validator, branches, instance, schema)

    return check_some


_Validator = validators.extend(
    Draft202012Validator, {"$ref": _follow, "oneOf": _by_type("oneOf"), "anyOf": _by_type("anyOf")}
)


def _as_specified(value, key=None):
    """discord.py writes some ids as numbers, which Discord takes for the strings it specifies."""
    if isinstance(value, dict):
        return {name: _as_specified(part, f"{key}.{name}") for name, part in value.items()}
    if isinstance(value, list):
        return [_as_specified(part, key) for part in value]
    return str(value) if key and key.endswith(_IDS) else value
