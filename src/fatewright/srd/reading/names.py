"""The line that names a monster, which other publishers and GMs also put its rating on."""

import re
from dataclasses import replace

from fatewright.srd.reading.lines import Line
from fatewright.srd.reading.starts import TYPE
from fatewright.srd.terms import titled

_RATING = r"(?:\b|(?=CR))(?i:CR|Challenge(?: Rating)?)[:.=]? ?(?P<rating>\d{1,2}(?: ?/ ?\d|\.\d{1,3})?)(?![\w/])"
_XP = r"(?:[,;]? ?[(\[]?(?:[\d,]+ ?XP|XP [\d,]+)[)\]]?)?"
_AFTER_NAME = re.compile(rf"(?P<name>.*?\w.*?)[ ,;:/•·\u2014-]*[(\[]?{_RATING}.*")
_BEFORE_NAME = re.compile(rf"[(\[]?{_RATING}{_XP}[)\]]?[ ,;:.\u2014-]+(?P<name>[^\W\d].*)")
_ALONE = re.compile(rf"[(\[]?{_RATING}(?: [A-Za-z]+)?{_XP}[)\]]?")
_BESIDE_TYPE = re.compile(rf"[ ,;\u2014-]*[(\[]{_RATING}{_XP}[)\]]|,? [\d,]+ XP$")


def name_and_rating(text: str) -> tuple[str, str]:
    name, rating = re.sub(r"^(?i:name|title): ", "", text), ""
    if found := _BEFORE_NAME.fullmatch(name) or _AFTER_NAME.fullmatch(name):
        name, rating = found["name"], found["rating"]
        name += ")" * (name.count("(") - name.count(")"))
    return titled(name.lower()) if name.isupper() and len(name) > 3 else name, rating


def with_ratings_beside_names(lines: list[Line]) -> list[Line]:
    """A rating in the corner of a block is copied between the name and the type, or after the type."""
    kept: list[Line] = []
    for line in lines:
        if kept and TYPE.match(line.text):
            if len(kept) > 1 and _ALONE.fullmatch(kept[-1].text) and re.fullmatch(r"[^.:,\d]{1,60}", kept[-2].text):
                rating = kept.pop()
                kept[-1] = replace(kept[-1], text=f"{kept[-1].text} {rating.text}")
            if beside := _BESIDE_TYPE.search(line.text[:200]):
                line = replace(line, text=line.text.replace(beside[0], "", 1))
                if beside["rating"]:
                    kept[-1] = replace(kept[-1], text=f"{kept[-1].text} CR {beside['rating']}")
        kept.append(line)
    return kept
