MARTEN = "Marten: Sedan, large power plant, 4 PR tires, driver, MG front. Armor: F30, B20. Accel. 5, top speed 90, HC 3, 5,100 lbs."
STOAT = "Stoat: Compact, medium power plant, 4 HD tires, driver, RR back.\nArmor: F18, B22. Accel. 10, top speed 100, HC 2, 3,300 lbs."
OTTER = "Otter: Van, large power plant, driver, Accel. 5, top speed 80, HC 1, 6,900 lbs."
CLUB_RULES = "extends: kontes\nname: Thursday club\ncontrol: {tie_fails: yes}\n"
ORDINARY = """
    - name: Ordinary
      body: luxury
      driver: {name: Ann, skill: 1, gunner: 1}
      hc: 3
      acceleration: 10
      top_speed: 120
      weight: 6400
      armor: {front: 50, left: 40, right: 41, back: 39, top: 18, under: 12}
      power_plant: large
      tires: solid
      wheelguards: {back: 7}
      component_armor: {power plant: 8}
      crew: [driver w/BA, {role: gunner, gunner: 2, computer: targeting computer}]
      weapons: 2 linked MGs front, RR in turret, RL left, OJ back
      accessories: [spoiler, fire extinguisher]
      notes: Keep off the grass.
"""
