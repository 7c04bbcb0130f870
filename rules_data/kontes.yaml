extends: [car_wars/tables.yaml, car_wars/equipment.yaml, car_wars/building.yaml,
          car_wars/notation.yaml]
format: 2
name: Kontes
summary: Car Wars with one 2d6 roll and no handling track
source: Tony Kontes, "Alternate Control Rolls in Car Wars", Boneheadz Command blog, November 2013

control:
  # target = base_target + D - HC - skill bonus - speed modifier
  mechanic: formula
  dice: 2d6
  base_target: 2
  always_fails: 2  # totals on the dice themselves
  always_keeps: none
  tie_fails: no  # Ruling: his examples count a tie as success.
  d0_is_rolled: yes  # He rolls for every maneuver.
  lowest_target: none  # Ruling: targets are never clamped, since the miss picks the crash.
  highest_target: none
  skill_bonus:
    none: -2
    0: 0
    1-2: 1
    3-4: 2
    5+: 3
  speed_modifiers:
    5-10: 3
    15-20: 2
    25-30: 1
    35-40: 0
    45-60: -1
    65-80: -2
    85-110: -3
    115-140: -4
    145-170: -5
    175-200: -6
    205-230: -7
    235-260: -8
    265-290: -9
    295-300: -10

handling:
  reflex_bonus: none  # Ruling: there is no reflex roll.
  spoiler_counts: yes  # Ruling: a spoiler's HC bonus applies.

turn:
  phase:
    Move: >-  # Ruling: with no reflex roll, a tie in speed is rolled off.
      The fastest moves first. At equal speed, roll off once a turn for who chooses; a gang rolls as
      one. One maneuver may take the place of any whole inch. A crash starts with the vehicle’s next
      move, unless it came from braking.

crash:
  picked_by: miss
  least_miss: 0  # Ruling: an automatic failure that meets its target misses by 0.
  follow_up: crash_roll  # Ruling: his "crash table" is Classic's Table 1, with Classic's roll.
  maneuver:
    trivial_skid: 0
    minor_skid: 1
    moderate_skid: 2
    severe_skid: 3
    spinout: 4
    roll: 5
    burning_roll: 6
    vault: 7+
  hazard:
    minor_fishtail: 0-1
    major_fishtail: 2-3
    minor_fishtail_then_crash: 4-5
    major_fishtail_then_crash: 6+

# His names for Classic's results.
results:
  spinout: {name: Spin out}
  roll: {name: Side flip, short: Flip}
  burning_roll: {name: Flip and burn}
  vault: {name: End over end, short: End/end}
