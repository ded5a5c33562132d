"""The slash commands, the command line, the settings and the metrics, as plain data."""

import typer
from prometheus_client.parser import text_string_to_metric_families

from tests.harness.loopback import Loopback
from tests.harness.postgres import free_port
from tests.harness.process import Host, get
from wordbot.cli import app
from wordbot.config import Settings, variable


def slash_commands(world):
    """Each command's full name, with where it can be used and its options, as Discord has them."""
    tree, found = world.env.bot.tree, {}

    def visit(node, path, access):
        options = node.get("options", [])
        subcommands = [option for option in options if option["type"] in (1, 2)]
        for subcommand in subcommands:
            visit(subcommand, f"{path} {subcommand['name']}", access)
        if not subcommands:
            found[path] = {"access": access, **{f"{o['name']}:": _option(o) for o in options}}

    for command in tree.get_commands():
        root = command.to_dict(tree)
        keys = ("contexts", "integration_types", "default_member_permissions", "nsfw")
        visit(root, f"/{root['name']}", {key: root[key] for key in keys})
    return found


def _option(option):
    keys = (
        "type",
        "required",
        "autocomplete",
        "min_value",
        "max_value",
        "min_length",
        "max_length",
    )
    facts = {key: option[key] for key in keys if option.get(key) is not None}
    choices = [choice["value"] for choice in option.get("choices", [])]
    return facts | ({"choices": choices} if choices else {})


def command_line(command=None, path="wordbot"):
    """Each command's flags by every spelling, and its arguments by position."""
    command = command or typer.main.get_command(app)
    parameters, position = {}, 0
    for parameter in command.params:
        facts = {
            "required": parameter.required,
            "takes_value": not getattr(parameter, "is_flag", False),
            "repeats": parameter.multiple or parameter.nargs == -1,
        }
        if "|" in (parameter.metavar or ""):
            facts["choices"] = parameter.metavar.strip("[]").split("|")
        if parameter.param_type_name == "argument":
            position += 1
            parameters[f"argument {position}"] = facts
        else:
            parameters.update(dict.fromkeys([*parameter.opts, *parameter.secondary_opts], facts))
    found = {path: parameters}
    for name, subcommand in getattr(command, "commands", {}).items():
        found |= command_line(subcommand, f"{path} {name}")
    return found


def settings():
    """Each environment variable, with the field that it sets."""
    return {variable(field): field for field in Settings.model_fields}


async def metrics(folder):
    """Each metric that a running bot serves, with its type and its labels."""
    port = free_port()
    async with Loopback() as discord:
        with Host(discord, folder) as host:
            await host.start(WORDBOT_METRICS_PORT=port)
            _, text = await get(port, "/metrics")
    return {
        family.name: {
            "type": family.type,
            "labels": sorted({label for sample in family.samples for label in sample.labels}),
        }
        for family in text_string_to_metric_families(text)
    }
