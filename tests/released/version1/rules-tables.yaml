# A house rule. Change what you like; what you delete stays as it was.
extends: kontes
name: Our rules
# What every Car Wars ruleset shares. Facts agree in two or more public transcriptions of Classic
# and the Compendium, 2nd edition, unless marked.
notice: >-
  Car Wars is a trademark of Steve Jackson Games, which reserves all rights. Free fan aid under
  its Online Policy; not for resale.

movement:
  inches_per_step: 1/2  # for each 5 mph
  phase_order: [1, 3, 5, 2, 4]
  highest_speed: 300
  top_speed_rounds: down  # Ruling: a top speed such as 92.5 rounds down to 90.

handling:
  spoiler_bonus: 1  # once, however many are fitted
  spoiler_from: 60

ram:
  dice: {5: 1d−4, 10: 1d−2, 15: 1d−1, 20-30: 1d}
  further_dice: 1  # for each further 5 mph
  multipliers: {2000: 1/3, 4000: 2/3, 8000: 1}  # up to this weight
  further_weight: 4000  # Each, or part of one, adds 1.
  sidecar_counts: yes  # Ruling: a sidecar's weight adds to the cycle's.
  collisions:
    Head-on: the sum of the speeds
    Rear-end: the difference
    T-bone: the rammer’s speed
    Sideswipe: ¼ of the difference (same way) or sum (opposed), up to the next 5

maneuvers:
  bends: {15: 1, 30: 2, 45: 3, 60: 4, 75: 5, 90: 6}  # up to this many degrees
  swerve_adds: 1
  braking: {15: 1, 20: 2, 25: 3, 30: 5, 35: 7, 40: 9, 45: 11}
  braking_tire_damage: {35: 2, 40: 1d, 45: 1d+3}
  others:
    Pivot: {d: 0, note: at 5 mph}
    Drift ¼″: {d: 1}
    Steep drift ½″: {d: 3, short: drift ½″}
    # Who cannot bootlegger or T-stop has one source.
    Bootlegger: {d: 7, note: at 20–35 mph; 1 to each tire, not_for: [cycle, oversized]}
    T-stop: {d: 1, per: 10 mph shed, not_for: [cycle, oversized]}
  additions:
    Controlled skid ¼″: {d: 1, note: fire −1}
    Controlled skid ½″: {d: 2, note: fire −3; −5 mph}
    Controlled skid ¾″: {d: 3, note: fire −6; −5 mph; 1 to each tire}
    Controlled skid 1″: {d: 4, note: no aimed fire; −10 mph; 2 to each tire}
    In reverse: {d: 1, note: up to a fifth of top speed}

hazards:
  damage: {1–5: 1, 6–9: 2, 10+: 3}  # from one attack
  others:
    Debris: {d: 1, short: debris, note: 1d−3 to each tire}
    Driver wounded or killed: {d: 2, short: wound}
    First tire of a pair lost: {d: 2, short: tire}
    Obstacle, curb or pedestrian: {d: 3, short: obstacle}
    Last tire on a corner lost:
      d: 6
      short: last tire
      note: −2 HC from then on, −3 if the wheel is lost
      track_note: status falls to −6

surfaces:  # Ruling: rain takes its own to-hit modifier, and the rest are a "bad surface".
  off-road: {d: 1, to_hit: -1}
  light rain: {d: 1, to_hit: -2}
  gravel: {d: 1, to_hit: -1}
  heavy rain: {d: 2, to_hit: -3}
  oil: {d: 2, to_hit: -1}
  light snow: {d: 2, to_hit: -1}
  heavy snow: {d: 3, to_hit: -1}
  ice: {d: 4, to_hit: -1}

crash_roll:
  # total = dice + speed modifier + D + difficulty_offset - skill level
  dice: 2d6
  difficulty_offset: -3
  skill_counts: yes
  speed_modifiers:
    5-10: -3
    15-20: -2
    25-30: -1
    35-40: 0
    45-60: 1
    65-90: 2
    95-120: 3
    125-150: 4
    155-180: 5
    185-210: 6
    215-240: 7
    245-270: 8
    275-300: 9
  maneuver:  # Table 1
    trivial_skid: 2 or less
    minor_skid: 3-4
    moderate_skid: 5-6
    severe_skid: 7-8
    spinout: 9-10
    roll: 11-12
    burning_roll: 13-14
    vault: 15+
  hazard:  # Table 2
    minor_fishtail: 4 or less
    major_fishtail: 5-8
    minor_fishtail_then_crash: 9-10
    major_fishtail_then_crash: 11-14
    severe_fishtail_then_crash: 15+

