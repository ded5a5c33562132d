-- A ping's token can outlive its board's, or be the only one, and is dropped when it expires.
CREATE INDEX boards_with_ping_tokens ON boards (ping_token_expires_at) WHERE ping_token IS NOT NULL;
