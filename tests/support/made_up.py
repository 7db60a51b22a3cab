"""Files as Fari and Foundry write them. All are made up, from descriptions of those formats."""

import base64
import json

from fatewright.formats.imports import read_import

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def imported(data, rules=None, **how):
    return read_import(json.dumps(data).encode(), "file.json", rules, **how)


def bring(table, made):
    """Straight into the scene."""
    table.send(table.state.gm, **made.command | {"off_stage": False})


def block(kind, label, value=None, **meta):
    return {"id": "1", "type": kind, "label": label, "meta": meta} | ({} if value is None else {"value": value})


def text(label, value="", **meta):
    return block("Text", label, value, **meta)


def skill(label, value="", dice="4dF"):
    return block("Skill", label, value, commands=[dice])


def tracker(label, values, *marked):
    return block("SlotTracker", label, [{"label": v, "checked": n in marked} for n, v in enumerate(values, 1)])


def fari(sections, name="Ines", version=6):
    listed = [{"id": "1", "label": label, "blocks": blocks} for label, blocks in sections.items()]
    page = {
        3: {"sections": listed},
        4: {"sections": {"left": listed[:2], "right": listed[2:]}},
        6: {"rows": [{"columns": [{"sections": listed[:2]}, {"sections": listed[2:]}]}]},
    }[version]
    return {"fariType": "character", "id": "1", "name": name, "version": version, "pages": [{"id": "1", **page}]}


def filled_in(version=6):
    stunt = "<b>Second Skin:</b> +2 to Stealth in a crowd, once per scene."
    sections = {
        "ASPECTS": [text("HIGH CONCEPT", "<p>Smuggler &amp; Spy</p>"), text("TROUBLE", "Owes Everyone")],
        "STUNTS &amp; EXTRAS": [text("STUNT #1", stunt), text("STUNT #2", "description")],
        "FATE POINTS": [block("PointCounter", "FATE POINTS", "1", max="2", isMainPointCounter=True)],
        "STRESS": [tracker("PHYSICAL", "123", 2), tracker("MENTAL", "12")],
        "CONSEQUENCES": [text("MILD", "Bruised", checked=False), text("MODERATE", checked=None), text("SEVERE")],
        "SKILLS": [skill("STEALTH", "+3"), skill("PHYSIQUE", "1"), skill("WILL")],
        "OTHER": [text("NOTES", "Born at sea.<br>Hates it."), block("Image", "", "https://example.invalid/me.png")],
    }
    return fari(sections, version=version)


def card(title, *blocks, label="Aspect", subs=()):
    return {"id": "1", "titleLabel": label, "title": title, "blocks": list(blocks), "subCards": list(subs)}


def fari_scene():
    public = [
        card("Thick Fog", text("Notes", "It lifts at dawn")),
        card("The Pier", label="Zone", subs=[card("Rotten Planks")]),
        card("Dock Rat", skill("Fight", "2"), tracker("Stress", "12", 1), text("Mild", checked=False), label="Card"),
    ]
    private = [card("The Cargo Is Alive", subs=[card("Air Holes")]), card("The Informer", label="NPC")]
    cards = {"public": public, "private": private}
    return {"fariType": "scene", "id": "1", "name": "The Docks", "notes": "<p>An ambush</p>", "indexCards": cards}


def official_actor():
    def keyed(*entries):
        return {f"key{n}": entry for n, entry in enumerate(entries)}

    def consequence(name, worth, taken="", **more):
        return {"name": name, "harm_can_absorb": worth, "aspect": {"name": taken, "when_marked": True}, **more}

    system = {
        "details": {
            "fatePoints": {"current": "1", "refresh": 2},
            "biography": {"value": "<p>Born at sea.</p>"},
            "notes": {"value": "Secretly the heir", "GM": True},
        },
        "aspects": keyed({"name": "Trouble", "value": "Owes Everyone"}, {"name": "High Concept", "value": "Smuggler"}),
        "skills": keyed({"name": "Stealth", "rank": 3, "attack": "<p>No.</p>"}, {"name": "Physique", "rank": "1"}),
        "stunts": keyed({"name": "Second Skin", "linked_skill": "Stealth", "bonus": 2, "caa": True, "extra_id": "x"}),
        "tracks": keyed(
            {"name": "Physical Stress", "boxes": 2, "box_values": [False, True, False], "label": "escalating"},
            {"name": "Mental Stress", "boxes": 2, "label": "none", "harm_can_absorb": 1, "aspect": "Nein"},
            consequence("Mild Consequence", 2, "Bruised"),
            consequence("Physical Mild Consequence", 2, enabled=False),
            consequence("In Peril", 4, "Cornered", box_values=[True]),
            {"name": "Indebted", "box_values": [True, False], "aspect": {"as_name": True}},
        ),
    }
    cloak = {"name": "Cloak", "type": "Extra", "system": {"active": True, "stunts": system["stunts"]}}
    return {"name": "Ines", "type": "fate-core-official", "img": "x.png", "system": system, "items": [cloak]}


def fatex_actor(body="system"):
    def item(kind, name, *references, **fields):
        return {"name": name, "type": kind, body: fields, "flags": {"fatex": {"skillReferences": references}}}

    items = [
        item("aspect", "High Concept", label="High Concept", value="Smuggler"),
        item("skill", "Physique", rank=1),
        item("stunt", "Second Skin", description="<p>Lost in a crowd.</p>"),
        item("extra", "Cloak", description="Grey."),
        item(
            "stress",
            "Physical stress",
            {"skill": "Physique", "condition": 1, "operator": 4, "type": 1, "argument": 1},
            size=2,
            value=5,
        ),
        item("stress", "Mental stress", size=2, value=0, labelType=2, customLabel="2 4"),
        item("consequence", "Mild", label="Mild", icon="2", value="Bruised"),
        item("consequence", "Second mild", {"skill": "Physique", "condition": 5, "operator": 4}, icon="2"),
        item("consequence", "Doomed", label="Doomed", icon="6", type=1, active=True),
    ]
    return {"name": "Ines", "type": "character", body: {"fatepoints": {"current": 1, "refresh": 2}}, "items": items}
