# Bodies, parts and weapons. Pages are those of Car Wars Classic (2015). The rulebook has no gas
# engines and no weapon table: those figures agree in two public transcriptions, unless marked.
format: 2

# `shape` picks the drawing, and `class` the power plants, tires, counter and barred maneuvers.
bodies:  # Ruling: a body's class, tire count and length in feet, used where a design does not say.
  subcompact: {shape: small car, aliases: [sub]}
  compact: {shape: small car}
  mid-sized: {shape: car, aliases: [mid-size, mid]}
  sedan: {shape: car}
  luxury: {shape: car, aliases: [lux]}
  car: {shape: car}
  station wagon: {shape: wagon, aliases: [wagon]}
  pickup: {shape: pickup, aliases: [pickup truck]}
  camper: {shape: van, aliases: [pickup with camper shell]}
  van: {shape: van}
  racer: {shape: racer, aliases: [race car, racing car]}
  formula one: {shape: racer, aliases: [indy, indy car, formula one/indy, formula 1]}
  can-am: {shape: racer}
  sprint: {shape: racer, aliases: [sprint car]}
  funny car: {shape: racer}
  dragster: {shape: racer}
  cycle: {shape: cycle, class: cycle, tires: 2, aliases: [motorcycle, bike, motorbike]}
  trike: {shape: trike, class: trike, tires: 3}
  reversed trike: {shape: reversed trike, class: trike, tires: 3, aliases: [reverse trike, rev trike]}
  bus: {shape: bus, class: oversized, tires: 10, feet: 40}
  minibus: {shape: bus, class: oversized, tires: 10, feet: 40}
  RV: {shape: bus, class: oversized, tires: 10, feet: 40}
  truck: {shape: truck, class: oversized, tires: 10, feet: 30}
  ten-wheeler:
    {shape: truck, class: oversized, tires: 10, feet: 30, aliases: [10-wheeler, ten-wheeled truck]}
  rig: {shape: tractor, class: oversized, tires: 10, feet: 20, aliases: [big rig]}
  tractor: {shape: tractor, class: oversized, tires: 10, feet: 20}
  cabover: {shape: tractor, class: oversized, tires: 10, feet: 20}
  longnose: {shape: tractor, class: oversized, tires: 10, feet: 20}
  pedestrian: {shape: pedestrian, class: pedestrian, aliases: [ped, on foot]}

attachments:  # Ruling: their tires and length, where a design does not say.
  sidecar: {tires: 1}
  carrier: {tires: 0, feet: 30}  # with its cab, on one counter
  trailer: {tires: 2, feet: 15}
  semi-trailer: {tires: 8, feet: 40}

# Counters are in inches, length first (pages 8, 43 and 53).
classes:  # Ruling: trikes take cycle plants.
  car: {plants: car, counter: [1, 0.5]}
  cycle: {plants: cycle, counter: [0.5, 0.5]}
  trike: {plants: cycle, counter: [1, 0.5]}
  oversized: {plants: truck, truck_tires: yes, counter: [1, 0.5]}
  pedestrian: {plants: car, counter: [0.5, 0.25]}

power_plants:
  car: {small: 5, medium: 8, large: 10, super: 12, sport: 12, thundercat: 15}
  cycle: {small: 2, medium: 3, large: 4, super: 5, super trike: 6}
  truck: {small: 16, medium: 18, regular: 20, large: 26, super: 32}
  truck gas: {small: 18, medium: 24, large: 32, super: 38}

gas_engines:  # by cubic inches
  {10: 1, 30: 2, 50: 3, 100: 6, 150: 9, 200: 12, 250: 14, 300: 16, 350: 19, 400: 22, 450: 24,
   500: 26, 700: 30}

gas_tanks: {economy: 2, heavy-duty: 4, racing: 4, duelling: 8}

tires:
  standard: {dp: 4, truck_dp: 8}
  heavy-duty: {dp: 6, truck_dp: 12}
  puncture-resistant: {dp: 9, truck_dp: 18}
  solid: {dp: 12, truck_dp: 24}
  plasticore: {dp: 25, truck_dp: 40}

# Applied in this order, rounding down.
tire_options:  # Ruling: no source gives the last three any change in DP.
  steelbelted: {times: 1.25}
  radial: {adds: -1}
  slick: {adds: 1}
  off-road: {}
  fireproof: {}
  motorcycle: {}

