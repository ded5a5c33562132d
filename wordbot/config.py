"""Settings, from arguments, the environment or a `.env` file, in that order."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from wordbot.database.location import URL_FORM, DatabaseUrl, Location, is_meant_as_url
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import language_named
from wordbot.errors import Explained

Link = Annotated[str, Field(pattern=r"^https?://[^\s/.]+\.\S+$", max_length=512)]
"""What Discord takes for a link button."""
_LINK = "a web address that starts with https://, of at most 512 characters"


class BadSettings(Explained, ValueError):
    """The message names each variable at fault, and never its value, which might be the token."""


class Settings(BaseSettings):
    """A field's description completes the sentence "WORDBOT_X must be ..."."""

    model_config = SettingsConfigDict(
        env_prefix="WORDBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default=Path("wordbot.db"), description="a path")
    database_url: SecretStr | None = Field(default=None, description=URL_FORM)
    backups: NonNegativeInt = Field(default=7, description="a whole number, or 0 for none")
    adopt_application: PositiveInt | None = Field(
        default=None, description="the id of the token's Discord application"
    )
    dictionary: Path | None = Field(default=None, description="a path")
    secrets: Path | None = Field(default=None, description="a path")
    language: str = Field(default=ENGLISH.code, description="a language's code, such as en or es")
    shard_count: PositiveInt | None = Field(default=None, description="a whole number from 1 up")
    shard_ids: Annotated[tuple[NonNegativeInt, ...] | None, NoDecode] = Field(
        default=None, min_length=1, description="a list of shard numbers, such as 0,1"
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="debug, info, warning or error"
    )
    metrics_port: int | None = Field(
        default=None, ge=1, le=65535, description="a port number from 1 to 65535"
    )
    metrics_host: str = Field(default="127.0.0.1", description="an address of this machine")
    support_url: Link | None = Field(default=None, description=_LINK)
    privacy_url: Link | None = Field(default=None, description=_LINK)

    def __init__(self, **values: Any) -> None:
        """Raises `BadSettings`."""
        if "database" in values:  # an argument outranks the environment's choice of database too
            values.setdefault("database_url", None)
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise BadSettings(_complaint(error)) from None
        except UnicodeError:
            raise BadSettings("The .env file is not UTF-8 text, so save it as UTF-8.") from None
        except OSError as error:
            raise BadSettings(f"The .env file cannot be read ({error.strerror}).") from None

    @property
    def location(self) -> Location:
        """Of the database in use."""
        url = self.database_url
        return DatabaseUrl(url.get_secret_value()) if url else self.database

    @field_validator("database_url")
    @classmethod
    def _readable_url(cls, url: SecretStr | None) -> SecretStr | None:
        return url and SecretStr(DatabaseUrl(url.get_secret_value().strip().strip("\"'")).secret)

    @field_validator("token", mode="before")
    @classmethod
    def _unwrap(cls, value: object) -> object:
        """Forgive what comes along when a token is pasted: spaces, quotes, the header's prefix."""
        if not isinstance(value, str):
            return value
        return value.strip().strip("\"'“”‘’<>").removeprefix("Bot ").strip() or None

    @field_validator("database", "dictionary", "secrets")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        try:
            return path and path.expanduser()
        except RuntimeError as error:
            raise ValueError("there is no such home folder") from error

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("shard_ids")
    @classmethod
    def _once_each(cls, ids: tuple[int, ...] | None) -> tuple[int, ...] | None:
        return ids and tuple(sorted(set(ids)))

    @field_validator("log_level", "language", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("language")
    @classmethod
    def _on_offer(cls, code: str) -> str:
        return language_named(code).code

    @model_validator(mode="after")
    def _file_is_no_url(self) -> Self:
        if is_meant_as_url(str(self.database)):
            raise ValueError("WORDBOT_DATABASE must be a path; a URL goes in WORDBOT_DATABASE_URL")
        return self

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("WORDBOT_SHARD_COUNT must be set above every id in WORDBOT_SHARD_IDS")
        return self


def variable(field: str) -> str:
    """The environment variable that sets a field."""
    return "DISCORD_TOKEN" if field in ("token", "DISCORD_TOKEN") else f"WORDBOT_{field.upper()}"


def _complaint(error: ValidationError) -> str:
    faults = []
    for fault in error.errors():
        if not fault["loc"]:
            faults.append(str(fault["ctx"]["error"]))
            continue
        name = str(fault["loc"][0])
        field = Settings.model_fields.get(name)
        faults.append(f"{variable(name)} must be {(field and field.description) or 'text'}")
    return "; ".join(dict.fromkeys(faults)) + "."
