"""What the built-in bases need beyond the kit. Private, so that the kernel's bookkeeping stays free to change."""

from fatewright.dice.expression import Throw, Thrown
from fatewright.dice.ladder import LONG_LADDER
from fatewright.engine.books import debts
from fatewright.engine.books.archive import mark_throwaway
from fatewright.engine.books.aspects import check_in_play, holder_for, reveal, reword
from fatewright.engine.books.contests import team_in
from fatewright.engine.books.harm import SCAR, begin_recovery, find_filled, move_slot, severity_of, slot_text
from fatewright.engine.books.hits import free_boxes, land, mark_boxes
from fatewright.engine.books.scenes import distance
from fatewright.engine.books.sheet_state import AspectDetails, CarriedField
from fatewright.engine.books.sheets import MILESTONES, Sheet, StuntSheet, changed
from fatewright.engine.books.standing import FORFEIT
from fatewright.engine.books.turns import (
    ACTION,
    GUARD,
    MOVE,
    check_able,
    check_turn,
    end_turn_if_spent,
    go_out,
    in_conflict,
    refund,
    rolling,
    spend,
)
from fatewright.engine.commands.actions import Acting, Treat
from fatewright.engine.commands.attempts import Prepared, throw_dice
from fatewright.engine.commands.cast import Entering
from fatewright.engine.commands.compels import Refuse
from fatewright.engine.commands.conflicts import FullDefence, JoinConflict, Move
from fatewright.engine.commands.contests import StartContest
from fatewright.engine.commands.harm import Absorb, SetOut, Suffering, Taking, suffer
from fatewright.engine.commands.npc_line import AddNpc
from fatewright.engine.commands.rolls import Split
from fatewright.engine.commands.scenes import EndSession
from fatewright.engine.commands.stunts import AddStunt, check_room_for_stunt, write_stunt
from fatewright.engine.hooks import LEARNT
from fatewright.engine.inputs import SHEET
from fatewright.engine.npc_description import Description, describe
from fatewright.engine.offer import options, spoken, words
from fatewright.engine.offers.actions import foes
from fatewright.engine.offers.characters import stunt_asks
from fatewright.engine.offers.waiting import naming
from fatewright.engine.parts import DiceName
from fatewright.model.cast import Value
from fatewright.model.state import KERNEL, OWED

__all__ = [
    "ACTION",
    "FORFEIT",
    "GUARD",
    "KERNEL",
    "LEARNT",
    "LONG_LADDER",
    "MILESTONES",
    "MOVE",
    "OWED",
    "SCAR",
    "SHEET",
    "Absorb",
    "Acting",
    "AddNpc",
    "AddStunt",
    "AspectDetails",
    "CarriedField",
    "Description",
    "DiceName",
    "EndSession",
    "Entering",
    "FullDefence",
    "JoinConflict",
    "Move",
    "Prepared",
    "Refuse",
    "SetOut",
    "Sheet",
    "Split",
    "StartContest",
    "StuntSheet",
    "Suffering",
    "Taking",
    "Throw",
    "Thrown",
    "Treat",
    "Value",
    "begin_recovery",
    "changed",
    "check_able",
    "check_in_play",
    "check_room_for_stunt",
    "check_turn",
    "debts",
    "describe",
    "distance",
    "end_turn_if_spent",
    "find_filled",
    "foes",
    "free_boxes",
    "go_out",
    "holder_for",
    "in_conflict",
    "land",
    "mark_boxes",
    "mark_throwaway",
    "move_slot",
    "naming",
    "options",
    "refund",
    "reveal",
    "reword",
    "rolling",
    "severity_of",
    "slot_text",
    "spend",
    "spoken",
    "stunt_asks",
    "suffer",
    "team_in",
    "throw_dice",
    "words",
    "write_stunt",
]
