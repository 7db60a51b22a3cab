from dataclasses import replace

import pydantic

from fatewright.kit import Hack, Settings, Slots


class TwoBoxesSettings(Settings):
    boxes: int = pydantic.Field(default=2, ge=2, le=4, description="The most stress boxes that one hit may mark")


class TwoBoxes(Hack):
    """One hit may mark two stress boxes, and their values add up."""

    name = "two-boxes"
    title = "Two boxes per hit"
    needs = {"stress": "it has no stress boxes to mark"}
    settings: TwoBoxesSettings

    def fill(self, slots: Slots) -> Slots:
        if slots.stress.per_hit is None:  # This base already allows any number.
            return slots
        return replace(slots, stress=replace(slots.stress, per_hit=self.settings.boxes))
