"""Fate Accelerated's stress track and recovery, which the Black Mirror hack starts from too."""

from fatewright.kit import Period, Severity, Stress, TrackRule

STRESS = Stress((TrackRule("stress", (1, 2, 3)),))

# There is no treatment roll, so each starts to heal as it is taken.
MILD = Severity("mild", 2, heals=Period.SCENE, wait=0, by_itself=True)
MODERATE = Severity("moderate", 4, heals=Period.SESSION, by_itself=True)
SEVERE = Severity("severe", 6, heals=Period.SCENARIO, wait=0, by_itself=True)
