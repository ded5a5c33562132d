"""What Discord accepts: its OpenAPI description, and the limits that only its documents give."""

from tests.harness.openapi import SPEC, check_against_spec
from tests.harness.reference import needs
from tests.harness.world import BUTTON, TEXT, walk

needs_spec = needs(SPEC)

ROW = 1
COMPONENTS_V2 = 1 << 15
MODAL_CALLBACK = 9


def check_request(method, path, body):
    """Without the description, only the limits are checked."""
    if SPEC.exists():
        check_against_spec(method, path, body)
    if body is None:
        return
    if path.endswith("/callback"):
        (check_modal if body["type"] == MODAL_CALLBACK else check_message)(body.get("data", {}))
    elif "/messages" in path or "/webhooks/" in path:
        check_message(body)


def length(text):
    """In UTF-16 units, the stricter of the ways in which Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def check_message(message):
    parts = list(walk(message.get("components") or []))
    assert length(message.get("content") or "") <= 2000
    if message.get("content") or parts:
        assert message["allowed_mentions"]["parse"] == []
        is_night = any("night-sign-up" in part.get("custom_id", "") for part in parts)
        calls_all = is_night or " has begun! " in (message.get("content") or "")
        assert len(message["allowed_mentions"].get("users", [])) <= (100 if calls_all else 1)
    if not parts:
        return
    if message.get("flags", 0) & COMPONENTS_V2:
        assert not message.get("content")
    else:
        assert len(message["components"]) <= 5
        assert all(part["type"] == ROW for part in message["components"])
    assert not message.get("embeds")
    assert len(parts) <= 40
    _check_parts(parts)
    for row in (part["components"] for part in parts if part["type"] == ROW):
        assert 1 <= len(row) <= (5 if all(part["type"] == BUTTON for part in row) else 1)

    pictures = [item for part in parts for item in part.get("items", [])]
    assert all(0 < length(picture["description"]) <= 1024 for picture in pictures)
    used = [picture["media"] for picture in pictures] + [p["file"] for p in parts if "file" in p]
    attached = [f"attachment://{file['filename']}" for file in message.get("attachments", [])]
    assert sorted(media["url"] for media in used) == sorted(set(attached))


def check_modal(modal):
    assert 1 <= len(modal["components"]) <= 5
    assert length(modal["title"]) <= 45
    _check_parts(list(walk(modal["components"])))


def _check_parts(parts):
    assert sum(length(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    optional = [part for part in parts if part.get("min_values") == 0]
    assert not any(part.get("required", True) for part in optional), "required, with no minimum"
    custom_ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(custom_ids)) == len(custom_ids)
    assert all(len(custom_id) <= 100 for custom_id in custom_ids)
