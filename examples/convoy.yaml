# An ambush: a bus, a rig and two escorts meet twenty cycles and two gunmen. docs/gm-guide.md plays it.
title: Ambush at Dry Fork
drivers:
  - {name: Hollis, skill: 2, gunner: 0}
  - {name: Marguerite, skill: 1, gunner: 0}
  - {name: Escort, skill: 1, gunner: 1}
  - {name: Raider, skill: 0, gunner: 0}
vehicles:
  - name: Prairie Queen
    body: 40' bus
    driver: Hollis
    hc: 1
    acceleration: 2.5
    top_speed: 90
    weight: 23400
    armor: F50, LF35, LB35, RF35, RB35, B45, TF20, TB20, UF15, UB15
    power_plant: large
    tires: 10 puncture-resistant
    wheelguards: {points: 10, count: 6}
    crew: [driver with body armor, 2 gunners with targeting computers, 4 passengers]
    weapons: 2 linked ACs front, VMG in turret, RR left and right, heavy-duty smokescreen back
    accessories: [long-distance radio, fire extinguisher]

  - name: Lead Dog
    driver: Escort
    design: >
      Sedan, heavy chassis, heavy suspension, large power plant, 4 PR tires, driver with body
      armor, 2 linked MGs front, spoiler. Armor: F35, R25, L25, B25, T10, U10. Accel. 5, top speed
      107.5, HC 3, 4,610 lbs.

  - name: Tail Gunner
    driver: Escort
    design: >
      Station wagon, heavy chassis, heavy suspension, large power plant, 4 PR tires, driver,
      gunner, RL back, MG in turret. Armor: F25, R25, L25, B35, T15, U10. Accel. 5, top speed 100,
      HC 3, 5,150 lbs.
    # Carried over from the last run.
    damage: {back: 12, back left tire: 3}
    ammo_spent: {RL: 4}

  - name: Dust Devil
    driver: Raider
    count: 20
    design: >
      Medium cycle, heavy suspension, medium cycle plant, 2 HD tires, cyclist, MG front. Armor:
      F12, B6. Accel. 10, top speed 140, HC 2, 930 lbs.

  - name: Long Haul
    body: longnose
    driver: Marguerite
    hc: 1
    acceleration: 2.5
    top_speed: 90
    weight: 13800
    armor: F45, L30, R30, B20, T15, U15
    power_plant: regular
    tires: 10 puncture-resistant
    crew: [driver with body armor and shotgun]
    weapons: AC front
    accessories: [ramplate]
    trailer:
      type: 40' van
      weight: 19500
      armor: F15, LF25, LB25, RF25, RB25, B35, TF15, TB15, UF10, UB10
      tires: 8 puncture-resistant
      crew: gunner with targeting computer
      weapons: VMG in turret, MD back

  - name: Ridge Gunman
    body: pedestrian
    count: 2
    handgunner: 1
    body_armor: yes
    weapons: [rifle, LAW, 2 grenades]
