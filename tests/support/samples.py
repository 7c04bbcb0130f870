MARTEN = "Marten: Sedan, large power plant, 4 PR tires, driver, MG front. Armor: F30, B20. Accel. 5, top speed 90, HC 3, 5,100 lbs."
STOAT = "Stoat: Compact, medium power plant, 4 HD tires, driver, RR back.\nArmor: F18, B22. Accel. 10, top speed 100, HC 2, 3,300 lbs."
OTTER = "Otter: Van, large power plant, driver, Accel. 5, top speed 80, HC 1, 6,900 lbs."
CLUB_RULES = "extends: kontes\nname: Thursday club\ncontrol: {tie_fails: yes}\n"