crew:  # Pages 30 and 46.
  dp: 3
  body_armor: 3
  computer_serves: driver  # Ruling: a computer that is given to nobody is the driver's.
  computers_add: no  # Page 58.

computers:  # Pages 57 and 58.
  targeting computer: {bonus: 1, aliases: [computer, TC, targeting comp]}
  hi-res computer:
    {bonus: 2,
     aliases: [hi-res, HRC, HRTC, hi-res targeting computer, high-res computer, hi-res comp,
               high-resolution computer, high-resolution targeting computer]}
  vehicular computer: {bonus: 1}
  cyberlink: {bonus: 3, single_weapon: yes}
  single-weapon computer: {bonus: 1, single_weapon: yes, aliases: [SWC]}
  hi-res single-weapon computer:
    {bonus: 2, single_weapon: yes, aliases: [HRSWC, hi-res SWC, high-res single-weapon computer]}

# An item that is not here is printed by name, and changes nothing. A vehicle has "radial tires"
# if all its tires are radials, and so for its suspension, its armor and its weapons' options.
equipment:  # Ruling: a design's HC has counted its suspension, tires and wheelguards.
  spoiler:
    page: 59
    hc: {by: +1, speed: above 60, group: spoiler}
  airdam:
    page: 59
    hc: {by: +1, speed: above 60, not_on: off-road, group: spoiler}
    maneuver_d: {by: -1, speed: from 60, not_on: off-road, with: spoiler, group: spoiler}
  windshell:  # Not in the rulebook.
    aliases: [cycle windshell]
    hc: {by: +1, speed: above 60, group: spoiler}
  active suspension:
    page: 59
    hc: {by: +1, not_on: off-road, in_design: yes}
    lost_wheel_hc: -2
  off-road suspension:
    {page: 49, keeps_hc_on: off-road, spares_from_terrain: underbody,
     reminder: Rough ground never harms the underbody.}
  radial tires:
    page: 50
    hc: {by: +1, not_on: off-road, in_design: yes}
  slick tires:  # Not in the rulebook.
    hc: {by: +2, in_design: yes}
  off-road tires:
    page: 50
    hc: {by: +1, on: off-road}
    spares_from_terrain: tires
    reminder: Rough ground never harms these tires.
  solid tires:
    {page: 32, spares_from_terrain: tires,
     reminder: "Spikes do half damage to these tires, and rough ground does none."}
  plasticore tires: {page: 32, reminder: Spikes do half damage to these tires.}
  anti-lock brakes:
    page: 59
    not_for: oversized
    braking_d: {by: -1, on: [light rain, heavy rain, light snow, heavy snow, ice, oil, gravel]}
    spares_tires_in_braking: yes
  overdrive:  # Not in the rulebook; its cost has one source.
    top_speed: +20
    reminder: >-
      While it is on, acceleration is 5 mph less, but never under 2.5. Switching it on or off takes
      the place of a shot.

  ramplate: {page: 57, ram_dealt: 2, ram_taken: 1/2, needs_front_armor: yes}
  bumper spikes: {page: 57, ram_adds: 1d, reminder: The spikes do double damage to pedestrians.}
  roll cage:
    page: 58
    reminder: Everything inside takes half damage from a collision, rounded up, and none from a roll.
  safety seat:
    {page: 59, personal: yes, collision_taken: 1/2,
     reminder: Whoever sits in it takes half damage from collisions and rolls.}

  fire extinguisher:  # The gas engine's figures are not in the rulebook.
    {page: 30, puts_out_fire: 1-3, puts_out_gas_fire: 1-2, needs_plant: yes}
  improved fire extinguisher: {page: 58, puts_out_fire: 1-4, puts_out_gas_fire: 1-3, needs_plant: yes}
  portable fire extinguisher: {page: 46, personal: yes, puts_out_fire: 1-2, puts_out_gas_fire: 1}

  metal armor: {page: 49, fireproof: yes}
  fireproof armor: {page: 48, fireproof: yes}
  radarproof fireproof armor: {page: 48, fireproof: yes}
  laser-reflective armor:
    {page: 48, reminder: "Lasers do half damage to it, rounded down, and cannot set it on fire."}
  laser-reflective fireproof armor:
    {page: 48, fireproof: yes, reminder: "Lasers do half damage to it, rounded down."}

  body armor: {page: 46, personal: yes, reminder: It is no help in a collision.}
  improved body armor: {page: 46, personal: yes, dp: 6, reflex_roll: -1, foot_speed: -5}
  impact armor:
    {page: 46, personal: yes, dp: 6, reflex_roll: -1, foot_speed: -5, collision_taken: 1/2}

  smart link:
    {page: 58, aims_link: yes, reminder: The weapons that it joins are all aimed together.}
  infrared weapons:
    page: 56
    reminder: They shoot through smoke and paint, but each ½″ of it takes 1 off each die of damage.
  laser-guided weapons:  # Ruling: no source gives guidance an effect, so the number is the plain one.
    reminder: The number shown is for an unguided shot. The referee rules on a guided one.

