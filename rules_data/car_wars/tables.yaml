# What every Car Wars ruleset shares. Pages are those of Car Wars Classic (2015).
format: 2
game: car_wars
notice: >-
  Car Wars is a trademark of Steve Jackson Games. Free fan aid under its Online Policy; not for
  resale.
full_notice: >-  # Once in each pack; every page has the short one.
  Car Wars is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve
  Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is the original
  creation of the Duelsheet authors and is released for free distribution, and not for resale, under
  the permissions granted in the Steve Jackson Games Online Policy.

# Printed on every sheet and on the cards, as `Heading: a short sentence`. For house rules.
reminders: {}

turn:
  page: 8, 25, 31
  phase:  # Ruling: braking is the phase’s maneuver, and a tie in speed and reflexes is rolled off.
    Speed: >-
      Anyone who has not yet changed speed this turn may do so now, and it counts at once. Hard
      braking is this phase’s maneuver. Roll for it at the old speed, and settle any crash from it
      in this phase.
    Move: >-
      The fastest moves first. At equal speed the better reflex roll chooses who goes first; if that
      does not settle it, roll off. One maneuver may take the place of any whole inch. A crash
      starts with the vehicle’s next move, unless it came from braking.
    Shoot: >-
      Name your weapon and your target. Each person may shoot once a turn, and so may each weapon. A
      link shoots all its weapons at once, with a roll to hit for each.
    Damage: >-  # Ruling: each weapon of a link makes an attack of its own.
      All the hits of this phase land together. Then each attack is a hazard of its own, and debris
      falls. Two linked hits are two attacks.
  end:
    Fire: >-
      Roll to see who catches fire, and then roll for extinguishers. Whatever is still burning takes
      damage, and then rolls to see if it explodes.
    Tidy: >-
      Weapons on automatic shoot, grenades whose time is up go off, and last turn’s paint is lifted.

movement:
  page: 7–8
  inches_per_step: 1/2  # for each 5 mph
  phase_order: [1, 3, 5, 2, 4]
  highest_speed: 300
  top_speed_rounds: down  # Ruling: a top speed such as 92.5 rounds down to 90.
  three_quarter_move: yes  # Ruling: a speed ending in 7.5 takes the slower row, with ¾″ for its ½″.
  between_rows: >-  # Ruling: the control table's rows stay at 5 mph.
    Between two rows, as at 12.5 or 17.5 mph, move by the one that ends in 5. In place of its ½″
    move, go ¼″ if you are slower than that row, or ¾″ if you are faster. For a control roll, read
    the slower row (p. 8).
  feet_per_inch: 15
  foot_speed: 12.5  # Pages 42 to 44.
  sprint_adds: 5
  on_foot: >-
    A pedestrian moves ¼″ in every phase, in any direction, and makes no control rolls. One who
    shoots cannot move again in that turn (p. 42–45).

ram:
  page: 19
  dice: {5: 1d-4, 10: 1d-2, 15: 1d-1, 20-30: 1d}
  further_dice: 1  # for each further 5 mph
  multipliers: {2000: 1/3, 4000: 2/3, 8000: 1}  # up to this weight
  further_weight: 4000  # Each, or part of one, adds 1.
  pedestrian: 1/5  # Ruling: its speed afterwards follows the same formula as a vehicle’s.
  pedestrian_up_to: 300  # Ruling: for `duelsheet ram`, this many pounds or fewer is a pedestrian.
  sidecar_counts: yes  # Ruling: a sidecar's weight adds to the cycle's.
  trailer_counts: yes  # Ruling: so does a trailer's or a carrier's.

