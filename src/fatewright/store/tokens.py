"""Tokens. The database holds only their hashes, so a copy of it lets nobody in."""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

SHORTEST_SECRET = 32


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def new_salt() -> str:
    return secrets.token_hex(16)


def derived(secret: str, salt: str) -> str:
    """A link's token. It can be shown again and again, by whoever has both the secret and the database."""
    return urlsafe_b64encode(hmac.digest(secret.encode(), salt.encode(), "sha256")[:18]).decode()


def secret_in(path: Path) -> str:
    """Made on first use. Losing it breaks nothing: old links still work, and GMs are shown new ones."""
    with suppress(OSError, ValueError):
        if len(found := path.read_text().strip()) >= SHORTEST_SECRET:
            return found
    secret = secrets.token_urlsafe(32)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(path, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600), "w") as file:
            file.write(f"{secret}\n")
    return secret
