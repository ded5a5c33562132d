"""Discord's errors."""

import math

_BY_CODE = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10008: (404, "Unknown Message"),
    10014: (400, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refused(Exception):
    def __init__(self, status, message, code=0):
        super().__init__(message)
        self.status = status
        self.body = {"message": message, "code": code}
        self.headers = {}

    @classmethod
    def with_code(cls, code, detail=""):
        status, message = _BY_CODE[code]
        return cls(status, f"{message} {detail}".strip(), code)

    @classmethod
    def rate_limited(cls, seconds, scope="user", code=0):
        refusal = cls(429, "You are being rate limited.", code)
        refusal.body |= {"retry_after": math.ceil(seconds * 1000) / 1000, "global": False}
        refusal.headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
        if scope == "global":
            refusal.body["global"] = True
            refusal.headers["X-RateLimit-Global"] = "true"
        return refusal
