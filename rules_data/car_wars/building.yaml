# What a design's parts cost ($), weigh (lb) and take up (spaces). Pages are those of Car Wars
# Classic (2015). "Garage" marks what that book lacks, and only Aaron Mulder's Combat Garage gives.
format: 2
building:
  allowance: 5  # Ruling: a stated weight or cost this near its parts' agrees, as designers round.

  # Pages 48, 49, 52, 54 and 58; the pickup's and camper's turrets and the camper's HC are Garage's.
  # `armor` is for a point, and `hc` counts only above `hc_over` pounds.
  bodies:
    subcompact: {cost: 300, weight: 1000, load: 2300, spaces: 7, armor: {cost: 11, weight: 5},
      largest_turret: 0, hc: +1}
    compact: {cost: 400, weight: 1300, load: 3700, spaces: 10, armor: {cost: 13, weight: 6},
      largest_turret: 1}
    mid-sized: {cost: 600, weight: 1600, load: 4800, spaces: 13, armor: {cost: 16, weight: 8},
      largest_turret: 2}
    sedan: {cost: 700, weight: 1700, load: 5100, spaces: 16, armor: {cost: 18, weight: 9},
      largest_turret: 2}
    luxury: {cost: 800, weight: 1800, load: 5500, spaces: 19, armor: {cost: 20, weight: 10},
      largest_turret: 2}
    station wagon: {cost: 800, weight: 1800, load: 5500, spaces: 14, cargo_spaces: 7,
      armor: {cost: 20, weight: 10}, largest_turret: 2}
    pickup: {cost: 900, weight: 2100, load: 6500, spaces: 13, cargo_spaces: 11,
      armor: {cost: 22, weight: 11}, largest_turret: 2, hc: -1, hc_over: 5500}
    camper: {cost: 1400, weight: 2300, load: 6500, spaces: 17, cargo_spaces: 7,
      armor: {cost: 30, weight: 14}, largest_turret: 3, hc: -1, hc_over: 5500}
    van: {cost: 1000, weight: 2000, load: 6000, spaces: 24, cargo_spaces: 6,
      armor: {cost: 30, weight: 14}, largest_turret: 3, hc: -1}
    light cycle: {cost: 200, weight: 250, load: 800, spaces: 4, armor: {cost: 10, weight: 4}}
    medium cycle: {cost: 300, weight: 300, load: 1100, spaces: 5, armor: {cost: 11, weight: 5}}
    heavy cycle: {cost: 400, weight: 350, load: 1300, spaces: 7, armor: {cost: 12, weight: 6}}
    light sidecar: {cost: 300, weight: 200, load: 400, spaces: 2, armor: {cost: 5, weight: 5}}
    heavy sidecar: {cost: 450, weight: 350, load: 750, spaces: 3, armor: {cost: 5, weight: 6}}
    light trike: {cost: 250, weight: 300, load: 1600, spaces: 8, armor: {cost: 11, weight: 5},
      largest_turret: 0}
    medium trike: {cost: 300, weight: 500, load: 2100, spaces: 10, armor: {cost: 12, weight: 6},
      largest_turret: 1}
    heavy trike: {cost: 400, weight: 700, load: 2800, spaces: 12, armor: {cost: 14, weight: 7},
      largest_turret: 2}
    extra-heavy trike: {cost: 550, weight: 950, load: 3500, spaces: 14,
      armor: {cost: 16, weight: 8}, largest_turret: 2}
  reversed_trike: {spaces: -1, chassis_cost_times: 1.5, hc: +1, highest_hc: 3}  # Page 54.
  six_wheels: 100  # Page 49.

  chassis:  # Pages 49 and 53. `of_body` is a share of the body's price.
    light: {load_times: 0.9, of_body: -0.2}
    standard: {load_times: 1}
    heavy: {load_times: 1.1, of_body: 0.5}
    extra-heavy: {load_times: 1.2, of_body: 1}
  usual_chassis: standard  # Ruling: one not given is this, or the weakest that carries the weight.

  suspensions:  # Pages 49, 53 and 54. Sidecars and trikes take a cycle's.
    car:
      light: {hc: 1}
      improved: {hc: 2, of_body: 1}
      heavy: {hc: 3, of_body: 1.5}
      off-road: {hc: 2, of_body: 5}
    cycle:
      light: {hc: 0}
      improved: {hc: 1, of_body: 1}
      heavy: {hc: 2, of_body: 2}
      off-road: {hc: 2, of_body: 3}  # On a trike, Garage.
  standard_suspension: improved  # What Garage's exports mean by "Standard".
  front_wheelguards_hc: -1  # Page 59: on a car or a reversed trike.

  power_plants:  # Pages 49 and 53.
    car:
      small: {cost: 500, weight: 500, spaces: 3, power: 800}
      medium: {cost: 1000, weight: 700, spaces: 4, power: 1400}
      large: {cost: 2000, weight: 900, spaces: 5, power: 2000}
      super: {cost: 3000, weight: 1100, spaces: 6, power: 2600}
      sport: {cost: 6000, weight: 1000, spaces: 6, power: 3000}
      thundercat: {cost: 12000, weight: 2000, spaces: 8, power: 6700}
    cycle:
      small: {cost: 500, weight: 100, spaces: 1, power: 400}
      medium: {cost: 1000, weight: 150, spaces: 1, power: 600}
      large: {cost: 1500, weight: 175, spaces: 2, power: 800}
      super: {cost: 2000, weight: 200, spaces: 2, power: 1000}
      super trike: {cost: 3000, weight: 250, spaces: 3, power: 1200}
  gas_engines:  # Garage, by cubic inches.
    10: {cost: 400, weight: 60, spaces: 1, power: 300}
    30: {cost: 750, weight: 115, spaces: 1, power: 500}
    50: {cost: 1250, weight: 150, spaces: 1, power: 700}
    100: {cost: 2500, weight: 265, spaces: 2, power: 1300}
    150: {cost: 4000, weight: 375, spaces: 3, power: 1900}
    200: {cost: 5500, weight: 480, spaces: 4, power: 2500}
    250: {cost: 6500, weight: 715, spaces: 5, power: 3200}
    300: {cost: 7800, weight: 825, spaces: 6, power: 4000}
    350: {cost: 9500, weight: 975, spaces: 7, power: 5000}
    400: {cost: 10500, weight: 1050, spaces: 8, power: 6300}
    450: {cost: 11700, weight: 1125, spaces: 9, power: 7800}
    500: {cost: 13000, weight: 1200, spaces: 10, power: 9500}
    700: {cost: 19000, weight: 1275, spaces: 14, power: 13000}
  gas_tanks:  # Garage, for a gallon.
    economy: {cost: 2, weight: 1}
    heavy-duty: {cost: 5, weight: 2}
    racing: {cost: 10, weight: 5}
    duelling: {cost: 25, weight: 10}
  gas: {cost: 40, weight: 6}  # Garage, for a gallon.
  tank_spaces: {gallons_each: 10, free_gallons: 5}  # Garage.

  # Page 51. Acceleration is by power ÷ weight, and top speed is factor × power ÷ (power + weight).
  acceleration: {5: 1/3, 10: 1/2, 15: 1}
  top_speed:
    factor: 360
    gas_factor: 240  # Garage.
    step: 2.5
    unknown_with: [EWP, rocket EWP]  # Ruling: pods slow a vehicle, and no source says how much.

  tires:  # Page 50.
    standard: {cost: 50, weight: 30}
    heavy-duty: {cost: 100, weight: 40}
    puncture-resistant: {cost: 200, weight: 50}
    solid: {cost: 500, weight: 75}
    plasticore: {cost: 1000, weight: 150}  # Garage.
  tire_options:  # Page 50, in this order.
    steelbelted: {cost_times: 1.5, weight_times: 1.5}
    radial: {cost_times: 2.5, weight_times: 1.2}
    slick: {cost_times: 4, weight_times: 2}  # Garage.
    off-road: {cost_times: 1.2, weight_adds: 5}
    fireproof: {cost_times: 2}
    motorcycle: {weight_times: 1/2}  # Page 53: on every cycle, sidecar and trike.

  armor_types:  # Pages 48 and 49.
    plastic: {}
    fireproof: {cost_times: 2}
    laser-reflective: {cost_times: 1.1, weight_times: 1.1}
    laser-reflective fireproof: {cost_times: 2.5, weight_times: 1.1}
    metal: {cost_times: 2.5, weight_times: 5}
    laser-reflective metal: {cost_times: 2.75, weight_times: 5}
  sloped: {cost_times: 1.1, spaces_times: 0.9, streamlined_spaces_times: 0.85}  # Garage.
  wheelguards:  # Pages 53, 54 and 59, for a point. A trike's lone wheel takes a cycle's.
    car: {cost: 10, weight: 4}
    cycle: {cost: 10, weight: 2}
  wheelhubs: {cost: 10, weight: 4}  # Garage, for a point.
  # Garage, for a point on each space that it covers.
  component_armor: {cost: 5, weight: 2, spaces: 1, cycle_spaces: 1/2}
  ramplate: {cost_times: 1.5, weight_times: 1/2}  # Page 57: of the front armor.

  people: {weight: 150, crew_spaces: 2, passenger_spaces: 1, pillion_spaces: 0}  # Pages 50 and 51.
  side_share: 1/3  # Page 52: of the spaces, for one side's weapons. Not on cycles or sidecars.

  # By size. Turrets and pop-up turrets of 1 to 3 spaces are on page 58; the rest are Garage's.
  housings:  # Ruling: with no size given, the smallest that will do, or one that fits the totals.
    turret:
      0: {cost: 750, weight: 75, spaces: 1}
      1: {cost: 1000, weight: 150, spaces: 1}
      2: {cost: 1500, weight: 200, spaces: 2}
      3: {cost: 2500, weight: 300, spaces: 2}
      4: {cost: 3500, weight: 400, spaces: 2}
    pop-up turret:
      0: {cost: 1750, weight: 150, spaces: 1}
      1: {cost: 2000, weight: 300, spaces: 3}
      2: {cost: 2500, weight: 350, spaces: 4}
      3: {cost: 3500, weight: 450, spaces: 5}
      4: {cost: 4500, weight: 600, spaces: 6}
    sponson:
      1: {cost: 750, weight: 75, spaces: 1}
      2: {cost: 1125, weight: 100, spaces: 2}
      3: {cost: 1875, weight: 150, spaces: 2}
      4: {cost: 2625, weight: 200, spaces: 2}
    cupola:
      3: {cost: 3500, weight: 400, spaces: 2}
      4: {cost: 5500, weight: 500, spaces: 2}
    rocket platform:
      1: {cost: 75, weight: 50}
      2: {cost: 100, weight: 100}
      3: {cost: 150, weight: 200}
    EWP:
      1: {cost: 500, weight: 150}
      2: {cost: 1000, weight: 250}
      3: {cost: 2000, weight: 400}
      4: {cost: 3000, weight: 600}
    rocket EWP:
      1: {cost: 250, weight: 75}
      2: {cost: 500, weight: 125}
      3: {cost: 1000, weight: 200}
      4: {cost: 1500, weight: 300}
    pintle mount:
      1: {cost: 150, weight: 20}
      2: {cost: 300, weight: 40}
  universal: 1000  # Page 58.
  link: 50  # Page 57.
  magazine: {cost: 50, weight: 15, spaces: 1}  # Page 57, empty.

  # `shot` is the usual load's. A one-shot rocket's price and weight are those of its shot.
  weapons:  # Ruling: unless a design says, a grenade launcher has explosive ones, and a streamer smoke.
    # Pages 55 and 56, and 35 for grenades. Their other loads are Garage's.
    MG: {cost: 1000, weight: 150, spaces: 1, shot: {cost: 25, weight: 2.5},
      loads: {Anti-Personnel: {cost: 125, weight: 2.5}, Explosive: {cost: 50, weight: 5},
      High-Density: {cost: 50, weight: 5}, Incendiary: {cost: 37.5, weight: 2.5}}}
    VMG: {cost: 2000, weight: 350, spaces: 2, shot: {cost: 35, weight: 5},
      loads: {Anti-Personnel: {cost: 175, weight: 5}, Explosive: {cost: 70, weight: 10},
      High-Density: {cost: 70, weight: 10}, Incendiary: {cost: 52.5, weight: 5}}}
    RR: {cost: 1500, weight: 300, spaces: 2, shot: {cost: 35, weight: 5},
      loads: {HEAT: {cost: 52.5, weight: 5}, HESH: {cost: 52.5, weight: 5}}}
    AC: {cost: 6500, weight: 500, spaces: 3, shot: {cost: 75, weight: 10},
      loads: {High-Density: {cost: 150, weight: 20}, Incendiary: {cost: 112.5, weight: 10}}}
    SG: {cost: 750, weight: 150, spaces: 2, shot: {cost: 40, weight: 10}}
    GL: {cost: 1000, weight: 200, spaces: 2, shot: {cost: 25, weight: 4},
      loads: {Explosive Grenades: {cost: 25, weight: 4}, Concussion Grenades: {cost: 40, weight: 4},
      Flechette Grenades: {cost: 20, weight: 4}, Flaming Oil Grenades: {cost: 75, weight: 4},
      Flash Grenades: {cost: 150, weight: 4}, Foam Grenades: {cost: 30, weight: 4},
      Paint Grenades: {cost: 20, weight: 4}, Smoke Grenades: {cost: 20, weight: 4},
      Tear Gas Grenades: {cost: 30, weight: 4}, Thermite Grenades: {cost: 100, weight: 4},
      White Phosphorus Grenades: {cost: 75, weight: 4}, Hot Smoke Grenades: {cost: 30, weight: 4},
      Chemical Laser Grenades: {cost: 200, weight: 4}, HESH Grenades: {cost: 40, weight: 4},
      Net Grenades: {cost: 100, weight: 4}, Det-Cord Net Grenades: {cost: 200, weight: 4},
      Fake Grenades: {cost: 5, weight: 4}}}
    ATG: {cost: 2000, weight: 600, spaces: 3, shot: {cost: 50, weight: 10},
      loads: {APFSDS: {cost: 100, weight: 15}, HEAT: {cost: 75, weight: 10},
      HESH: {cost: 75, weight: 10}}}
    MNR: {spaces: 1/3, shot: {cost: 50, weight: 20}, loads: {Armor-Piercing: {cost: 75, weight: 20},
      Incendiary: {cost: 100, weight: 30}, Smoke: {cost: 50, weight: 20},
      Tear Gas: {cost: 100, weight: 20}, Hot Smoke: {cost: 75, weight: 20},
      Chaff: {cost: 45, weight: 20}, Foam: {cost: 25, weight: 20}}}
    LtR: {spaces: 1/2, shot: {cost: 75, weight: 25},
      loads: {Armor-Piercing: {cost: 112.5, weight: 25}, Incendiary: {cost: 150, weight: 37.5},
      Smoke: {cost: 75, weight: 25}, Tear Gas: {cost: 150, weight: 25},
      Hot Smoke: {cost: 112.5, weight: 25}, Chaff: {cost: 70, weight: 25},
      Foam: {cost: 37.5, weight: 25}}}
    MR: {spaces: 1, shot: {cost: 140, weight: 50}, loads: {Armor-Piercing: {cost: 210, weight: 50},
      Incendiary: {cost: 280, weight: 75}, Smoke: {cost: 140, weight: 50},
      Tear Gas: {cost: 280, weight: 50}, Hot Smoke: {cost: 210, weight: 50},
      Chaff: {cost: 135, weight: 50}, Foam: {cost: 70, weight: 50}}}
    HR: {spaces: 1, shot: {cost: 200, weight: 100},
      loads: {Armor-Piercing: {cost: 300, weight: 100}, Incendiary: {cost: 400, weight: 150},
      Smoke: {cost: 200, weight: 100}, Tear Gas: {cost: 400, weight: 100},
      Hot Smoke: {cost: 300, weight: 100}, Chaff: {cost: 175, weight: 100},
      Foam: {cost: 100, weight: 100}}}
    MFR: {spaces: 2, shot: {cost: 75, weight: 25},
      loads: {Armor-Piercing: {cost: 112.5, weight: 25}, Incendiary: {cost: 150, weight: 37.5},
      Smoke: {cost: 75, weight: 25}, Tear Gas: {cost: 150, weight: 25},
      Hot Smoke: {cost: 112.5, weight: 25}, Foam: {cost: 37.5, weight: 25}}}
    MML: {cost: 750, weight: 100, spaces: 1, shot: {cost: 20, weight: 2.5},
      loads: {Armor-Piercing: {cost: 30, weight: 2.5}, Incendiary: {cost: 35, weight: 6},
      Smoke: {cost: 20, weight: 2.5}, Tear Gas: {cost: 40, weight: 2.5},
      Hot Smoke: {cost: 30, weight: 2.5}, Chaff: {cost: 15, weight: 2.5},
      Foam: {cost: 10, weight: 2.5}}}
    RL: {cost: 1000, weight: 200, spaces: 2, shot: {cost: 35, weight: 5},
      loads: {Armor-Piercing: {cost: 52.5, weight: 5}, Incendiary: {cost: 60, weight: 11},
      Flare: {cost: 20, weight: 5}, Smoke: {cost: 35, weight: 5}, Tear Gas: {cost: 70, weight: 5},
      Hot Smoke: {cost: 52.5, weight: 5}, Chaff: {cost: 30, weight: 5},
      Foam: {cost: 17.5, weight: 5}}}
    LL: {cost: 3000, weight: 200, spaces: 1}
    ML: {cost: 5500, weight: 350, spaces: 2}
    L: {cost: 8000, weight: 500, spaces: 2}
    HL: {cost: 12000, weight: 1000, spaces: 3}
    FT: {cost: 500, weight: 450, spaces: 2, shot: {cost: 25, weight: 5},
      loads: {High-Temperature: {cost: 100, weight: 7.5}}}
    SS: {cost: 250, weight: 25, spaces: 1, shot: {cost: 10, weight: 5},
      loads: {Tear Gas: {cost: 20, weight: 5}, Hot Smoke: {cost: 15, weight: 5}}}
    PS: {cost: 400, weight: 25, spaces: 1, shot: {cost: 10, weight: 2},
      loads: {Glow-in-the-Dark Paint: {cost: 40, weight: 2}}}
    OJ: {cost: 250, weight: 25, spaces: 2, shot: {cost: 10, weight: 2},
      loads: {Pyrophoric: {cost: 50, weight: 2}}}
    FOJ: {cost: 300, weight: 30, spaces: 2, shot: {cost: 35, weight: 2},
      loads: {High-Temperature: {cost: 140, weight: 3}}}
    SD: {cost: 100, weight: 25, spaces: 1, shot: {cost: 20, weight: 5},
      loads: {Explosive Spikes: {cost: 50, weight: 5}, Incendiary Spikes: {cost: 50, weight: 5},
      Catalytic Spikes: {cost: 60, weight: 5}, Crystal Spikes: {cost: 30, weight: 5}}}
    MD: {cost: 500, weight: 150, spaces: 2, shot: {cost: 50, weight: 5},
      loads: {Napalm Mines: {cost: 60, weight: 5}, Beacon Mines: {cost: 200, weight: 5},
      Anti-Ped. Mines: {cost: 25, weight: 3}, Smoke Mines: {cost: 45, weight: 5},
      Hot Smoke Mines: {cost: 55, weight: 5}, Paint Mines: {cost: 45, weight: 5},
      Tear Gas Mines: {cost: 65, weight: 5}}}
    SMD: {cost: 750, weight: 150, spaces: 2, shot: {cost: 100, weight: 10},
      loads: {Napalm Mines: {cost: 150, weight: 10}, Spider Mines: {cost: 150, weight: 10},
      TDX Mines: {cost: 100, weight: 10}}}
    # Garage.
    LMG: {cost: 850, weight: 100, spaces: 1, shot: {cost: 20, weight: 2.5},
      loads: {Anti-Personnel: {cost: 100, weight: 2.5}, Explosive: {cost: 40, weight: 5},
      High-Density: {cost: 40, weight: 5}, Incendiary: {cost: 30, weight: 2.5}}}
    HMG: {cost: 1500, weight: 250, spaces: 1, shot: {cost: 50, weight: 5},
      loads: {Anti-Personnel: {cost: 250, weight: 5}, Explosive: {cost: 100, weight: 10},
      High-Density: {cost: 100, weight: 10}, Incendiary: {cost: 75, weight: 5}}}
    HVMG: {cost: 7000, weight: 650, spaces: 3, shot: {cost: 75, weight: 15},
      loads: {Anti-Personnel: {cost: 375, weight: 15}, Explosive: {cost: 150, weight: 30},
      High-Density: {cost: 150, weight: 30}, Incendiary: {cost: 112.5, weight: 15}}}
    FG: {cost: 700, weight: 100, spaces: 1, shot: {cost: 10, weight: 2.5}}
    VS: {cost: 950, weight: 90, spaces: 1, shot: {cost: 5, weight: 1}}
    GG: {cost: 10000, weight: 300, spaces: 2, shot: {cost: 50, weight: 10}}
    SL: {cost: 500, weight: 100, spaces: 1, shot: {cost: 50, weight: 5}}
    MF: {cost: 2250, weight: 275, spaces: 3, shot: {cost: 50, weight: 5},
      loads: {Napalm Mines: {cost: 60, weight: 5}, Beacon Mines: {cost: 200, weight: 5},
      Smoke Mines: {cost: 45, weight: 5}, Hot Smoke Mines: {cost: 55, weight: 5},
      Paint Mines: {cost: 45, weight: 5}, Tear Gas Mines: {cost: 65, weight: 5}}}
    OG: {cost: 1000, weight: 250, spaces: 3, shot: {cost: 25, weight: 5},
      loads: {Flaming Oil: {cost: 90, weight: 5}, Ice: {cost: 40, weight: 5},
      Sand: {cost: 10, weight: 5}}}
    PG: {cost: 1000, weight: 250, spaces: 3, shot: {cost: 25, weight: 5},
      loads: {Glow-in-the-Dark Paint: {cost: 100, weight: 5}}}
    BC: {cost: 4500, weight: 500, spaces: 4, shot: {cost: 100, weight: 10},
      loads: {HEAT: {cost: 150, weight: 10}, HESH: {cost: 150, weight: 10}}}
    TG: {cost: 10000, weight: 1200, spaces: 10, shot: {cost: 100, weight: 20},
      loads: {APFSDS: {cost: 200, weight: 30}, HEAT: {cost: 150, weight: 20},
      HESH: {cost: 150, weight: 20}}}
    APPR: {spaces: 1, shot: {cost: 500, weight: 40},
      loads: {Armor-Piercing: {cost: 750, weight: 40}}}
    SAM: {spaces: 1, shot: {cost: 500, weight: 150},
      loads: {Armor-Piercing: {cost: 750, weight: 150}, Incendiary: {cost: 1000, weight: 225},
      Smoke: {cost: 500, weight: 150}, Tear Gas: {cost: 1000, weight: 150},
      Hot Smoke: {cost: 750, weight: 150}}}
    RGM: {spaces: 1, shot: {cost: 3000, weight: 100},
      loads: {Armor-Piercing: {cost: 4500, weight: 100}, Incendiary: {cost: 6000, weight: 150},
      Smoke: {cost: 3000, weight: 100}, Tear Gas: {cost: 6000, weight: 100},
      Hot Smoke: {cost: 4500, weight: 100}, Chaff: {cost: 2975, weight: 100}}}
    WGM: {spaces: 1, shot: {cost: 2000, weight: 100},
      loads: {Armor-Piercing: {cost: 3000, weight: 100}, Incendiary: {cost: 4000, weight: 150},
      Smoke: {cost: 2000, weight: 100}, Tear Gas: {cost: 4000, weight: 100},
      Hot Smoke: {cost: 3000, weight: 100}, Chaff: {cost: 1975, weight: 100}}}
    VFRP: {cost: 2000, weight: 200, spaces: 3, shot: {cost: 35, weight: 7.5},
      loads: {Armor-Piercing: {cost: 52.5, weight: 7.5}, Smoke: {cost: 35, weight: 7.5},
      Tear Gas: {cost: 70, weight: 7.5}, Hot Smoke: {cost: 52.5, weight: 7.5},
      Chaff: {cost: 30, weight: 7.5}, Foam: {cost: 17.5, weight: 7.5}}}
    TL: {cost: 1000, weight: 50}
    TwL: {cost: 10000, weight: 750, spaces: 2}
    XL: {cost: 15000, weight: 750, spaces: 3}
    HXL: {cost: 20000, weight: 1500, spaces: 5}
    LFT: {cost: 350, weight: 250, spaces: 1, shot: {cost: 15, weight: 3},
      loads: {High-Temperature: {cost: 60, weight: 4.5}}}
    HDFT: {cost: 1250, weight: 650, spaces: 3, shot: {cost: 50, weight: 10},
      loads: {High-Temperature: {cost: 200, weight: 15}}}
    GS: {cost: 100, weight: 50, spaces: 1, shot: {cost: 50, weight: 25},
      loads: {Smoke: {cost: 50, weight: 25}, Tear Gas: {cost: 100, weight: 25},
      Paint: {cost: 50, weight: 10}, Hot Smoke: {cost: 75, weight: 25}}}
    FCGS: {cost: 200, weight: 100, spaces: 2, shot: {cost: 300, weight: 25}}
    CBSS: {spaces: 1, shot: {cost: 1000, weight: 100}}
    HDSS: {cost: 500, weight: 50, spaces: 2, shot: {cost: 40, weight: 20},
      loads: {Tear Gas: {cost: 80, weight: 20}, Hot Smoke: {cost: 60, weight: 20}}}
    HDPS: {cost: 800, weight: 50, spaces: 2, shot: {cost: 40, weight: 8},
      loads: {Glow-in-the-Dark Paint: {cost: 160, weight: 8}}}
    FCE: {cost: 500, weight: 50, spaces: 2, shot: {cost: 60, weight: 5}}
    HDFCE: {cost: 1000, weight: 100, spaces: 3, shot: {cost: 240, weight: 20}}
    HDOJ: {cost: 500, weight: 50, spaces: 3, shot: {cost: 40, weight: 8},
      loads: {Pyrophoric: {cost: 200, weight: 8}}}
    HFOJ: {cost: 550, weight: 60, spaces: 3, shot: {cost: 140, weight: 8},
      loads: {High-Temperature: {cost: 560, weight: 12}}}
    ID: {cost: 750, weight: 50, spaces: 2, shot: {cost: 20, weight: 2}}
    HDID: {cost: 1000, weight: 100, spaces: 3, shot: {cost: 100, weight: 10}}
    CD: {cost: 300, weight: 25, spaces: 1, shot: {cost: 10, weight: 2}}
    HDCD: {cost: 600, weight: 50, spaces: 2, shot: {cost: 40, weight: 8}}
    DSP: {cost: 200, weight: 50, spaces: 1}
    LDSP: {cost: 350, weight: 100, spaces: 1}
    JD: {cost: 50, weight: 25, spaces: 1, shot: {cost: 0, weight: 10},
      loads: {Sand: {cost: 0, weight: 10}}}
    ChD: {cost: 50, weight: 5}
    FOD: {cost: 100, weight: 5}
    FD: {cost: 50, weight: 5}
    FmD: {cost: 25, weight: 5}
    IcD: {cost: 75, weight: 5}
    OD: {cost: 50, weight: 5}
    PDG: {cost: 150, weight: 5}
    SaD: {cost: 25, weight: 5}
    FCD: {cost: 150, weight: 5}
    PD: {cost: 40, weight: 5}
    GPD: {cost: 160, weight: 5}
    SkD: {cost: 50, weight: 5}
    HsD: {cost: 65, weight: 5}
    TGD: {cost: 75, weight: 5}

  weapon_options:
    infrared: {of_weapon: 1}  # Page 56.
    magazine switch: {cost: 250}  # Page 57.
    impact fuse: {cost: 50, per: shot}  # Page 36.
    automatic: {}
    # Garage.
    pulse: {of_weapon: 1/2}
    bumper trigger: {cost: 50, per: side}
    laser-guided: {cost: 200, per: shot}

  computers:  # Pages 57 and 58.
    targeting computer: {cost: 1000}
    hi-res computer: {cost: 4000}
    single-weapon computer: {cost: 500}
    hi-res single-weapon computer: {cost: 2500}
    vehicular computer: {cost: 4000}
    cyberlink: {cost: 16000, weight: 100, spaces: 1}

  equipment:
    # Pages 46, 53 and 57 to 59.
    active suspension: {cost: 4000, weight: 100}
    airdam: {of_armor: {cost: 25, weight: 10}}
    anti-lock brakes: {cost: 1000}
    armored searchlight: {cost: 500, weight: 75, spaces: 1}
    body blades: {of_armor: {cost: 3, weight: 3}, on_cycle: {cost: 50, weight: 20}}
    brushcutter: {cost: 100, weight: 20}
    bumper spikes: {of_armor: {cost: 5, weight: 5}}
    fake blades: {cost: 20}
    fake ramplate: {of_armor: {cost: 5, weight: 5}}
    fire extinguisher: {cost: 300, weight: 150, spaces: 1}
    improved fire extinguisher: {cost: 500, weight: 200, spaces: 1}
    jettison joining: {cost: 300}
    magazine switch: {cost: 250}
    medikit: {cost: 1000, weight: 50, spaces: 2, cargo: yes}
    portable shop: {cost: 4000, weight: 300, spaces: 4, cargo: yes}
    retractable wheelguards: {cost: 250, weight: 50, spaces: 1, per: pair}
    roll cage: {cost: 900, of_armor: {weight: 30}, spaces: 1}  # $150 and a metal point a face.
    safety seat: {cost: 500, weight: 25}
    searchlight: {cost: 200, weight: 50, spaces: 1}
    smart link: {cost: 500}
    spoiler: {of_armor: {cost: 25, weight: 10}}
    # Garage: for the body, the plant and the wheels.
    carbon-aluminum frame: {body_times: {cost_times: 4, weight_times: 1/2}}
    streamlined: {of_body: 1/2, spaces_times: 0.9, top_speed_times: 1.1}
    windshell: {cost: 500, weight: 50, top_speed_times: 1.1}
    platinum catalysts: {of_plant: {cost: 0.2}, power: 0.05}
    superconductors: {of_plant: {cost: 0.5}, power: 0.1}
    blueprinting: {of_plant: {cost: 0.5}, power: 0.1}
    tubular headers: {of_plant: {cost: 0.2}, power: 0.05}
    carburetor: {of_plant: {cost: -0.25}, power: -0.15}
    multibarrel carburetor: {of_plant: {cost: -0.15}, power: -0.1}
    turbocharger: {cost: 1000, power: 0.25}
    variable-pitch turbocharger: {cost: 2000, of_power: 0.25, power: 0.25, acceleration: +5}
    supercharger:
      {cost: 3000, of_power: 0.4, of_plant: {weight: 0.2}, spaces: 1, power: 0.4, acceleration: +5}
    nitrous oxide: {cost: 500, weight: 20, spaces: 1}
    high-torque motors: {cost: 100, per: wheel}
    heavy-duty high-torque motors: {cost: 200, per: wheel}
    heavy-duty shocks: {cost: 400, weight: 5, per: wheel}
    heavy-duty brakes: {cost: 100, per: wheel}
    overdrive: {cost: 100, per: wheel}
    # Garage: the rest.
    amphibious modifications: {cost: 6000, weight: 200, spaces: 2}
    anti-radar netting: {cost: 105, weight: 60, spaces: 1/2, cargo: yes}
    anti-theft system: {cost: 1000}
    armored beer refrigerator: {cost: 250, weight: 50, spaces: 2, cargo: yes}
    armored minifridge: {cost: 100, weight: 30, spaces: 1, cargo: yes}
    assault ramp: {cost: 1000, weight: 100, spaces: 1}
    ATAD: {cost: 5000}
    autopilot: {cost: 9000, weight: 50}
    autopilot gunner link: {cost: 500}
    autopilot software: {cost: 2500}
    bollix: {cost: 5000, weight: 200, spaces: 2}
    bulk ammo box: {cost: 50, weight: 10, spaces: 1, cargo: yes}
    bumper trigger: {cost: 50}
    camouflage netting: {cost: 35, weight: 20, spaces: 1/2, cargo: yes}
    cargo safe: {cost: 22000, weight: 12000, spaces: 15, cargo: yes}
    compact TV: {cost: 700}
    computer gunner: {cost: 6000, weight: 10}
    computer gunner software: {cost: 2500}
    computer navigator: {cost: 500}
    drag chute: {cost: 300, weight: 20, spaces: 1}
    ERIS receiver: {cost: 100}
    ERIS transmitter: {cost: 500}
    fake passenger: {cost: 50, weight: 25, spaces: 1, cargo: yes}
    fireproof drag chute: {cost: 450, weight: 20, spaces: 1}
    galley: {cost: 750, weight: 150, spaces: 2}
    identification friend or foe: {cost: 200}
    infrared: {cost: 4000, weight: 100, spaces: 1}
    laser battery: {cost: 500, weight: 100, spaces: 1}
    laser guidance link: {cost: 500}
    laser-reactive web: {cost: 100}
    long-distance radio: {cost: 600}
    long-range radar: {cost: 10000, weight: 100, spaces: 1}
    moving fake passenger: {cost: 150, weight: 25, spaces: 1, cargo: yes}
    passenger accommodations: {cost: 500, weight: 100, spaces: 2, cargo: yes}
    portable earth station: {cost: 700, weight: 150, spaces: 2}
    radar: {cost: 2500}
    radar detector: {cost: 300}
    radar jammer: {cost: 3000}
    side door: {cost: 1000, weight: 500}
    sleeping area: {spaces: 3}
    solar panel: {cost: 1000, weight: 100, spaces: 2}
    sound enhancement: {cost: 6000, weight: 150, spaces: 1}
    sound system: {cost: 1000, weight: 100, spaces: 1}
    surge protector: {cost: 250}
    tinted windows: {cost: 500}
    tow bar: {cost: 500, weight: 25, spaces: 1, cargo: yes}
    weapon timer: {cost: 350}
    wheel ramps: {cost: 300, weight: 200}
    winch: {cost: 500, weight: 100, spaces: 1}
    # Words that name no part.
    no armor: {}
    no weapons: {}
    six-wheeled chassis: {}

  personal_gear:  # Ruling: it weighs nothing, unless the stated totals fit only with its weight.
    # Pages 35, 36 and 46.
    body armor: {cost: 250, weight: 10}  # The weight follows from Garage's totals.
    improved body armor: {cost: 1500}
    impact armor: {cost: 2000}
    fireproof suit: {cost: 500}
    portable fire extinguisher: {cost: 150, weight: 20}
    grenade: {cost: 25}
    concussion grenade: {cost: 40}
    flaming oil grenade: {cost: 75}
    flechette grenade: {cost: 20}
    foam grenade: {cost: 30}
    paint grenade: {cost: 20}
    smoke grenade: {cost: 20}
    tear gas grenade: {cost: 30}
    thermite grenade: {cost: 100}
    white phosphorus grenade: {cost: 75}
    # Garage.
    backpack: {cost: 40, weight: 5}
    gas mask: {cost: 30, weight: 3}
    infrared goggles: {cost: 750, weight: 1}
    light-intensifier goggles: {cost: 300, weight: 1}
    light intensifier gas mask: {cost: 400, weight: 3}
    limpet mine: {cost: 60, weight: 2}
    portable medikit: {cost: 750, weight: 25}
    mini-mechanic: {cost: 50, weight: 1}
    handheld camera: {cost: 400, weight: 0}
    helmet camera: {cost: 600, weight: 0}
    portable field radio: {cost: 500, weight: 15}
    portable searchlight: {cost: 100, weight: 4}
    riot shield: {cost: 750, weight: 25}
    tinted goggles: {cost: 20, weight: 1}
    tool kit: {cost: 600, weight: 40}
    walkie-talkie: {cost: 250, weight: 1}
    anti-vehicular rifle: {cost: 600, weight: 25}
    heavy AV rifle: {cost: 800, weight: 30}
    assault rifle: {cost: 400, weight: 12}
    bazooka: {cost: 1500, weight: 20}
    knife: {cost: 50, weight: 1}
    gauss pistol: {cost: 500, weight: 2}
    gauss rifle: {cost: 1500, weight: 9}
    grenade launcher: {cost: 300, weight: 11}
    heavy pistol: {cost: 100, weight: 3}
    laser rifle: {cost: 4500, weight: 10}
    LAW: {cost: 500, weight: 20}
    VLAW: {cost: 200, weight: 10}
    laser LAW: {cost: 2000, weight: 25}
    laser VLAW: {cost: 1500, weight: 18}
    light pistol: {cost: 75, weight: 1}
    machine pistol: {cost: 250, weight: 5}
    portable flamethrower: {cost: 750, weight: 50}
    portable micromissile launcher: {cost: 900, weight: 30}
    man-portable rocket launcher: {cost: 800, weight: 35}
    rifle: {cost: 120, weight: 10}
    shotgun: {cost: 120, weight: 8}
    double shotgun: {cost: 200, weight: 12}
    stinger: {cost: 1000, weight: 30}
    submachine gun: {cost: 250, weight: 9}
    under-rifle grenade launcher: {cost: 200, weight: 8}
    under-rifle gyroslugger: {cost: 1200, weight: 8}

  # Page 52. Armor may instead be replaced whole, and no repair costs more than a new part.
  repairs:  # Ruling: a damaged tire is replaced. Guards, hubs and component armor mend as armor.
    {armor_point: 50, new_armor_times: 1.1, first_hit: 0.1, further_hit: 0.2}
  division_step: 1000  # Page 62: the dollars in each number of a division.
