"""Stat blocks in any form that a GM brings. The form is told from the content, never from a file's name.

An adapter for each form makes a Draft of labelled text. Numbers are read from drafts, in fields.py and prose.py.
"""
