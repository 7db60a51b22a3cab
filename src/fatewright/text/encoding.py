"""From a file's bytes to its text."""

import codecs

import chardet

# With every encoding to choose from, a short file with one accent is taken for Greek or Baltic.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

# Python's own surrogateescape gives up on UTF-16 that is cut short.
codecs.register_error("fatewright.mark", lambda error: ("\udcff", error.end))


def decode(data: bytes, errors: str = "fatewright.mark") -> str:
    """Bytes that make no character become a lone surrogate, which no text holds, so that they can be refused."""
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "cp1252", errors)
