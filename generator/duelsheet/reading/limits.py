"""Limits on input, far above real use. docs/roster.md states them."""

FILE_BYTES = 1_000_000
UNPACKED_BYTES = 10_000_000  # of a workbook
CELLS = 200_000  # on one of its sheets
ROWS = 10_000  # of a spreadsheet, not counting empty ones
LINK = 60_000  # characters; unpacked, it is a file
NESTING = 12
VALUES = 60_000  # in one file, counting every use of a YAML alias in full
RULE_FILES = 20  # behind one ruleset, through `extends`

VEHICLES = 500
COUNT = 200
NUMBERED = 999
SHEETS = 1_000
DIVISION = 1_000
SCALE = 8  # times the game's

ARENA_INCHES = 120  # a side
ARENA_PIECES = 150  # a page each
ARENA_LINES = 300  # straight stretches of wall, gate and paint
ARENA_STARTS = 26
ARENA_TEXT = 600

POINTS = 500  # of one armor layer, part or ammo load
HC_LOSS = 12
WEAPONS = 60
CREW = 60
DRIVERS = 30  # of one vehicle
ITEMS = 100

NAME = 80
PHRASE = 300
NOTES = 2_000
DESIGN = 5_000
TEXT_LINES = 10_000  # in a file of pasted designs
