"""The kernel: commands in, events out. It knows no base and no hack. Private."""