collisions:
  page: 18–22
  within_degrees: 45  # of square to the front, back or side; for a sideswipe, of parallel
  kinds:  # `armor` is the rammer's, then the other's.
    head-on:
      armor: [front, front]
      speed: sum
      afterwards: difference
      rest_of_move: >-
        The one whose move it is finishes that move if it still has speed, and pushes the stopped one.
    rear-end:
      armor: [front, back]
      speed: difference
      afterwards: together
      rest_of_move: The rammer finishes its move only if its ram multiplier is the higher.
    T-bone:
      armor: [front, side]
      speed: rammer
      afterwards: rammer slows
      rest_of_move: >-
        If it is the rammer’s move, it finishes if it still has speed, and pushes the other. If it is
        the other’s move, that one finishes only if its ram multiplier is the higher.
    sideswipe:  # Ruling: its hazard rounds up, like the others.
      armor: [side, side]
      speed: closing
      share: 1/4
      afterwards: unchanged
      reminder: If either one fishtails, its rear swings away from the other.
      rest_of_move: >-
        If the one whose move it is has the lower ram multiplier, it slides along the other.
  # Each keeps its own multiplier's share of both, to the nearest step; a tie goes away from ½.
  kept_step: 1/4
  kept_otherwise: {1: {7: 1/4}, 7: {1: 3/4}}  # own multiplier, then the other's
  hazard_per: 10  # mph of change, or part
  least_hazard: 1
  hazard_note: >-  # Ruling.
    It replaces the hazard for damage taken. If it stopped you, still roll; a crash then moves
    you once, right away.
  fixed_objects:  # Head-on or sideswipe. The vehicle takes what it deals, up to the object's DP.
    page: 5, 22–24
    multiplier: own  # Ruling: a fixed object that breaks has the vehicle's own ram multiplier.
    ram_gear_counts: yes  # Ruling: a ramplate or bumper spikes work on it as on a vehicle.
    breaches_in_a_wall: 2
    low_wall:  # Ruling: it is an arena wall that shots pass over. Give it a `dp` to make it weaker.
      blocks_shots: no
    kinds:  # DP. The biggest trees have more.
      arena wall: {dp: 80, is_wall: yes}
      big tree: {dp: 8-20}
      boulder: {dp: 25 or less}
      four-foot boulder: {dp: 50+}
  damage_goes: >-
    Damage that gets past the armor is shared evenly among the weapons on that side, and what is
    left goes inside. From the front or back it passes through each place in turn; from a side it is
    split evenly among the places. Everything in one place takes an even share (p. 29–30).
  pushing: A vehicle that is pushed swings on one corner, which its driver picks, until it is clear.