# `short` fills a cell of the control/crash card. `fire` is aimed fire for the rest of the turn.
results:
  trivial_skid:
    name: Trivial skid
    short: Trivial
    effect: Slide ¼″
    fire: −3
  minor_skid:
    name: Minor skid
    short: Minor
    effect: Slide ½″, −5 mph
    fire: −6
  moderate_skid:
    name: Moderate skid
    short: Moder.
    effect: Slide ¾″, −10 mph, 1 to each tire, then a trivial skid
    fire: −6  # Ruling: five sources say −6, and two allow no aimed fire.
  severe_skid:
    name: Severe skid
    short: Severe
    effect: Slide 1″, −20 mph, 2 to each tire, then a minor skid
    fire: can’t
  spinout:
    name: Spinout
    short: Spin
    effect: 1″ and 90° each phase moved, −20 mph a turn, 1d to each tire once
    fire: can’t
  roll:
    name: Roll
    short: Roll
    effect: >-
      Roll over: 1″ and a quarter roll each phase moved, −20 mph a turn, 1d to each side that lands
      (underside: each tire)
    fire: can’t
    wreck: yes
  burning_roll:
    name: Burning roll
    short: Burn
    effect: Roll over as above, and catch fire on a roll of 4–6
    fire: can’t
    wreck: yes
  vault:
    name: Vault
    short: Vault
    effect: Fly 1d″, 3d to the vaulting tires, land as a collision, 1 to each occupant, then roll over
    fire: can’t
    wreck: yes
  minor_fishtail:
    name: Minor fishtail
    short: Minor
    effect: rear swings ¼″ to a random side
    fire: −3
  major_fishtail:
    name: Major fishtail
    short: Major
    effect: swings ½″
    fire: −6
  minor_fishtail_then_crash:
    name: Minor fishtail
    short: Minor+
    effect: swings ¼″
    fire: can’t  # Ruling: no aimed fire, though one source says −6.
    then_crash: yes
  major_fishtail_then_crash:
    name: Major fishtail
    short: Major+
    effect: swings ½″
    fire: can’t
    then_crash: yes
  severe_fishtail_then_crash:
    name: Both fishtails
    short: Both+
    effect: swings ¾″
    fire: can’t
    then_crash: yes

trailer_note: >-  # Ruling: no source had Table 3, so the sheet sends a towing vehicle to the book.
  While towing a trailer, use Crash Table 3 in the rulebook.

shooting:
  dice: 2d6
  always_misses: 2  # One source.
  modifiers:
    Range: {under 1″: +4, each full 4″: −1}
    Standing still: {target: +1, firer: +1}
    Effective speed: {30 mph: −1, 40 mph: −2, 50 mph: −3, 60 mph: −4, 70 mph: −5, 80+ mph: −6}
    Target:
      car’s front or back: −1
      compact or subcompact: −1
      cycle’s side: −2
      cycle’s end: −3
      turret: −2
      tire or pedestrian: −3
    Same target in a row: {second shot: +1, later: +2}
    Sight: {each ½″ of smoke or paint: −1, rain: −2, "heavy rain, fog or night": −3}
    Firer: {maneuvered this phase: −D, on a bad surface: −1}
  # T is the target's speed and F the firer's. Rows: the arc of the target that the firer is in.
  # Columns: the arc of the firer that the target is in.
  effective_speed:
    front: {front: T/2, back: (T−F)/2, side: T/2}
    back: {front: (T−F)/2, back: T/2, side: T/2}
    side: {front: T, back: T, side: T−F (T if closing)}
  effective_speed_in_words: >-
    Effective speed, with T the target’s and F the firer’s: from its front or back T/2, but
    (T−F)/2 nose to tail; from its side T, but T−F side by side and not closing.

left_to_the_book: >-  # Ruling: no source settled these, so the pages name them and do not guess.
  the turn sequence, what damage does once it is through the armor, and speeds after a collision