hand_weapons:  # Page 47.
  light pistol: {to_hit: 8, damage: 1, shots: 8}
  heavy pistol: {to_hit: 7, damage: 2, shots: 8}
  machine pistol: {to_hit: 7, damage: 1d-2, shots: 6, on_vehicles: half}
  gauss pistol: {to_hit: 6, damage: 1d-2, shots: 20}
  rifle: {to_hit: 7, damage: 3, shots: 20}
  shotgun: {to_hit: 6, damage: 2, shots: 10}
  double shotgun:
    {to_hit: 6, damage: 2, shots: 10, reminder: The damage is for each barrel.,
     aliases: [double-barreled shotgun, double-barrelled shotgun]}
  submachine gun: {to_hit: 6, damage: 1d, shots: 10, on_vehicles: half, aliases: [SMG]}
  assault rifle: {to_hit: 7, damage: 1d+1, shots: 10, on_vehicles: half}
  gauss rifle: {to_hit: 6, damage: 1d, shots: 20, on_vehicles: half}
  laser rifle:
    {to_hit: 6, damage: 1d, shots: 2, on_vehicles: full, reminder: A power pack adds 20 shots.}
  anti-vehicular rifle: {to_hit: 8, damage: 1d, shots: 10, on_vehicles: full, aliases: [AVR, AV rifle]}
  heavy AV rifle:
    {to_hit: 8, damage: 1d+3, shots: 10, on_vehicles: full,
     aliases: [HAVR, heavy AVR, heavy anti-vehicular rifle]}
  VLAW: {to_hit: 8, damage: 1d, shots: 1, on_vehicles: full}
  LAW: {to_hit: 8, damage: 2d, shots: 1, on_vehicles: full}
  bazooka: {to_hit: 8, damage: 3d, shots: 1, on_vehicles: full}
  grenade launcher:
    {to_hit: 7, shots: 5, on_vehicles: full, grenade: yes,
     reminder: The damage is that of the grenade it shoots.}
  knife: {to_hit: 8, damage: 1d-2, hand_to_hand: yes, aliases: [bowie knife]}
  grenade:  # Pages 34 to 36.
    {to_hit: 9, damage: 1d, shots: 1, range: 5, on_vehicles: full, thrown: yes, grenade: yes,
     aliases: [explosive grenade, hand grenade],
     reminder: It harms people within 2″ and vehicles within ½″ of where it goes off.}

loads_per_magazine: 1  # Page 57.
dp_per_magazine: 1

