"""Settings, from arguments, the environment or a `.env` file, in that order."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="WORDBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("wordbot.db")
    dictionary: Path | None = None
    secrets: Path | None = None
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[NonNegativeInt, ...] | None, NoDecode] = None

    @field_validator("database", "dictionary", "secrets")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("WORDBOT_SHARD_COUNT must be above every id in WORDBOT_SHARD_IDS")
        return self