maneuvers:
  page: 11–14
  bends: {15: 1, 30: 2, 45: 3, 60: 4, 75: 5, 90: 6}  # up to this many degrees
  swerve_adds: 1
  braking: {15: 1, 20: 2, 25: 3, 30: 5, 35: 7, 40: 9, 45: 11}
  braking_tire_damage: {35: 2, 40: 1d, 45: 1d+3}
  braking_crash_at_once: yes  # Page 8. Any other crash starts with the next move.
  least_d: 0  # Ruling: D never falls below 0.
  long_vehicles: >-  # Ruling: the rulebook moves nothing longer than a car.
    Move its front inch as a car; the rest swings with it. Then pull any trailer straight up to the
    hitch.
  others:  # `tires` is damage to each; `shooting` holds for the rest of the turn.
    Pivot: {d: 0, speeds: 5}
    Drift ¼″: {d: 1, aside: 0.25}  # `aside` is its step on the drift gauge.
    Steep drift ½″: {d: 3, aside: 0.5, short: drift ½″}
    Bootlegger:
      {d: 7, short: bootleg, page: 13, speeds: 20-35, at_start_of_turn: yes, tires: 1, shooting: no,
       not_for: [cycle, oversized]}
    T-stop:
      {d: 1, per: 10 mph shed, page: 13–14, speeds: 20-35, at_start_of_turn: yes, shooting: no,
       sliding: {sheds_per_inch: 20, tire_point_per: 20, crash_point_per: 20},
       note: "Turn the counter 90° and slide on sideways, losing 20 mph each inch. Each tire takes 1
         damage for each full 20 mph lost. If you crash, add 1 to the crash roll for each 20 mph or
         part of it."}
  additions:
    Controlled skid ¼″: {d: 1, shooting: -1}
    Controlled skid ½″: {d: 2, shooting: -3, slows: 5}
    Controlled skid ¾″: {d: 3, shooting: -6, slows: 5, tires: 1}
    Controlled skid 1″: {d: 4, shooting: no, slows: 10, tires: 2}
    In reverse:
      {d: 1, note: You may reverse at up to a fifth of your top speed., not_for: [cycle]}

hazards:
  page: 15, 22–23
  damage: {1–5: 1, 6–9: 2, 10+: 3}  # from one attack
  others:
    Debris: {d: 1, short: debris, tires: 1d-3}
    Driver wounded or killed: {d: 2, short: wound}
    First tire of a pair lost: {d: 2, needs_paired_tires: yes, short: twin tire}
    Obstacle: {d: 3, short: obstacle, tires: 1d-3}
    Curb or pedestrian:
      d: 3
      short: curb
      hits_pedestrian: yes  # Ruling: this D takes the place of the collision's own hazard.
    Last tire on a corner lost: {d: 6, short: tire lost, loses_corner: yes}

surfaces:  # Ruling: rain takes its own to-hit modifier, and the rest are a "bad surface".
  off-road:  # Pages 15, 23 and 49.
    d: 1
    hazards_too: no
    to_hit: -1
    crash_roll: -3  # Ruling: only on a crash roll, never on a result that the miss picks.
    hc: {car: -3, cycle: -2, trike: -1, oversized: -3}  # Ruling: oversized vehicles are as cars.
    terrain:  # One roll a turn above 10 mph, two above 30, and so on.
      {page: 23, above: 10, further_roll_per: 20, dice: 2d6, underbody: 2-3, tire: 4-5, damage: 1,
       underbody_spared: [cycle, trike]}
    reminder: >-
      Above 10 mph, roll 2 dice each turn for the rough ground, and roll once more for each further
      20 mph (above 30, above 50 and so on). On 2 or 3 the underbody takes 1 damage, unless it is a
      cycle’s or a trike’s. On 4 or 5 one tire takes 1 damage, unless it is a solid or off-road tire
      (p. 23).
  light rain: {d: 1, to_hit: -2}
  gravel: {d: 1, to_hit: -1}
  heavy rain: {d: 2, to_hit: -3}
  oil: {d: 2, to_hit: -1}
  light snow: {d: 2, to_hit: -1}
  heavy snow: {d: 3, to_hit: -1}
  ice: {d: 4, to_hit: -1}

crash_roll:
  page: 15–18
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

# `short` fills a cell of the control/crash card. `shooting` holds for the rest of the turn.
results:
  trivial_skid:
    name: Trivial skid
    short: Trivial
    effect: >-
      Slide ¼″ the way you were going, without turning the counter, and move the rest of that inch
      nose first.
    shooting: -3
  minor_skid:
    name: Minor skid
    short: Minor
    effect: >-
      Slide ½″ the way you were going, without turning the counter, and move the rest of that inch
      nose first. Lose 5 mph.
    shooting: -6
  moderate_skid:
    name: Moderate skid
    short: Moder.
    effect: >-
      Slide ¾″ the way you were going, without turning the counter, and move the rest of that inch
      nose first. Lose 10 mph. Each tire takes 1 damage. The move after that is a trivial skid.
    shooting: -6
  severe_skid:
    name: Severe skid
    short: Severe
    effect: >-
      Slide 1″ the way you were going, without turning the counter. Lose 20 mph. Each tire takes 2
      damage. The move after that is a minor skid.
    shooting: no
  spinout:
    name: Spinout
    short: Spin
    effect: >-
      Each tire takes 1 die of damage, once. In each phase that you move, slide 1″ the way you were
      going and turn the counter 90°. Spin the way you fishtailed, or else pick a way at random.
      Lose 20 mph each turn, until you stop.
    shooting: no
  roll:
    name: Roll
    short: Roll
    effect: >-
      Turn the counter broadside. In each phase that you move, slide 1″ the way you were going and
      roll onto the next face: side, top, side, underbody. What lands takes 1 die of damage (2
      points less off-road). Lose 20 mph each turn.
    way_out: >-
      Once you stop, you can drive on if you are upright with tires on three corners. A cycle cannot.
    shooting: no
    wreck: yes
  burning_roll:
    name: Burning roll
    short: Burn
    effect: >-
      Roll over as above. Also roll 1 die: on 4 to 6 you catch fire.
    shooting: no
    wreck: yes
  vault:
    name: Vault
    short: Vault
    effect: >-  # Ruling: which tires it vaults on.
      Each tire on the outside of your turn, or else on a random side, takes 3 dice of damage. Roll
      1 die and fly that many inches the way you were going,
      turning over two faces each inch. Land as in a collision at your speed. Each
      occupant takes 1 damage, even through body armor. Then roll over as above.
    shooting: no
    wreck: yes
  minor_fishtail:
    name: Minor fishtail
    short: Minor
    effect: >-
      Pick left or right at random. Swing the rear ¼″ that way, about the opposite
      front corner.
    shooting: -3
  major_fishtail:
    name: Major fishtail
    short: Major
    effect: >-
      Pick left or right at random. Swing the rear ½″ that way, about the opposite
      front corner.
    shooting: -6
  minor_fishtail_then_crash:
    name: Minor fishtail
    short: Minor+
    effect: >-
      Pick left or right at random. Swing the rear ¼″ that way, about the opposite
      front corner.
    shooting: no
    then_crash: yes
  major_fishtail_then_crash:
    name: Major fishtail
    short: Major+
    effect: >-
      Pick left or right at random. Swing the rear ½″ that way, about the opposite
      front corner.
    shooting: no
    then_crash: yes
  severe_fishtail_then_crash:
    name: Both fishtails
    short: Both+
    effect: >-
      Pick left or right at random. Swing the rear ¾″ that way, about the opposite
      front corner.
    shooting: no
    then_crash: yes

trailer_note: >-  # Ruling: no source has a crash table for trailers.
  No table here covers a crash while towing a trailer, so the referee rules on it.

# Modifiers have the book's sign: -3 is harder. The pages turn them into what is added to the
# number needed. A surface's modifier stands under `surfaces`, and a wound's under `damage`.
shooting:
  page: 25–28
  dice: 2d6
  always_misses: 2
  unskilled: -3  # Page 40.
  range: {point_blank_under: 1, point_blank: +4, step: 4, each_step: -1}  # in inches
  # By effective speed. The entry for 0 is only for a target that is not moving.
  target_speed: {0: +1, 30-35: -1, 40-45: -2, 50-55: -3, 60-65: -4, 70-75: -5, 80+: -6}
  still_target_ignores_speed: yes  # Ruling: it takes no speed modifier, whatever the firer's speed.
  modifiers:
    # `compact` is for a subcompact too, and adds to a car's end. `sidecar` is from its side. A
    # cycle's `rider` can be aimed at only from the side.
    Target:
      {car’s end: -1, compact: -1, cycle’s side: -2, sidecar: -2, turret: -2, cycle’s end: -3,
       sidecar’s end: -3, rider: -3, tire: -3, pedestrian: -3, prone: -4}
    # `outside its arc` is for a firer outside the arc of the side that is shot at.
    Sight: {each ½″ of smoke or paint: -1, outside its arc: -2, fog or night: -3}
    # Shots in a row are with one weapon at one target, in turns running. A D is a maneuver’s or a
    # hazard’s.
    Firer:
      {3rd shot in a row: +2, 2nd shot in a row: +1, stopped: +1, each D this phase: -1, painted: -2}
  sizes:  # A target's end, then its side. Oversized ones have one source, of an older edition.
    light trike: [-3, -2]
    medium trike: [-2, -1]
    heavy trike: [-1, -1]
    extra-heavy trike: [-1, 0]
    tractor: [0, +1]
    bus or trailer: [0, +2]
  oversized_end: 0  # of one that is not listed, such as a ten-wheeler; its side has no source
  trike_top: -2  # further, from its front or side
  hand_weapons:  # Pages 34, 40 and 41.
    range: 20
    unskilled: -2
    moving_driver: -3
    moving_others: -1
    unskilled_thrown: 0
    moving_thrown: -2
    hand_to_hand_reach: 0.25  # Ruling: hand to hand reaches the next square, and is point blank.
  # T is the target's speed and F the firer's. Rows: the arc of the target that the firer is in.
  # Columns: the arc of the firer that the target is in.
  effective_speed:
    front: {front: T/2, back: (T−F)/2, side: T/2}
    back: {front: (T−F)/2, back: T/2, side: T/2}
    side: {front: T, back: T, side: T−F (T if closing)}
  unaimed_link: >-  # Ruling: when it shoots, and which way on a trike.
    A linked weapon that is not aimed shoots like this too, but with the rest of its link. Even on a
    trike, a side weapon then shoots to the side.
  effective_speed_in_words: >-
    Read “its side” if you are off the target’s side, and “front or back” if you are ahead of it or
    behind it. Only if you are going the same way, nose to tail or side by side, look up the
    difference in speed instead. Between two arcs, take the one that helps the target.

damage:
  page: 26–30
  inner_order: [plant, crew, cargo]  # Ruling: from the front, and passengers are crew.
  tank_is_in: cargo  # Ruling: the rulebook has no gas tanks.
  debris_from: 10  # points in one phase; page 22
  obstacle_from: 20  # Ruling: the obstacle falls in place of the debris.
  lost_tire_hc: -2  # Ruling: carried over, each corner with no tire left costs this.
  lost_wheel_hc: -3  # Pages 9 and 15.
  wrecked_slowing: 30  # mph a turn, with no steering, after a wheel too many
  wound: -2  # Ruling: on every skill, even below 0, where Kontes's bonus is the skill itself.
  out_at: 2  # points lost
  coasting: 5  # mph lost a turn, with the plant dead or the driver out
  riderless_crash: +4  # A lone cycle goes to Table 1 with this.
  crash_d: 3  # Ruling: for a crash roll that has no D, after lost wheels or a lost rider.
  on_a_cycle: >-  # Ruling: the rulebook places only a shot on a cycle.
    A mine harms only its tires. When it rolls over, each die is a hit from the side. A collision,
    like a shot, hits only one part.
  on_a_long_side: >-  # Ruling.
    Where a side’s armor is in two halves, the firer picks a half that is in the line of fire. A
    collision hits the half that was touched first.
  burst: 1d  # to each pedestrian in a burst weapon's radius; page 28
  metal:  # Pages 23, 30 and 49.
    worn_by: 6  # It loses a point for each such damage die.
    worn_by_burst: 5-6
    stops_in_collision: 3  # for each point; it loses a point for each 3 stopped
    most_lost_in_collision: 1/2
    collision_losses_round: up
    obstacle_when_worn: yes  # Ruling: one for a hit or collision, however many points it strips.
    stopped_counts_for_hazard: yes  # Ruling: damage that metal armor stops counts toward the hazard.
  wheelguards: {car: 1-4, cycle: 1-5, trike: 1-4, oversized: 1-4}  # take the hit; pages 53, 59
  lone_wheelguard: 1-5  # on a trike's single wheel; pages 53 and 54
  location_dice: 2d6
  lone_wheel: 11-12  # from that end of a cycle or trike
  cycle_side: {driver: 2-5, plant: 6-7, weapon: 8-10, tire: 11-12}
  sidecar_is_hit: 5-6  # on one die, by a shot at the whole outfit from its side
  through_to_sidecar: {light: 1-2, heavy: 1-3}

fire:
  page: 30–31
  dice: 2d6  # At or under the fire modifiers in force, it catches.
  part_hit: 1-2  # on one die, when the plant or a flame weapon is hit
  part_hit_by_flame: 1-4
  burns: 1  # to everything, each turn
  explodes: 1  # on one die
  blast: 1d
  blast_reach: 2

grenades:  # Thrown or launched.
  page: 34–36
  lands_after_turns: 1
  exact_on: 12
  directions:
    {1: right, 2: left, 3: short, 4: long, 5: right and short or long, 6: left and short or long}
  scatter:  # Squares from the mark, for a roll to hit that misses by this much or more.
    0: {squares: 1d-3}
    1: {squares: 1d-1, least: 1}
    2: {squares: 1d+1}
    3: {squares: 2d-2, least: 1}
    4: {squares: 2d+3}
    6: {squares: 3d, least: 8}

road_litter:  # Ruling: an obstacle's counter is the size of debris.
  {debris: [0.5, 0.25], obstacle: [0.5, 0.25]}

drops:  # One with neither `hazard` nor `is_attack`, such as spikes, is no hazard (page 15).
  smoke:
    {counter: [1, 0.5], page: 33, modifiers: each ½″ of smoke or paint, lasts: It lasts 60 turns.,
     reminder: It stops any laser but an infrared one.}
  paint:
    {counter: [1, 0.5], page: 33, modifiers: [each ½″ of smoke or paint, painted],
     lasts: It lasts until the end of next turn.,
     reminder: It stops any laser but an infrared one. A vehicle that touches it is painted for
       this turn and the next three.}
  oil: {counter: [1, 0.5], page: 32, surface: oil}
  flaming oil:
    {counter: [1, 0.5], page: 32–33, surface: oil, modifiers: each ½″ of smoke or paint, hazard: 1,
     harms: tires and underbody, lasts: It burns for 5 turns and then becomes smoke., becomes: smoke,
     reminder: It lights one phase after it is dropped. A vehicle that stays in it is harmed again
       every five phases.}
  spikes:
    {counter: [0.5, 0.5], page: 32, hits_if_crossed: 1-4, hits_if_near: 1-2, harms: each tire}
  mines:  # Ruling: all of its damage is one attack.
    {counter: [0.5, 0.5], page: 32, hits_if_crossed: 1-4, hits_if_near: 1-2, is_attack: yes,
     harms: [each tire within 1″, the underbody], lasts: They stay until they are set off.}
  ice: {counter: [1, 0.5], surface: ice}  # Not in the rulebook, nor are the next two.
  flame cloud: {counter: [1, 0.5]}
  gas: {counter: [5, 0.5]}
drops_along_shot: >-  # Ruling: where on that line it lies.
  A flamethrower’s shot leaves one counter, along the line of fire and touching the firer.
drops_reach: 0.25  # inches: how near counts as near
drops_placed: >-
  Lay the counter parallel to the vehicle. Its front edge goes at the tail for a back weapon, at the
  nose for a front one, and at the middle for any other; for a side weapon, shift it ½″ outward.
  Anyone who must roll for a counter does so once, on first reaching it.

left_to_the_book: >-  # Ruling: the pages name these, and do not guess.
  The referee rules on a trailer’s crash and on a breached gas tank.