# `burst` and `range` are in inches. `fire` is each load's modifier and turns (page 31, in part).
# `leaves` puts a drop's counters in the table kit, as for a flamethrower's smoke (page 56).
weapons:
  LMG:  # One source.
    {name: Light Machine Gun, to_hit: 7, damage: 1d-1, dp: 2, shots: 20,
     aliases: [light MG],
     loads: {Anti-Personnel: 1d-1, Explosive: 1d-1, High-Density: 1d, Incendiary: 1d-1}}
  MG:
    {name: Machine Gun, to_hit: 7, damage: 1d, dp: 3, shots: 20,
     loads: {Anti-Personnel: 1d, Explosive: 1d, High-Density: 1d+1, Incendiary: 1d},
     fire: {Incendiary: 2/1}}
  HMG:  # One source.
    {name: Heavy Machine Gun, to_hit: 7, damage: 2d-2, dp: 4, shots: 20,
     aliases: [heavy MG, hvy MG],
     loads: {Anti-Personnel: 2d-2, Explosive: 2d-2, High-Density: 2d, Incendiary: 2d-2},
     fire: {Incendiary: 2/1}}
  VMG:
    {name: Vulcan Machine Gun, to_hit: 6, damage: 2d, dp: 3, shots: 20,
     aliases: [vulcan, vulcan MG],
     loads: {Anti-Personnel: 2d, Explosive: 2d, High-Density: 2d+2, Incendiary: 2d},
     fire: {Incendiary: 2/1}}
  HVMG:  # One source.
    {name: Heavy Vulcan Machine Gun, to_hit: 6, damage: 4d, dp: 5, shots: 10,
     aliases: [heavy vulcan],
     loads: {Anti-Personnel: 4d, Explosive: 4d, High-Density: 4d+4, Incendiary: 4d}}
  FG: {name: Flechette Gun, to_hit: 6, damage: 1d+1, dp: 2, shots: 20}
  VS: {name: Vehicular Shotgun, to_hit: 6, damage: 2 hits, dp: 2, shots: 10}
  GG: {name: Gauss Gun, to_hit: 6, damage: 3d, dp: 3, shots: 10}  # One source; another says dp 4.
  RR:
    {name: Recoilless Rifle, to_hit: 7, damage: 2d, dp: 4, shots: 10,
     aliases: [recoilless, recoiless rifle],
     loads: {HEAT: 2d+2, HESH: 2d}, burst: 2}
  AC:
    {name: Autocannon, to_hit: 6, damage: 3d, dp: 4, shots: 10,
     loads: {High-Density: 3d+3, Incendiary: 3d, DPU: 18}, burst: 2, fire: {Incendiary: 2/1}}
  GC:  # One source.
    {name: Gatling Cannon, to_hit: 6, damage: 5d, dp: 5, shots: 10,
     loads: {High-Density: 5d+5, Incendiary: 5d, DPU: 30}}
  SL: {name: Starshell Launcher, dp: 2, shots: 5}
  SG:
    {name: Spike Gun, to_hit: 7, damage: 1d, dp: 2, shots: 10, drops: spikes,
     at_target: {page: 55, modifier: -4, harms: [tires, pedestrians]}}
  GL:  # One source.
    {name: Grenade Launcher, to_hit: 7, damage: 1d, dp: 2, shots: 10, grenade: yes,
     loads: {Explosive Grenades: 1d, Concussion Grenades: 1 hit, Flechette Grenades: 1d, Flaming Oil Grenades: 1d-2, Thermite Grenades: 1d, White Phosphorus Grenades: 1d},
     fire: {Thermite Grenades: 2/1, White Phosphorus Grenades: 2/1}}
  AGL:  # One source.
    {name: Auto-Grenade Launcher, to_hit: 7, damage: 1d, dp: 3, shots: 20, grenade: yes,
     aliases: [automatic grenade launcher],
     loads: {Explosive Grenades: 1d, Concussion Grenades: 1 hit, Flechette Grenades: 1d, Flaming Oil Grenades: 1d-2, Thermite Grenades: 1d, White Phosphorus Grenades: 1d},
     fire: {Thermite Grenades: 2/1, White Phosphorus Grenades: 2/1}}
  ATG:  # One source; another says dp 6.
    {name: Anti-Tank Gun, to_hit: 8, damage: 3d, dp: 5, shots: 10,
     aliases: [AT gun],
     loads: {APFSDS: 3d+6, HEAT: 3d+3, HESH: 3d, DPU: 18}, burst: 2, volatile: yes}
  MF:  # One source.
    {name: Mine Flinger, to_hit: 5, damage: 1d/2d, dp: 3, shots: 5,
     loads: {Napalm Mines: 1d}, drops: mines, fire: {Napalm Mines: 4/3}}
  OG:
    {name: Oil Gun, to_hit: 5, dp: 3, shots: 10,
     loads: {Flaming Oil: 1d-2}, drops: oil, counter: [0.5, 0.5]}
  PG:
    {name: Paint Gun, to_hit: 5, dp: 3, shots: 10, drops: paint, counter: [0.5, 0.5]}
  BC:
    {name: Blast Cannon, to_hit: 7, damage: 4d, dp: 5, shots: 10,
     loads: {HEAT: 4d+4, HESH: 4d}, burst: 2}
  HRR:  # One source.
    {name: Heavy Recoilless Rifle, to_hit: 7, damage: 7d, dp: 9, shots: 10,
     loads: {HEAT: 7d+7, HESH: 7d}}
  RFTG:  # One source.
    {name: Rapid Fire Tank Gun, to_hit: 6, damage: 6d, dp: 8, shots: 10,
     loads: {APFSDS: 6d+12, HEAT: 6d+6, HESH: 6d, DPU: 36}}
  TG:
    {name: Tank Gun, to_hit: 7, damage: 8d, dp: 10, shots: 10,
     loads: {APFSDS: 8d+16, HEAT: 8d+8, HESH: 8d, Beehive: 4d, DPU: 48 hits}, burst: 2}
  MNR:
    {name: Mini Rocket, to_hit: 9, damage: 1d-1, dp: 1, shots: 1,
     loads: {Armor-Piercing: 1d, Incendiary: 1d},
     burst: 0.5, volatile: yes, fire: {Incendiary: 1/0}}
  LtR:
    {name: Light Rocket, to_hit: 9, damage: 1d, dp: 1, shots: 1,
     aliases: [lt rocket],
     loads: {Armor-Piercing: 1d+1, Incendiary: 1d+1},
     burst: 1, volatile: yes, fire: {Incendiary: 2/1}}
  MR:
    {name: Medium Rocket, to_hit: 9, damage: 2d, dp: 2, shots: 1,
     aliases: [med rocket],
     loads: {Armor-Piercing: 2d+2, Incendiary: 2d+2},
     burst: 1, volatile: yes, fire: {Incendiary: 3/2}}
  HR:
    {name: Heavy Rocket, to_hit: 9, damage: 3d, dp: 2, shots: 1,
     aliases: [hvy rocket],
     loads: {Armor-Piercing: 3d+3, Incendiary: 3d+3},
     burst: 2, volatile: yes, fire: {Incendiary: 4/3}}
  SR:  # One source.
    {name: Super Rocket, to_hit: 9, damage: 9d, dp: 2, shots: 1,
     loads: {Armor-Piercing: 9d+9, Incendiary: 9d+9}, volatile: yes, fire: {Incendiary: 6/4}}
  APPR:  # One source; another says dp 3.
    {name: Anti-Power-Plant Rocket, to_hit: 9, damage: 1d-1, dp: 1, shots: 1,
     loads: {Armor-Piercing: 1d}, burst: 1, volatile: yes}
  SAM:  # One source; another says dp 1.
    {name: Surface-to-Air Missile, to_hit: 6, damage: 4d, dp: 3, shots: 1,
     loads: {Armor-Piercing: 4d+4, Incendiary: 4d+4},
     burst: 2, volatile: yes, fire: {Incendiary: 4/3}}
  RGM:
    {name: Radar-Guided Missile, to_hit: 7, damage: 3d, dp: 1, shots: 1,
     loads: {Armor-Piercing: 3d+3, Incendiary: 3d+3}, volatile: yes, fire: {Incendiary: 4/3}}
  WGM:  # One source; another says dp 1.
    {name: Wire-Guided Missile, to_hit: 6, damage: 3d, dp: 2, shots: 1,
     loads: {Armor-Piercing: 3d+3, Incendiary: 3d+3},
     burst: 2, volatile: yes, fire: {Incendiary: 4/3}}
  MFR:  # Pages 55 and 56.
    {name: Multi-Fire Rocket Pod, to_hit: 9, damage: 1d, dp: 3, shots: 1, volley: 6,
     aliases: [MFRP, multi-fire rocket, six-shooter],
     loads: {Armor-Piercing: 1d+1, Incendiary: 1d+1},
     burst: 2, volatile: yes, fire: {Incendiary: 3/1}}
  MML:  # One source.
    {name: Micromissile Launcher, to_hit: 8, damage: 1d, dp: 2, shots: 10,
     aliases: [micromissile],
     loads: {Armor-Piercing: 1d+1, Incendiary: 1d+1},
     burst: 1, volatile: yes, fire: {Incendiary: 2/1}}
  RL:
    {name: Rocket Launcher, to_hit: 8, damage: 2d, dp: 2, shots: 10,
     loads: {Armor-Piercing: 2d+2, Incendiary: 2d+2},
     burst: 2, volatile: yes, fire: {Incendiary: 3/2}}
  VFRP:  # One source.
    {name: Variable-Fire Rocket Pod, to_hit: 9, damage: 1d, dp: 5, shots: 30,
     aliases: [VFR],
     loads: {Armor-Piercing: 1d+1}, burst: 2, volatile: yes}
  MSL:  # One source.
    {name: Missile Launcher, to_hit: 5, damage: 7d, dp: 4, shots: 1,
     loads: {Armor-Piercing: 7d+7}, volatile: yes}
  TL:
    {name: Targeting Laser, to_hit: 6, dp: 1, laser: yes}
  LL:
    {name: Light Laser, to_hit: 6, damage: 1d, dp: 2,
     aliases: [lt laser], laser: yes, fire: {standard: 0/0}}
  ML:
    {name: Medium Laser, to_hit: 6, damage: 2d, dp: 2,
     aliases: [med laser], laser: yes, fire: {standard: 1/0}}
  L:
    {name: Laser, to_hit: 6, damage: 3d, dp: 2, laser: yes, fire: {standard: 1/0}}
  TwL:
    {name: Twin Laser, to_hit: 6, damage: 2d+6, dp: 3, laser: yes, fire: {standard: 1/0}}
  HL:
    {name: Heavy Laser, to_hit: 6, damage: 4d, dp: 2,
     aliases: [hvy laser], laser: yes, fire: {standard: 2/0}}
  XL:
    {name: X-Ray Laser, to_hit: 7, damage: 4d, dp: 3,
     aliases: [XRL], laser: yes}
  HXL:
    {name: Heavy X-Ray Laser, to_hit: 7, damage: 5d, dp: 3, laser: yes}
  LFT:
    {name: Light Flamethrower, to_hit: 6, damage: 1d-2, dp: 1, shots: 10,
     loads: {High-Temperature: 1d},
     range: 5, volatile: yes, leaves: smoke, leaves_along_shot: yes,
     fire: {standard: 2/3, High-Temperature: 3/1}}
  FT:
    {name: Flamethrower, to_hit: 6, damage: 1d, dp: 2, shots: 10,
     loads: {High-Temperature: 1d+2},
     range: 10, volatile: yes, leaves: smoke, leaves_along_shot: yes,
     fire: {standard: 4/3, High-Temperature: 5/1}}
  HDFT:
    {name: Heavy-Duty Flamethrower, to_hit: 6, damage: 2d, dp: 3, shots: 10,
     aliases: [HD flamethrower, HDF],
     loads: {High-Temperature: 2d+4},
     range: 15, volatile: yes, leaves: smoke, leaves_along_shot: yes,
     fire: {standard: 5/3, High-Temperature: 6/1}}
  SS:
    {name: Smokescreen, kind: dropped, dp: 4, shots: 10, drops: smoke}
  PS:
    {name: Paint Spray, kind: dropped, dp: 2, shots: 25,
     aliases: [paint sprayer], drops: paint}
  GS:  # One source.
    {name: Gas Streamer, kind: dropped, dp: 1, shots: 2, drops: gas}
  FCGS:
    {name: Flame Cloud Streamer, kind: dropped, damage: 1d-1, dp: 1, shots: 2,
     aliases: [flame cloud gas streamer],
     drops: flame cloud, counter: [5, 0.5], fire: {standard: 3/1}}
  CBSS: {name: Cloud Bomb, kind: dropped, to_hit: 6, damage: 2d, dp: 1, shots: 1}  # One source.
  HDSS:
    {name: Heavy-Duty Smokescreen, kind: dropped, dp: 4, shots: 10,
     aliases: [HD smokescreen], drops: smoke, counter: [2, 1]}
  HDPS:
    {name: Heavy-Duty Paint Spray, kind: dropped, dp: 3, shots: 10,
     aliases: [HD paint spray], drops: paint, counter: [2, 1]}
  FCE:
    {name: Flame Cloud Ejector, kind: dropped, damage: 1d-1, dp: 2, shots: 10,
     drops: flame cloud, fire: {standard: 3/1}}
  HDFCE:
    {name: Heavy-Duty Flame Cloud Ejector, kind: dropped, damage: 1d-1, dp: 2, shots: 10,
     aliases: [HD flame cloud ejector], drops: flame cloud, counter: [2, 1], fire: {standard: 3/1}}
  TXG: {name: Toxin Gas, kind: dropped, dp: 3, shots: 10}  # One source.
  HDTXG: {name: Heavy-Duty Toxin Gas, kind: dropped, dp: 3, shots: 10}  # One source.
  OJ:
    {name: Oil Jet, kind: dropped, dp: 3, shots: 25, drops: oil}
  HDOJ:
    {name: Heavy-Duty Oil Jet, kind: dropped, dp: 4, shots: 10,
     aliases: [HD oil jet, heavy oil jet], drops: oil, counter: [2, 1]}
  FOJ:
    {name: Flaming Oil Jet, kind: dropped, damage: 1d-2, dp: 3, shots: 25,
     loads: {High-Temperature: 1d},
     drops: flaming oil, volatile: yes, fire: {standard: 3/2, High-Temperature: 4/1}}
  HFOJ:
    {name: Heavy Flaming Oil Jet, kind: dropped, damage: 1d-2, dp: 4, shots: 10,
     aliases: [HDFOJ, heavy-duty flaming oil jet, HD flaming oil jet],
     loads: {High-Temperature: 1d},
     drops: flaming oil, counter: [2, 1], volatile: yes, fire: {standard: 3/2, High-Temperature: 4/1}}
  ID:
    {name: Ice Dropper, kind: dropped, dp: 3, shots: 25, drops: ice}
  HDID:
    {name: Heavy-Duty Ice Dropper, kind: dropped, dp: 4, shots: 10, drops: ice, counter: [2, 1]}
  CD: {name: Chaff Dispenser, kind: dropped, dp: 2, shots: 10}
  HDCD: {name: Heavy-Duty Chaff Dispenser, kind: dropped, dp: 2, shots: 10}
  SD:
    {name: Spikedropper, kind: dropped, damage: 1d, dp: 4, shots: 10,
     loads: {Explosive Spikes: 1d+1, Incendiary Spikes: 1d-1},
     drops: spikes, fire: {Incendiary Spikes: 2/2}}
  DSP: {name: Drop Spike Plate, kind: dropped, damage: 2d/1d, dp: 4, leaves: spikes}  # Size: one source.
  LDSP:  # One source.
    {name: Large Drop Spike Plate, kind: dropped, damage: 2d/1d, dp: 6, leaves: spikes,
     counter: [1, 0.5]}
  JD: {name: Junk Dropper, kind: dropped, damage: 1d-3, dp: 4, shots: 10}
  MD:  # Page 56 gives it a burst, and no source gives the radius.
    {name: Minedropper, kind: dropped, damage: 1d/2d, dp: 2, shots: 10, bursts: yes,
     loads: {Napalm Mines: 1d, Anti-Ped. Mines: 2d/1d}, drops: mines, fire: {Napalm Mines: 4/3}}
  SMD:
    {name: Spear 1000 Minedropper, kind: dropped, damage: 1d-3/2d+3, dp: 2, shots: 5,
     aliases: [spear 1000, spear 1000 MD],
     loads: {Napalm Mines: 1d/2d, Spider Mines: 1d/2d, TDX Mines: 1d+3/1d-1},
     drops: mines, fire: {Napalm Mines: 4/3}}
  ChD: {name: Chaff Discharger, kind: discharger, dp: 0}  # One source.
  FOD:  # One source.
    {name: Flaming Oil Discharger, kind: discharger, damage: 1d-2, dp: 0,
     drops: flaming oil, fire: {standard: 3/2}}
  FD:  # One source.
    {name: Flechette Discharger, kind: discharger, damage: 1d, dp: 0,
     aliases: [anti-personnel flechette discharger, AP flechette discharger]}
  FmD: {name: Foam Discharger, kind: discharger, dp: 0}  # One source.
  IcD:  # One source.
    {name: Ice Discharger, kind: discharger, dp: 0, drops: ice}
  OD:  # One source.
    {name: Oil Discharger, kind: discharger, dp: 0, drops: oil}
  PDG: {name: Point-Defense Grenade, kind: discharger, damage: 1/2d, dp: 0}  # One source.
  SaD: {name: Sand Discharger, kind: discharger, dp: 0}  # One source.
  FCD:  # One source.
    {name: Flame Cloud Discharger, kind: discharger, damage: 1d-1, dp: 0,
     drops: flame cloud, fire: {standard: 3/1}}
  PD:  # One source.
    {name: Paint Discharger, kind: discharger, dp: 0, drops: paint}
  GPD:  # One source.
    {name: Glow-in-the-Dark PD, kind: discharger, dp: 0,
     aliases: [glow-in-the-dark paint discharger], drops: paint}
  SkD:  # One source.
    {name: Smoke Discharger, kind: discharger, dp: 0, drops: smoke}
  HsD: {name: Hot Smoke Discharger, kind: discharger, dp: 0}  # One source.
  TGD: {name: Tear Gas Discharger, kind: discharger, dp: 0}  # One source.
