# A Duelsheet roster. A vehicle needs only a name and hc. What you leave out is worked out from its
# parts, or prints as a blank. `duelsheet check` shows what was understood; `duelsheet build` prints it.
title: Our duel
rules: kontes  # or classic, unclevl, or the file of a house rule
paper: letter  # or a4

drivers:
  - {name: Alex, skill: 1, gunner: 1}
  - {name: Sam, skill: none}  # unskilled

vehicles:
  - name: Road Apple
    driver: Alex  # Leave this out to get a sheet for each driver.
    body: mid-sized
    hc: 3
    acceleration: 5
    top_speed: 112.5
    weight: 4325
    chassis: standard
    suspension: heavy
    armor: {front: 30, left: 20, right: 20, back: 25, top: 10, under: 10}
    power_plant: large
    tires: puncture-resistant
    weapons:
      - {type: machine gun, mount: front, count: 2, linked: yes}
      - {type: smokescreen, mount: back}
    accessories: [spoiler, targeting computer]

  # Or paste a design as you have it, indented under `design: >`.
  - driver: Sam
    count: 3  # a numbered gang
    design: >
      Sand Flea -- Light cycle, heavy suspension, small cycle plant, 2 HD tires, cyclist,
      light rocket front. Armor: F8, B6. Accel. 10, top speed 140, HC 2, 621 lbs.
