"""From a file's bytes to its text."""

import codecs
import re
from contextlib import suppress

import chardet

# With every encoding to choose from, a short file with one accent is taken for Greek or Baltic.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

# Python's own surrogateescape gives up on UTF-16 that is cut short.
codecs.register_error("fatewright.mark", lambda error: ("\udcff", error.end))


def decode(data: bytes, errors: str = "fatewright.mark") -> str:
    """Bytes that make no character become a lone surrogate, which no text holds, so that they can be refused."""
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    encoding = codecs.lookup(found["encoding"] or "cp1252").name
    if encoding in ("cp1252", "utf-8") and _partly_utf8(data):
        # Files are joined from both encodings, and no one encoding reads such a file rightly.
        return re.sub("[^\r\n]+", lambda line: _line(line[0].encode("latin-1"), errors), data.decode("latin-1"))
    return data.decode(encoding, errors)


def _partly_utf8(data: bytes) -> bool:
    valid = data.decode("utf-8", "ignore")
    return not valid.isascii() and valid.encode() != data


def _line(data: bytes, errors: str) -> str:
    # In Windows-1252 a word that ends in ß, É or é, and the mark after it, can pass for UTF-8.
    if not re.search(b"[\xdf\xc9]|\xe9[\x85\xa0][\x92\x94\xbb]", data):
        with suppress(UnicodeDecodeError):
            return data.decode()
    return data.decode("cp1252", errors)
