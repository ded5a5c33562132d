"""Apps that members have added to their own accounts, and what Discord allows those."""

from discord import Permissions

from tests.harness.loopback.refusals import Refused
from tests.harness.payloads import EPHEMERAL

_FOLLOW_UPS = 5
_IN_A_GROUP = Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_TO_ANSWER_PUBLICLY = Permissions(
    send_messages=True, send_messages_in_threads=True, use_external_apps=True
)


class UserInstalls:
    def __init__(self, servers, application):
        self.members = set()
        self.muted = set()
        """Members who lack Use External Apps, in every server."""
        self._servers = servers
        self._application = application

    def enable(self):
        """Tick User Install in the Developer Portal."""
        self._application["integration_types_config"]["1"] = {}

    def add(self, *members):
        self.enable()
        self.members.update(members)

    def check_commands(self, commands):
        supported = set(map(int, self._application["integration_types_config"]))
        if any(set(command.get("integration_types") or ()) - supported for command in commands):
            raise Refused.with_code(50035, "(the application lacks that installation context)")

    def adapt(self, payload, channel, player, commands):
        """Make `payload` that of a user install, if that is how the app comes to be there."""
        if not channel.group and (not channel.guild_id or self._servers.has_bot(channel.guild_id)):
            return
        if source := payload.get("message"):  # anyone may use the controls
            cause = source.get("interaction_metadata", {})
            installer = cause.get("authorizing_integration_owners", {}).get("1")
        else:
            installer = str(player) if player in self.members else None
        if not installer:
            assert not channel.group, "only those who have added the app see its commands here"
            return
        payload["authorizing_integration_owners"] = {"1": installer}
        if channel.group:
            payload |= {"context": 2, "app_permissions": str(_IN_A_GROUP.value)}
        else:
            granted = Permissions(int(payload["member"]["permissions"])) | _TO_ANSWER_PUBLICLY
            granted.use_external_apps = player not in self.muted
            payload["member"]["permissions"] = str(granted.value)
        if name := payload["data"].get("name"):
            (command,) = (command for command in commands if command["name"] == name)
            offered = (
                1 in command["integration_types"] and payload["context"] in command["contexts"]
            )
            assert offered, f"/{name} is not offered here"


def is_user_install(payload):
    return "0" not in payload["authorizing_integration_owners"]


def forced_flags(payload):
    """Those that Discord sets on every message that answers this interaction."""
    if not is_user_install(payload) or "member" not in payload:
        return 0
    return 0 if Permissions(int(payload["member"]["permissions"])).use_external_apps else EPHEMERAL


def admit_follow_up(sent):
    if is_user_install(sent.payload) and sent.follow_ups >= _FOLLOW_UPS:
        raise Refused.with_code(40094)
    sent.follow_ups += 1
