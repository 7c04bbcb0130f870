# Every key that the first release's manual describes.
title: Tuesday arena
rules: classic
paper: a4
surface: gravel
drivers:
  - {name: Ines, skill: 1, gunner: 2, reflex: 1}
  - {name: Kit, skill: none}
vehicles:
  - name: Pewter Finch
    driver: Ines
    body: sedan
    hc: 3
    hc_bonus: 2
    acceleration: 5
    top_speed: 105
    weight: 5400
    cost: 9000
    chassis: heavy
    suspension: improved
    armor: {front: [6, 20], left: 25, right: 25, back: 20, top: [0, 10], under: 10}
    armor_type: fireproof
    power_plant: {type: steam, dp: 7}
    gas_tank: {type: racing, gallons: 5}
    tires: steelbelted puncture-resistant
    back_tires: {type: solid, dp: 12}
    wheelguards: {front: 10, back: 5}
    wheelhubs: 4
    component_armor: {power plant: 10}
    crew:
      - driver with body armor
      - {role: gunner, name: Sue, gunner: 1, computer: HRSWC, computer_weapon: 3, gear: [lucky coin]}
    weapons:
      - {type: MG, mount: front, count: 2, linked: yes}
      - {type: RR, mount: turret, loads: {HEAT: 4, HESH: 6}, component_armor: 5, options: [concealed]}
      - {type: Net Gun, mount: back, to_hit: 8, damage: special, dp: 2, shots: 12, link: rear}
      - {type: OJ, mount: back, link: rear}
    accessories: [fuzzy dice]
    unread: [flux capacitor]
    notes: Keep off the grass.
    trailer: yes
    length: 1.25
    damage: {front metal: 2, top metal: 0, front left tire: 3, weapon 2: 1, Sue: 1}
    ammo_spent: {OJ: 4}
    hc_loss: 2
  - design: "Mule -- Pickup, large plant, 4 HD tires, RR front, OJ back, Armor: F8/20, B25, HC 2"
    trailer: a horsebox, painted green
  - name: Duo
    body: heavy cycle
    hc: 2
    count: 3
    driver: Kit
    sidecar: {type: light, weight: 300, armor: {front: 3}, tires: HD, crew: gunner, weapons: MML front}
