"""Quest aspects, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fatewright.kit import (
    BLANK,
    PARTY,
    AddAspect,
    Ask,
    Aspect,
    Command,
    Desk,
    Hack,
    Keyword,
    Name,
    NotFound,
    Offer,
    OfferCompel,
    Play,
    Proposal,
    ReachMilestone,
    Refusal,
    Rule,
    Stake,
    State,
    Subject,
    did_you_mean,
    events,
    fold,
    remove_aspect,
    steady,
)

QUEST = "quest"


def _quests(state: State) -> list[Aspect]:
    return [aspect for aspect in state.aspects.values() if aspect.kind == QUEST and not aspect.scene]


class ResolveQuest(Command):
    """The quest is over, and the party reaches a milestone: the smallest, unless one is named."""

    do = "resolve_quest"
    gm_only = True

    aspect: Name
    milestone: Keyword[Name] | None = None

    def decide(self, play: Play) -> None:
        quest = play.find(QUEST, self.aspect, _quests(play.state))
        sizes = [milestone.name for milestone in play.slots.milestones]
        if self.milestone and self.milestone not in sizes:
            hint = did_you_mean(self.milestone, sizes)
            raise NotFound(f"These rules have no {self.milestone} milestone. {hint}", "milestones")
        play.emit(events.Noted(quest.id, "is resolved"))
        remove_aspect(play, quest, "follow")
        if sizes:
            play.run(ReachMilestone(size=self.milestone or sizes[0]))


class QuestAspects(Hack):
    """The party's goal is an aspect that all can invoke. It compels them as one, and finishing it is a milestone."""

    name = "quest-aspects"
    title = "Quest aspects"
    rank = 14
    aspect_kinds = (QUEST,)
    commands = (ResolveQuest,)

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Quests",
            "Every player character can invoke a quest. The party answers its compels as one: all are paid, "
            "or each pays to refuse. Resolving it is a milestone of the GM's choosing, where the rules have them.",
        )

    def stake(self, stake: Stake, state: State, proposal: Proposal) -> Stake:
        # It is on the proposer's sheet too, so this is a self-compel.
        return replace(stake, fee=0) if proposal.aspect.kind == QUEST else stake

    @steady
    def check_command(self, play: Play, command: Command) -> Refusal | None:
        if isinstance(command, AddAspect) and command.kind == QUEST and command.owner:
            return self.refuse("A quest belongs to the whole party. Give it no owner.", forceable=False)
        if isinstance(command, OfferCompel) and not _whole_party(play, command):
            named = play.matches(command.aspect, play.state.aspects.values())
            if named and all(aspect.kind == QUEST for aspect in named):
                return self.refuse(f"A quest compels everyone at once. Make the target “{PARTY}”.")
        return None

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        if subject is None:
            words = Ask("text", "The party's goal", required=True, hint="Free the Salt Road")
            yield Offer("Begin the quest", AddAspect(text=BLANK, kind=QUEST), "New quest", (words,))
        elif isinstance(subject, Aspect) and subject in _quests(desk.view):
            for milestone in desk.slots.milestones:
                command = ResolveQuest(aspect=subject.id, milestone=milestone.name)
                yield Offer(f"Resolve it: {milestone.name}", command, "Resolve the quest", note=milestone.about)
            if not desk.slots.milestones:
                yield Offer("Resolve it", ResolveQuest(aspect=subject.id), "Resolve the quest")

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        if not isinstance(command, OfferCompel) or desk.view.aspects[command.aspect].kind != QUEST:
            return (offer,)
        # Of the usual compels, one stays, and is aimed at the party.
        first = next((c.id for c in desk.able if not c.npc), None)
        if command.target != (first,) or offer.asks_for("target"):
            return ()
        label = offer.label.replace(f"Compel {desk.name(first)}", "Compel the party")
        note = f"{offer.note} They answer as one, and each is paid or pays."
        return (replace(offer.variant(label, note, target=(PARTY,)), primary=not command.extras),)


def _whole_party(play: Play, command: OfferCompel) -> bool:
    if len(command.target) != 1:
        return False
    return fold(command.target[0]) == PARTY or [play.character(command.target[0])] == play.state.party
