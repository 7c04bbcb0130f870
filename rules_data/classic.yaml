extends: [car_wars/tables.yaml, car_wars/equipment.yaml, car_wars/building.yaml,
          car_wars/notation.yaml]
format: 2
name: Classic
summary: Car Wars Classic, with a handling track, a 1d control roll and a 2d6 crash roll
source: Car Wars Classic, Steve Jackson Games, 2015

control:
  # Status starts at HC and drops by D. `safe` needs no roll, and `XX` always fails.
  mechanic: table
  dice: 1d6
  always_fails: none  # totals on the dice themselves
  always_keeps: none
  tie_fails: no
  d0_is_rolled: no  # Pages 9 and 10: roll only if status drops, or stands at −6.
  statuses:  [7,    6,    5,    4,    3,    2,    1,    0,    -1,   -2,   -3,   -4,   -5,   -6]
  table:
    5-10:    [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 2]
    15-20:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    3]
    25-30:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    4]
    35-40:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    3,    4]
    45-50:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    3,    4,    5]
    55-60:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    3,    4,    4,    5]
    65-70:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 2,    3,    4,    5,    6]
    75-80:   [safe, safe, safe, safe, safe, safe, safe, safe, safe, 3,    4,    5,    5,    6]
    85-90:   [safe, safe, safe, safe, safe, safe, safe, safe, 2,    3,    5,    5,    6,    XX]
    95-100:  [safe, safe, safe, safe, safe, safe, safe, safe, 2,    4,    5,    6,    6,    XX]
    105-110: [safe, safe, safe, safe, safe, safe, safe, safe, 3,    4,    6,    6,    XX,   XX]
    115-120: [safe, safe, safe, safe, safe, safe, safe, 2,    3,    5,    6,    XX,   XX,   XX]
    125-130: [safe, safe, safe, safe, safe, safe, safe, 2,    4,    5,    6,    XX,   XX,   XX]
    135-140: [safe, safe, safe, safe, safe, safe, safe, 3,    4,    6,    XX,   XX,   XX,   XX]
    145-150: [safe, safe, safe, safe, safe, safe, 2,    3,    5,    6,    XX,   XX,   XX,   XX]
    155-160: [safe, safe, safe, safe, safe, safe, 2,    4,    5,    6,    XX,   XX,   XX,   XX]
    165-170: [safe, safe, safe, safe, safe, safe, 3,    4,    6,    XX,   XX,   XX,   XX,   XX]
    175-180: [safe, safe, safe, safe, safe, 2,    3,    5,    6,    XX,   XX,   XX,   XX,   XX]
    185-190: [safe, safe, safe, safe, safe, 2,    4,    5,    6,    XX,   XX,   XX,   XX,   XX]
    195-200: [safe, safe, safe, safe, safe, 3,    4,    6,    XX,   XX,   XX,   XX,   XX,   XX]
    205-210: [safe, safe, safe, safe, 2,    3,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX]
    215-220: [safe, safe, safe, safe, 2,    4,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX]
    225-230: [safe, safe, safe, safe, 3,    4,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX]
    235-240: [safe, safe, safe, 2,    3,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX]
    245-250: [safe, safe, safe, 2,    4,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX]
    255-260: [safe, safe, 2,    3,    4,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX]
    265-270: [safe, safe, 2,    3,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX]
    275-280: [safe, 2,    3,    4,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX]
    285-290: [safe, 2,    3,    4,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX]
    295-300: [safe, 3,    4,    5,    6,    XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX,   XX]

handling:  # Pages 9 and 40.
  unskilled_hc: -2
  unskilled_hc_for: {cycle: -3, trike: -3}  # by shape, so not a reversed trike
  regains_skill: yes  # Each turn, status rises by HC and the driver's skill.
  regains_reflexes: no  # Ruling: regained status counts HC without the reflex bonus, up to HC with it.
  least_regained: 1
  reflex_dice: 1d6
  reflex_bonus: {5: 1, 6: 2}  # HC gained when the dice plus skill reach this total
  spoiler_counts: yes  # Ruling: at its speed, a spoiler raises full status with HC.

crash:
  picked_by: crash_roll
  follow_up: crash_roll

results:
  spinout:  # Page 17.
    way_out: >-
      To end the spin, make a control roll at status −6. If you are then sliding sideways, make a
      T-stop. If you are going backwards, slow 5 mph a turn until you are within your top speed in
      reverse.
