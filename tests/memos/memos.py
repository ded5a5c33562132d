"""`/memo`: the bot repeats a member's words in the channel, as long after as the server has set."""

from dataclasses import dataclass
from datetime import timedelta

from discord import app_commands
from sqlalchemy import Connection, Text, select

from wordbot.database.database import save
from wordbot.database.schema import Number, member_id, required, server_id, table
from wordbot.features.feature import takes_reply
from wordbot.features.settings.panel import change_setting
from wordbot.features.settings.servers import Servers
from wordbot.messaging import controls
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Part
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, Job

memos = table(
    "memos",
    server_id(primary_key=True),
    member_id(primary_key=True),
    required("channel_id", Number),
    required("words", Text),
)

REPEAT = Job("repeat memo")


@dataclass(frozen=True)
class MemoSettings:
    memo_minutes: int = 5


@app_commands.command(name="memo", description="Have me repeat something later")
@takes_reply
async def memo_command(reply: Reply, words: str) -> None:
    app, place = reply.app, reply.place
    minutes = (await app[Servers].settings(MemoSettings, place.guild_id)).memo_minutes
    whose = {"guild_id": place.guild_id, "player_id": reply.player}

    def keep(connection: Connection) -> None:
        save(connection, memos, [whose | {"channel_id": place.channel_id, "words": words}])
        REPEAT.schedule(connection, app.clock.now() + timedelta(minutes=minutes), **whose)

    await app.database.transact(keep, scope=place.guild_id)
    await reply.private(f"I'll repeat that in {minutes} minutes.")


async def repeat(app: App, due: Due) -> None:
    query = select(memos).filter_by(guild_id=due.guild_id, player_id=due.player_id)
    for memo in await app.database.read(query):
        await app[Client].get_partial_messageable(memo.channel_id).send(f"Memo: {memo.words}")


async def settings_rows(reply: Reply, guild_id: int) -> list[Part]:
    minutes = (await reply.app[Servers].settings(MemoSettings, guild_id)).memo_minutes
    menu = controls.select("Memos", {"5": "Soon", "90": "Later"}, "memo-wait", chosen=str(minutes))
    return [f"A memo waits {minutes} minutes", [menu]]


@controls.handles("memo-wait")
async def _set_wait(reply: Reply, minutes: int) -> None:
    await change_setting(reply, memo_minutes=minutes)
