# Six duellists, six bodies. `duelsheet build` prints this when it is given no roster.
title: Friday at the Cinder Bowl
drivers:
  - {name: Odile, skill: 1, gunner: 1}
  - {name: Bram, skill: 0, gunner: 2}
  - {name: Teodoro, skill: 3, gunner: 0}
  - {name: Pia, skill: 2, gunner: 1}
  - {name: Old Gus, skill: 1, gunner: 0}
  - {name: Newt, skill: none}
vehicles:
  - name: Copper Heron
    body: luxury
    driver: Odile
    hc: 3
    acceleration: 5
    top_speed: 112.5
    weight: 6550
    cost: 25700
    chassis: extra-heavy
    suspension: heavy
    armor: {front: 45, left: 40, right: 40, back: 35, top: 20, under: 10}
    power_plant: sport
    tires: puncture-resistant
    crew:
      - {role: driver, body_armor: yes}
      - {role: gunner, gunner: 1, computer: hi-res computer}
    weapons:
      - {type: MG, mount: front, count: 2, linked: yes}
      - {type: recoilless rifle, mount: turret}
      - {type: oil jet, mount: back}
      - {type: smokescreen, mount: back}
    accessories: [spoiler, fire extinguisher]

  - name: Anvil Chorus
    body: pickup
    driver: Bram
    hc: 2
    acceleration: 5
    top_speed: 72.5
    weight: 7150
    chassis: heavy
    suspension: heavy
    armor: {front: [10, 20], left: [6, 15], right: [6, 15], back: [6, 15], top: 10, under: 5}
    power_plant: 250 cid
    gas_tank: {type: duelling, gallons: 5}
    tires: solid
    wheelguards: {back: 10}
    component_armor: {gas tank: 10}
    weapons:
      - {type: autocannon, mount: front, load: high-density}
      - {type: minedropper, mount: back}
    accessories: [targeting computer, ramplate]

  - name: Thistledown
    body: subcompact
    driver: Teodoro
    hc: 4
    acceleration: 10
    top_speed: 130
    weight: 2475
    chassis: heavy
    suspension: heavy
    armor: {front: 16, left: 12, right: 12, back: 10, top: 4, under: 4}
    power_plant: medium
    tires: heavy-duty
    weapons:
      - {type: micromissile launcher, mount: front}
    accessories: [airdam]

  - name: Gadfly
    body: heavy cycle
    driver: Pia
    hc: 2
    acceleration: 5
    top_speed: 115
    weight: 1093
    suspension: heavy
    armor: {front: 16, back: 12}
    power_plant: large
    tires: puncture-resistant
    crew: [cyclist with body armor]
    weapons:
      - {type: MG, mount: front}
    sidecar:
      type: heavy
      weight: 588
      suspension: light
      armor: {front: 8, left: 2, right: 6, back: 5, top: 0, under: 2}
      tires: puncture-resistant
      weapons:
        - {type: spikedropper, mount: back}

  - name: Night Baker
    body: van
    driver: Old Gus
    hc: 2
    acceleration: 5
    top_speed: 95
    weight: 7155
    chassis: extra-heavy
    suspension: heavy
    armor: {front: 25, left: 20, right: 20, back: 25, top: 12, under: 8}
    power_plant: super
    tires: 6 puncture-resistant
    crew: [driver, gunner with targeting computer]
    weapons:
      - {type: flamethrower, mount: left}
      - {type: flamethrower, mount: right}
      - {type: Vulcan machine gun, mount: turret, magazines: 1}
    accessories: [fire extinguisher]
    notes: Sponsored by the bakery. Pays double for a win with the logo intact.

  - name: Third Wheel
    body: medium trike
    driver: Newt
    hc: 2
    acceleration: 10
    top_speed: 120
    weight: 1585
    chassis: standard
    suspension: heavy
    armor: {front: 20, left: 15, right: 15, back: 15, top: 5, under: 5}
    power_plant: large
    tires: heavy-duty
    weapons:
      - {type: micromissile launcher, mount: left, link: wings}
      - {type: micromissile launcher, mount: right, link: wings}
