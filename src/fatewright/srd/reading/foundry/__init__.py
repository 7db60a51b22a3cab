"""NPC actors of Foundry's dnd5e system, which hold its inputs and leave the sums to the reader."""
