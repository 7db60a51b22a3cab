"""The limits on another tool's JSON. Parsing takes many times a file's size, so its values are counted first."""

from fatewright.errors import Malformed

MOST_DEPTH = 60
MOST_VALUES = 1_000_000
MOST_CONTAINERS = 250_000


def check_count(data: bytes) -> None:
    """Commas and brackets within text are counted too, which no real file has enough of to matter."""
    containers = data.count(b"{") + data.count(b"[")
    if containers > MOST_CONTAINERS or containers + data.count(b",") > MOST_VALUES:
        most = f"{MOST_VALUES:,} values, or {MOST_CONTAINERS:,} lists and mappings"
        raise Malformed(f"This holds over {most}. Export the characters that you need.")


def too_deep() -> Malformed:
    return Malformed(f"This is nested more than {MOST_DEPTH} deep. Is it the right file?")


def check_depth(parsed: object) -> None:
    level = [parsed]
    for _ in range(MOST_DEPTH):
        inner = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [item for items in inner for item in items]
    if level:
        raise too_deep()
