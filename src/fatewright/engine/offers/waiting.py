"""The answers to whatever the table is waiting for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from fatewright.engine.books import harm, hits, payoffs
from fatewright.engine.commands.compels import Accept, Approve, Cancel, Refuse
from fatewright.engine.commands.harm import Absorb
from fatewright.engine.commands.rolls import Choose
from fatewright.engine.offer import Ask, Offer, counted, listed, made, options
from fatewright.engine.offers import rolls
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.model.cast import GM, Character, Slot
from fatewright.model.pending import Choice, Compel, Detail, Discovery, Hit, Pending, Roll
from fatewright.model.records import replace

SUGGESTIONS = 3
_MOST_WAYS = 40
"""Of each kind. Many named conditions can combine in thousands of ways, and `absorb` accepts them all."""
OTHER_WAYS = "Other ways"


def for_item(desk: Desk, item: Pending) -> list[Offer]:
    added = desk.vetted(desk.from_parts(item))
    if isinstance(item, Roll):
        return [*rolls.for_roll(desk, item), *added, *rolls.stepping_in(desk, item)]
    return [*desk.vetted(replace(offer, watches=item.id) for offer in _answers(desk, item)), *added]


def answers(desk: Desk, item: Hit | Compel | Choice | Discovery | Detail) -> Iterable[Offer]:
    """The kernel's offers for an item, likeliest first, not yet vetted."""
    return desk.varied(_answers(desk, item))


def _answers(desk: Desk, item: Hit | Compel | Choice | Discovery | Detail) -> Iterator[Offer]:
    match item:
        case Hit():
            return _absorbing(desk, item)
        case Compel():
            return _answering(desk, item)
        case Choice():
            return _choosing(item)
        case Discovery():
            return _discovering(desk, item)
        case Detail():
            return _approving(desk, item)


def _choosing(choice: Choice) -> Iterator[Offer]:
    for payoff in choice.options:
        command = made(Choose, option=payoff.option, answering=choice.id)
        yield Offer(payoff.label, command, primary=payoff is choice.options[0])


def _discovering(desk: Desk, discovery: Discovery) -> Iterator[Offer]:
    for aspect in payoffs.discoverable(desk.view, discovery):
        yield Offer(f"Reveal {aspect.text}", Choose(option=aspect.id, answering=discovery.id), primary=True)
    yield Offer("There is nothing", Choose(option="nothing", answering=discovery.id))
    words = Ask("text", "The aspect that they find", required=True)
    yield Offer("Reveal it", Choose(text=BLANK, answering=discovery.id), "Or make one up", (words,))


def _approving(desk: Desk, item: Compel | Detail) -> Iterator[Offer]:
    yield Offer("Allow it", Approve(answering=item.id), primary=True)
    yield _dropping(desk, item)


def _dropping(desk: Desk, item: Compel | Detail) -> Offer:
    own = isinstance(item, Compel) and desk.view.purse(item.by) == GM
    refund = isinstance(item, Compel) and any(stake.fee for stake in item.stakes)
    label = "Veto it" if desk.is_gm and not own else "Withdraw it"
    return Offer(label, Cancel(answering=item.id), note="The fee is returned." * refund)


def _answering(desk: Desk, compel: Compel) -> Iterator[Offer]:
    if not compel.approved:
        yield from _approving(desk, compel)
        return
    if stake := next((stake for stake in compel.stakes if desk.plays(stake.target)), None):
        each = " each" if len(compel.stakes) > 1 else ""
        carry = Ask("carry", "It ends the scene: keep the point for the next", "flag", more=True)
        asks = (carry,) if desk.view.purse(stake.target) == GM else ()
        label = f"Accept: gain {counted(stake.award, 'fate point')}{each}" if stake.award else "Accept, for nothing"
        yield Offer(label, Accept(by=stake.target, answering=compel.id), asks=asks, primary=True)
        yield Offer("Refuse", Refuse(by=stake.target, answering=compel.id))
    yield _dropping(desk, compel)


def naming(desk: Desk, character: Character, slots: tuple[Slot, ...]) -> tuple[dict[str, object], tuple[Ask, ...]]:
    """The fields of a command that fills these slots, and the asks for whatever has no name yet."""
    consequences: dict[str, list[str]] = {}
    conditions: list[str] = []
    fields: dict[str, object] = {}
    asks = []
    for slot in slots:
        severity = harm.severity_of(desk.rules, slot)
        if severity.kind == "condition":
            path, texts, label = "conditions", conditions, "Name the condition"
        else:
            path, texts = f"consequences.{slot.severity}", consequences.setdefault(slot.severity, [])
            label = f"Name the {slot.severity} consequence"
        if severity.overwrites and (allowed := harm.overwritable(desk.view, character, severity)):
            fields["overwrite"] = allowed[-1].id
            asks.append(Ask("overwrite", "It replaces", "pick", options(allowed), allowed[-1].id, required=True))
        if not slot.name:
            asks.append(Ask(f"{path}.{len(texts)}", label, required=True))
        texts.append(slot.name or BLANK)
    fields["consequences"] = {severity: tuple(texts) for severity, texts in consequences.items()}
    return {**fields, "conditions": tuple(conditions)}, tuple(asks)


def way_label(desk: Desk, way: hits.Way) -> str:
    values = [box.value for box in way.boxes]
    alike = len(set(values)) == 1 and (len(values) > 1 or (values == [1] and not desk.slots.stress.rising))
    pieces = [counted(len(values), "box")] if alike else [f"the {value} box" for value in values]
    taken = [(slot.name, slot.severity) for slot in way.slots]
    for name, severity in dict.fromkeys(taken):
        count = taken.count((name, severity))
        kind = desk.slots.lasting.severity(severity).kind
        noun = kind if severity == kind else f"{severity} {kind}"
        pieces.append(name or (counted(count, noun) if count > 1 else f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"))
    text = listed(pieces)
    return text[0].upper() + text[1:]


def _mildest(desk: Desk, ways: Iterable[hits.Way]) -> Iterator[hits.Way]:
    """Those that overwrite an aspect come last, so they are counted apart."""
    counts: defaultdict[tuple[str, ...], int] = defaultdict(int)
    for way in ways:
        kind = tuple([slot.severity for slot in way.slots if slot.severity in desk.rules.overwriting])
        counts[kind] += 1
        if counts[kind] <= _MOST_WAYS:
            yield way


def _absorbing(desk: Desk, hit: Hit) -> Iterator[Offer]:
    if not desk.plays(hit.target):
        return
    target, ways = desk.view.characters[hit.target], hits.each_way(desk.view, desk.rules, hit)
    for place, way in enumerate(_mildest(desk, ways)):
        fields, asks = naming(desk, target, way.slots) if way.slots else ({}, ())
        stress = tuple([box.value for box in way.boxes])
        command = made(Absorb, by=target.id, answering=hit.id, stress=stress, **fields)
        drastic = "overwrite" in fields and place > 0
        group = OTHER_WAYS if place >= SUGGESTIONS or drastic else ""
        yield Offer(way_label(desk, way), command, group, asks, primary=place == 0)
    note = f"{desk.name(hit.by)} decides what becomes of {target.name}."
    yield Offer("Be taken out", Absorb(by=target.id, answering=hit.id, taken_out=True), OTHER_WAYS, note=note)
    yield Offer("Drop this hit", Cancel(answering=hit.id), OTHER_WAYS)
