# The emptiest vehicle, the fullest, and the awkward ones between.
drivers:
  - {name: Wolfeschlegelsteinhausenbergerdorff the Younger of the Northern Wastes Militia, skill: 10, gunner: 10}
vehicles:
  - {name: Bare, hc: 3, skill: 0}
  - {name: Crawler, hc: -6, top_speed: 5, skill: none, hc_loss: 3}
  - {name: Racer, body: racer, hc: 6, top_speed: 300, skill: 3, accessories: [spoiler], weapons: OJ back}
  - name: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW and a very long name that goes on
    body: 40' bus
    hc: 0
    acceleration: 2.5
    top_speed: 102.5
    weight: 80000
    cost: 1234567.5
    length: 7
    armor:
      {front: [200, 500], back: [200, 500], left_front: [90, 300], left_back: [90, 300], right_front: 300,
       right_back: 300, top_front: 99, top_back: 99, under_front: 99, under_back: 99}
    power_plant: super
    gas_tank: 100-gallon duelling
    tires: 18 plasticore
    wheelguards: {points: 10, count: 10}
    wheelhubs: 10
    crew:
      - {role: driver, computer: SWC, component_armor: 20}
      - {role: gunner, count: 3, gunner: 1, body_armor: yes}
      - {role: gunner, gunner: 2, name: Somebody With A Long Name}
      - {role: gunner, gunner: 3}
      - {role: gunner, gunner: 4, computer: cyberlink}
      - {role: passenger, count: 30}
    weapons:
      - 8 linked VFRPs front w/4 extra magazines and 10-pt CA
      - 6 RRs left w/4 shots HEAT and 6 shots HESH
      - Hot Smoke Dischargers (1 Front, 4 Left, 4 Right, 4 Top, 4 Underbody)
      - {type: Experimental Thermonuclear Custard Projector, mount: top, to_hit: 12, damage: 10d+10/12d+12, dp: 30, shots: 500}
    trailer: 40' van trailer
    notes: |
      First line of notes.
      Second line, which is a good deal longer and goes on for long enough that it has to wrap around to the next line of the page, however wide that is.
  - name: Sidecar
    body: heavy cycle
    hc: 2
    top_speed: 180
    skill: 1
    count: 120
    armor: {front: [5, 25], back: 30}
    tires: plasticore
    wheelguards: 10
    weapons: 2 linked MGs front, SD back
    sidecar: {armor: "F20, L10, R20, B20, T5, U5", tires: solid, wheelguards: 5, crew: gunner w/BA, weapons: "RR front, MML right"}
  - design: >
      Shelled -- Reversed trike, super trike plant, 3 solid tires, driver w/10-pt CA, RL front w/10-pt CA, 10-pt CA
      (power plant), 3 10-pt wheelguards, 2 5-pt wheelhubs, Armor: F60, L45, R45, B40, T20, U20, top speed 140, HC 3
    skill: 5
  - design: "Hauler -- Cabover, regular truck plant, 10 solid tires, driver, gunner, AC in turret, Armor: F30, L25, R25, B20, T20, U10, top speed 90, HC 1"
    length: 1.5
    skill: 2
  - {name: Wagon, body: station wagon, hc: 2, skill: 0, tires: 5 HD, weapons: [laser, MG under]}
