"""Short files with one accent are where a detector of encodings goes wrong."""

import pytest

from fatewright import srd
from fatewright.errors import Malformed
from fatewright.formats.files import read_yaml

NAMES = (
    *("Zoë", "Café Noir", "Vera’s Gun", "Owes £50", "5–6", "João", "Avô", "Coração", "Señor", "¿Quién?", "Ágil"),
    *("Jäger", "Straße", "„Spaß“", "Épée", "Cœur", "Où", "José"),
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n\x1a"])
def test_a_file_of_one_line_keeps_its_accents(encoding, ending):
    read = [read_yaml(f"name: {name}{ending}".encode(encoding), "f.yaml").data["name"] for name in NAMES]
    assert read == list(NAMES)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late_in_a_long_file(encoding):
    assert read_yaml(f"# {'x' * 250_000}\nname: Zoë".encode(encoding), "f.yaml").data == {"name": "Zoë"}


@pytest.mark.parametrize("data", [b"a: 1\nname: Zo\x81", "a: 1\nname: Zoe".encode("utf-16")[:-1]], ids=["stray", "cut"])
def test_bytes_that_make_no_character_are_refused(data):
    with pytest.raises(Malformed, match="Save it as plain text"):
        read_yaml(data, "f.yaml")


def test_stat_blocks_joined_from_two_encodings_keep_their_names():
    text = srd.monster("Goblin").text_5e + "\n\n"
    first = text.replace("Goblin", "Épée à Cœur", 1).replace("Class 15", "Class\xa015").encode()
    blocks = srd.read(first + text.replace("Goblin", "Jäger", 1).encode("cp1252")).blocks
    assert [(block.name, block.armor_class) for block in blocks] == [("Épée à Cœur", 15), ("Jäger", 15)]


@pytest.mark.parametrize("name", [*NAMES, "Łowca", "Œil", "Змей", "Ύδρα", "青龍", "“Índio”"])
def test_a_file_joined_from_two_encodings_reads_as_a_clean_one(name):
    data = f"first: {name}\n".encode() + "second: Jäger\n".encode("cp1252")
    assert read_yaml(data, "f.yaml").data == {"first": name, "second": "Jäger"}
    text = srd.monster("Goblin").text_5e + "\n\n"
    first, second = text.replace("Goblin", name, 1), text.replace("Goblin", "Jäger", 1)
    assert srd.read(first.encode() + second.encode("cp1252")).blocks == srd.read(first + second).blocks


@pytest.mark.parametrize("end", ["Spaß“", "CAFÉ…", "été…”", "fatigué…”"])
def test_windows_1252_that_could_pass_for_utf_8_is_not_taken_for_it(end):
    data = f"first: Jäger\nsecond: {end}\n".encode("cp1252")
    assert read_yaml(data, "f.yaml").data == {"first": "Jäger", "second": end}
