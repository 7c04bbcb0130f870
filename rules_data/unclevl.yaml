extends: classic
format: 2
name: UnclEvl
summary: Car Wars with a handling track and one 2d6 roll (tables reconstructed)
source: UnclEvl, "Modified One-Roll Crashes", unclevl.frothersunite.com
caveat: The tables are our reconstruction from Classic, not the author's own.

control:
  dice: 2d6
  always_fails: 2  # It takes no modifier, so it misses by the target less 2.
  always_keeps: 12
  # An entry of -1, -2 ... means the dice's highest total, with that much added to the roll.
  statuses:  [7,    6,    5,    4,    3,    2,    1,    0,    -1,   -2,   -3,   -4,   -5,   -6]
  table:  # Ruling: reconstructed from Classic's, by the method in docs/rules.md.
    5-10:    [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 5]
    15-20:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    6]
    25-30:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    8]
    35-40:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    6,    8]
    45-50:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    6,    8,    9]
    55-60:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    6,    8,    8,    9]
    65-70:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 5,    6,    8,    9,    10]
    75-80:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 6,    8,    9,    9,    10]
    85-90:   [safe, safe, safe, safe, safe, safe, safe, safe, 5,    6,    9,    9,    10,   12]
    95-100:  [safe, safe, safe, safe, safe, safe, safe, safe, 5,    8,    9,    10,   10,   12]
    105-110: [safe, safe, safe, safe, safe, safe, safe, safe, 6,    8,    10,   10,   12,   -1]
    115-120: [safe, safe, safe, safe, safe, safe, safe, 5,    6,    9,    10,   12,   -1,   -2]
    125-130: [safe, safe, safe, safe, safe, safe, safe, 5,    8,    9,    10,   12,   -1,   -2]
    135-140: [safe, safe, safe, safe, safe, safe, safe, 6,    8,    10,   12,   -1,   -2,   -3]
    145-150: [safe, safe, safe, safe, safe, safe, 5,    6,    9,    10,   12,   -1,   -2,   -3]
    155-160: [safe, safe, safe, safe, safe, safe, 5,    8,    9,    10,   12,   -1,   -2,   -3]
    165-170: [safe, safe, safe, safe, safe, safe, 6,    8,    10,   12,   -1,   -2,   -3,   -4]
    175-180: [safe, safe, safe, safe, safe, 5,    6,    9,    10,   12,   -1,   -2,   -3,   -4]
    185-190: [safe, safe, safe, safe, safe, 5,    8,    9,    10,   12,   -1,   -2,   -3,   -4]
    195-200: [safe, safe, safe, safe, safe, 6,    8,    10,   12,   -1,   -2,   -3,   -4,   -5]
    205-210: [safe, safe, safe, safe, 5,    6,    9,    10,   12,   -1,   -2,   -3,   -4,   -5]
    215-220: [safe, safe, safe, safe, 5,    8,    9,    10,   12,   -1,   -2,   -3,   -4,   -5]
    225-230: [safe, safe, safe, safe, 6,    8,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6]
    235-240: [safe, safe, safe, 5,    6,    9,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6]
    245-250: [safe, safe, safe, 5,    8,    9,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6]
    255-260: [safe, safe, 5,    6,    8,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6,   -7]
    265-270: [safe, safe, 5,    6,    9,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6,   -7]
    275-280: [safe, 5,    6,    8,    9,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6,   -7]
    285-290: [safe, 5,    6,    8,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6,   -7,   -8]
    295-300: [safe, 6,    8,    9,    10,   12,   -1,   -2,   -3,   -4,   -5,   -6,   -7,   -8]

left_to_the_book: >-  # Ruling: with no roll there is no miss, so Classic's crash roll stands in.
  The referee rules on a trailer’s crash and on a breached gas tank. If
  something sends you to Table 1 when you have missed no roll, make a crash roll, as the crash card
  says.

handling:
  unskilled_hc: -2  # Ruling: skill never modifies the roll, but sets status as in Classic.

crash:
  picked_by: miss
  least_miss: 1
  follow_up: same_miss  # Ruling: "then Table 1" reads the same miss there, so it stays one roll.
  maneuver:  # Ruling: reconstructed, like the table.
    trivial_skid: 1
    minor_skid: 2
    moderate_skid: 3
    severe_skid: 4
    spinout: 5
    roll: 6-8
    burning_roll: 9-10
    vault: 11+
  hazard:  # Ruling: reconstructed, like the table.
    minor_fishtail: 1
    major_fishtail: 2
    minor_fishtail_then_crash: 3-4
    major_fishtail_then_crash: 5-10
    severe_fishtail_then_crash: 11+
