"""Made-up vehicles are written out as players would, and every field is read back."""

import textwrap
from random import Random

import pytest

from tests.roster.paste.helpers import SHORT, links, read

# Each meaning's spellings, the full one first. They are typed here, apart from the vocabulary.
BODIES = {"sedan": ["Sedan"], "mid-sized": ["Mid-sized", "mid-size"], "luxury": ["Luxury", "lux."], "station wagon": ["Station Wagon", "wagon"], "van": ["Van"], "heavy trike": ["Heavy Trike", "hvy. trike"]}  # fmt: skip
CHASSIS = {"standard": ["Standard", "std."], "heavy": ["Heavy", "hvy."], "extra-heavy": ["Extra-Heavy", "x-hvy.", "Ext Hvy"]}  # fmt: skip
SUSPENSIONS = {"improved": ["Improved", "imp."], "heavy": ["Heavy", "hvy"], "off-road": ["Off-Road", "OR"]}  # fmt: skip
PLANTS = {"small": ["Small", "sm."], "medium": ["Medium", "med."], "large": ["Large", "lg."], "super": ["Super"]}  # fmt: skip
TIRES = {"heavy-duty": ["Heavy-Duty", "HD"], "puncture-resistant": ["Puncture-Resistant", "PR"], "steelbelted solid": ["Steelbelted Solid", "SB solid"]}  # fmt: skip
SIDES = {"front": ["Front", "forward"], "back": ["Back", "rear"], "left": ["Left"], "right": ["Right"], "turret": ["in Turret", "in a turret"]}  # fmt: skip
COMPUTERS = {"targeting computer": ["Targeting Computer"], "hi-res computer": ["Hi-Res Computer", "HRC"]}  # fmt: skip
GEAR = {"submachine gun": ["Submachine Gun", "SMG"], "impact armor": ["Impact Armor"], "safety seat": ["Safety Seat"]}  # fmt: skip
ACCESSORIES = {"fire extinguisher": ["Fire Extinguisher", "FE"], "heavy-duty shocks": ["Heavy-Duty Shocks", "HD shocks"], "roll cage": ["Roll Cage"], "overdrive": ["Overdrive"], "anti-lock brakes": ["Anti-Lock Brakes", "ABS"]}  # fmt: skip
LOADS = {"High-Density": ["High-Density", "HD"], "HEAT": ["HEAT"], "Armor-Piercing": ["Armor-Piercing", "AP"], "High-Temperature": ["High-Temperature", "HT"]}  # fmt: skip
# Name, shots, and a load that it can take.
WEAPONS = {
    "MG": ("Machine Gun", 20, "High-Density"),
    "VMG": ("Vulcan Machine Gun", 20, "High-Density"),
    "RR": ("Recoilless Rifle", 10, "HEAT"),
    "ATG": ("Anti-Tank Gun", 10, "HEAT"),
    "RL": ("Rocket Launcher", 10, "Armor-Piercing"),
    "FT": ("Flamethrower", 10, "High-Temperature"),
    "OJ": ("Oil Jet", 25, None),
    "SS": ("Smokescreen", 10, None),
    "HL": ("Heavy Laser", None, None),
}
FACES = {"front": "F", "right": "R", "left": "L", "back": "B", "top": "T", "under": "U"}
NAMES = ["Tin Heron", "9 Pin", "Van Dyke", "Dr. Gunner", "Rear Admiral", "Laser Lotus II"]


def invent(random):
    def maybe(value):
        return value if random.random() < 0.4 else None

    def person(role):
        return {
            "role": role,
            "body_armor": maybe(True),
            "computer": maybe(random.choice(list(COMPUTERS))),
            "component_armor": maybe(random.randint(1, 10)),
            "gear": maybe([random.choice(list(GEAR))]),
            "gunner": maybe(random.randint(1, 3)),
        }

    def group(key):
        count = random.choice([1, 1, 2, 3])
        return {
            "key": key,
            "count": count,
            "mount": random.choice(list(SIDES)),
            "linked": count > 1 and random.random() < 0.7,
            "load": maybe(WEAPONS[key][2]),
            "magazines": WEAPONS[key][1] and maybe(random.randint(1, 2)),
            "component_armor": maybe(random.randint(1, 10)),
        }

    groups = [group(key) for key in random.sample(list(WEAPONS), random.randint(1, 4))]
    is_composite, hc = random.random() < 0.25, random.randint(0, 4)
    return {
        "name": random.choice(NAMES),
        "body": random.choice(list(BODIES)),
        "chassis": random.choice(list(CHASSIS)),
        "suspension": random.choice(list(SUSPENSIONS)),
        "plant": random.choice(list(PLANTS)),
        "plant_armor": maybe(random.randint(1, 10)),
        "tires": (random.choice(list(TIRES)), random.choice([3, 4, 6])),
        "guards": maybe(random.randint(1, 10)),
        "crew": [person(role) for role in ["driver", "gunner"][: random.randint(1, 2)]],
        "skill": maybe(random.randint(1, 4)),
        "groups": groups,
        "link": maybe([one["key"] for one in groups[:2]]) if len(groups) > 1 else None,
        "accessories": random.sample(list(ACCESSORIES), random.randint(0, 3)),
        "armor": {
            face: [random.randint(1, 9), random.randint(0, 45)]
            if is_composite
            else random.randint(0, 45)
            for face in FACES
        },
        "hc": hc,
        "hc_off_road": maybe(hc + 1),
        "acceleration": random.choice([2.5, 5, 10, 15]),
        "top_speed": random.choice([70, 92.5, 100, 137.5]),
        "weight": random.randint(900, 7200),
        "cost": random.randint(3000, 40000),
    }


class Writer:
    """`garage` spells all out, `magazine` abbreviates, and `list` puts a labelled item on each line."""

    def __init__(self, style, random):
        self.style = style
        self.random = random

    def pick(self, *spellings):
        return spellings[0] if self.style == "garage" else self.random.choice(spellings)

    def word(self, table, meaning):
        return self.pick(*table[meaning])

    def field(self, label, value, phrase):
        return f"{label}: {value}" if self.style == "list" else phrase

    def shell(self, points):
        return self.pick(
            f"{points}-pt CA", f"{points} pts. component armor", f"{points} points of CA"
        )

    def extras(self, extras, each=""):
        return f" {each}{self.pick('w/', 'with ')}{' and '.join(extras)}" if extras else ""

    def is_apart(self):
        """Whether a property gets a phrase of its own, which names its part a second time."""
        return self.style != "garage" and self.random.random() < 0.4

    def person(self, person, skill):
        role, own = person["role"], []
        for extra in (
            person["body_armor"] and self.pick("BA", "body armor"),
            person["computer"] and self.word(COMPUTERS, person["computer"]),
            person["component_armor"] and self.shell(person["component_armor"]),
            person["gear"] and self.word(GEAR, person["gear"][0]),
        ):
            if extra and self.is_apart():
                yield self.pick(f"{extra} for {role}", f"{extra} ({role})")
            elif extra:
                own.append(extra)
        skills = [f"Driver +{skill}"] * bool(skill and role == "driver")
        skills += [f"Gunner +{person['gunner']}"] * bool(person["gunner"])
        yield (
            self.pick(role.title(), role)
            + f" ({', '.join(skills)})" * bool(skills)
            + self.extras(own)
        )

    def weapons(self, group):
        key, count, magazines = group["key"], group["count"], group["magazines"]
        name, each = self.pick(WEAPONS[key][0], key, WEAPONS[key][0].lower()), "each " * (count > 1)
        own = []
        for extra in (
            magazines and ("extra magazine" if magazines == 1 else "2 extra magazines"),
            group["load"] and f"{self.word(LOADS, group['load'])} ammo",
            group["component_armor"] and self.shell(group["component_armor"]),
        ):
            if extra and self.is_apart():
                yield f"{extra} for {each or 'the '}{key}"
            elif extra:
                own.append(extra)
        number = self.pick(f"{count} ", ["", "", "two ", "three "][count]) if count > 1 else ""
        linked, name = "linked " * group["linked"], name + "s" * (count > 1)
        head = self.pick(f"{number}{linked}{name} ", f"{number}{name} {linked}")
        yield head + self.word(SIDES, group["mount"]) + self.extras(own, each)

    def armor(self, armor):
        faces = list(armor) if self.style == "garage" else self.random.sample(list(armor), 6)
        form = self.pick(
            "{letter}{points}", "{letter} {points}", "{face} {points}", "{points} {face}"
        )
        points = {f: "/".join(map(str, p)) if isinstance(p, list) else p for f, p in armor.items()}
        return "Armor: " + ", ".join(
            form.format(letter=FACES[f], face=f, points=points[f]) for f in faces
        )

    def items(self, made):
        for label, table, key, noun in (
            ("Chassis", CHASSIS, "chassis", self.pick("chassis", "ch.")),
            ("Suspension", SUSPENSIONS, "suspension", self.pick("suspension", "susp.")),
            ("Power plant", PLANTS, "plant", self.pick("power plant", "PP")),
        ):
            grade = self.word(table, made[key])
            yield self.field(label, grade, f"{grade} {noun}")
        if made["plant_armor"]:
            yield self.shell(made["plant_armor"]) + self.pick(
                " (power plant)", " around power plant"
            )
        tires = f"{made['tires'][1]} {self.word(TIRES, made['tires'][0])}"
        yield self.field("Tires", tires, f"{tires} tires")
        if made["guards"]:
            yield f"{self.pick('2', 'two')} {made['guards']}-pt {self.pick('Wheelguards', 'WGs')} {self.word(SIDES, 'back')}"
        for person in made["crew"]:
            yield from self.person(person, made["skill"])
        for group in made["groups"]:
            yield from self.weapons(group)
        if made["link"]:
            counts = {group["key"]: group["count"] for group in made["groups"]}
            first, second = (key + "s" * (counts[key] > 1) for key in made["link"])
            yield self.pick(
                f"Link ({first}, {second})",
                f"{first} linked to {second}",
                f"link between {first} and {second}",
            )
        yield from (self.word(ACCESSORIES, name) for name in made["accessories"])
        yield self.armor(made["armor"])
        off_road = f"/{made['hc_off_road']} OR" if made["hc_off_road"] else ""
        for label, value in (
            (self.pick("Acceleration", "Accel."), made["acceleration"]),
            (self.pick("Top Speed", "top speed"), made["top_speed"]),
            (self.pick("HC", "handling class"), f"{made['hc']}{off_road}"),
        ):
            yield self.field(label, value, f"{label} {value}")
        weight, cost = (self.pick(str(made[key]), f"{made[key]:,}") for key in ("weight", "cost"))
        yield self.field("Weight", f"{weight} lbs.", f"{weight} lbs.")
        yield self.field("Cost", f"${cost}", f"${cost}")

    def text(self, made, is_shuffled):
        items, body = list(self.items(made)), self.word(BODIES, made["body"])
        if is_shuffled:
            self.random.shuffle(items)
        if self.style == "list":
            return "\n".join([f"Name: {made['name']}", f"Body: {body}", *items])
        text = made["name"] + self.pick(" -- ", ": ", " — ") + ", ".join([body, *items])
        return textwrap.fill(text, self.random.choice([40, 55, 72, 100, 5000]))


def expected(made):
    weapons, linked = [], []
    for group in made["groups"]:
        key, count, full = group["key"], group["count"], WEAPONS[group["key"]][1]
        shots = full and full * (1 + (group["magazines"] or 0))
        weapons += [
            (
                key,
                group["mount"],
                group["load"],
                group["magazines"],
                shots,
                group["component_armor"],
            )
        ] * count
        linked += [[key] * count] * group["linked"]
    if made["link"]:
        linked.append(sorted(key for key, *_ in weapons if key in made["link"]))
    driver, *others = made["crew"]
    return {
        **{key: made[key] for key in PLAIN},
        "plant": made["plant"],
        "shells": {"power plant": made["plant_armor"]} if made["plant_armor"] else None,
        "tires": made["tires"],
        "guards": made["guards"] and [{"points": made["guards"], "at": "back", "count": 2}],
        "crew": [driver | {"gunner": None}, *others],
        "skills": (made["skill"], driver["gunner"]),
        "weapons": sorted(weapons, key=str),
        "links": sorted(linked),
        "accessories": sorted(made["accessories"]),
    }


PLAIN = ("name", "body", "chassis", "suspension", "armor", "hc", "hc_off_road", "acceleration", "top_speed", "weight", "cost")  # fmt: skip


def found(vehicle):
    keys = [SHORT[weapon["type"]] for weapon in vehicle["weapons"]]
    details = ("mount", "load", "magazines", "shots", "component_armor")
    personal = ("role", "body_armor", "computer", "component_armor", "gear", "gunner")
    (driver,) = vehicle.get("driver", [{}])
    return {
        **{key: vehicle.get(key) for key in PLAIN},
        "plant": vehicle["power_plant"]["type"],
        "shells": vehicle.get("component_armor"),
        "tires": (vehicle["tires"]["type"], vehicle["tires"]["count"]),
        "guards": vehicle.get("wheelguards"),
        "crew": [{key: member.get(key) for key in personal} for member in vehicle["crew"]],
        "skills": (driver.get("skill"), driver.get("gunner")),
        "weapons": sorted(
            ((key, *map(w.get, details)) for key, w in zip(keys, vehicle["weapons"], strict=True)),
            key=str,
        ),
        "links": sorted(sorted(keys[number - 1] for number in link) for link in links(vehicle)),
        "accessories": sorted(vehicle.get("accessories", [])),
    }


@pytest.mark.parametrize("is_shuffled", [False, True], ids=["in order", "shuffled"])
@pytest.mark.parametrize("style", ["garage", "magazine", "list"])
def test_every_field_is_read_back(style, is_shuffled):
    for seed in range(60):
        random = Random(f"{style} {is_shuffled} {seed}")
        made = invent(random)
        text = Writer(style, random).text(made, is_shuffled)
        (vehicle,), notes = read(text)
        assert (found(vehicle), notes) == (expected(made), []), text


# Each hull's body and plant as written, what it is called, and its tires.
HULLS = {
    "sidecar": ("Heavy Cycle", "Large Cycle power plant", "Light Sidecar", "light", 1),
    "trailer": ("Standard Longnose", "Large power plant", "40' Van Trailer", "40' van", 8),
    "carrier": ("Cabover", "Medium power plant", "15' Van Carrier", "15' van", None),
}
ARMOR_TYPES = {"plastic": ["Plastic"], "metal": ["Metal"], "sloped fireproof": ["Sloped Fireproof", "sloped FP"]}  # fmt: skip
OPTIONS = {"bumper trigger": ["Bumper-Triggered"], "concealed": ["Concealed", "concealed"]}


def invent_hull(random, roles):
    key, mount = random.choice(["RR", "ATG"]), random.choice(list(SIDES))
    heat = random.randint(1, 9)
    return {
        "weapons": [
            (key, mount, {"HEAT": heat, "HESH": 10 - heat}, [random.choice(list(OPTIONS))])
        ],
        "crew": [(role, [random.choice(list(GEAR))]) for role in roles],
        "armor": {face: random.randint(0, 45) for face in FACES},
        "armor_type": random.choice(list(ARMOR_TYPES)),
        "wheelhubs": [{"points": random.randint(1, 10), "count": random.randint(1, 2)}],
        "accessories": random.sample(list(ACCESSORIES), random.randint(0, 2)),
        "weight": random.randint(400, 9000),
        "cost": random.randint(900, 40000),
    }


def hull_items(writer, hull):
    ((key, mount, loads, (option,)),), (hubs,) = hull["weapons"], hull["wheelhubs"]
    shots = " and ".join(
        f"{n} {writer.pick('shots', 'rounds')} {load}" for load, n in loads.items()
    )
    items = [
        f"{writer.word(OPTIONS, option)} {writer.pick(WEAPONS[key][0], key)} {writer.word(SIDES, mount)} w/{shots}",
        *(
            role.title() + writer.extras([writer.word(GEAR, gear)])
            for role, (gear,) in hull["crew"]
        ),
        f"{writer.word(ARMOR_TYPES, hull['armor_type'])} {writer.armor(hull['armor'])}",
        f"{hubs['count']} {hubs['points']}-pt {writer.pick('Wheelhubs', 'armored hubs')}",
        *(writer.word(ACCESSORIES, name) for name in hull["accessories"]),
    ]
    writer.random.shuffle(items)
    return items


def hull_found(hull):
    return {
        "weapons": [
            (SHORT[w["type"]], *map(w.get, ("mount", "loads", "options"))) for w in hull["weapons"]
        ],
        "crew": [(member["role"], member.get("gear")) for member in hull["crew"]],
        "accessories": sorted(hull.get("accessories", [])),
        **{key: hull.get(key) for key in ("armor", "armor_type", "wheelhubs", "weight", "cost")},
    }


@pytest.mark.parametrize("key", HULLS)
@pytest.mark.parametrize("style", ["garage", "magazine"])
def test_each_hull_keeps_its_own(style, key):
    body, plant, opening, kind, tires = HULLS[key]
    for seed in range(20):
        random = Random(f"{style} {key} {seed}")
        writer = Writer(style, random)
        own, towed = invent_hull(random, ["driver"]), invent_hull(random, ["gunner", "passenger"])
        paragraphs = [
            ", ".join(
                [
                    *first,
                    *hull_items(writer, hull),
                    *last,
                    f"{hull['weight']} lbs.",
                    f"${hull['cost']}.",
                ]
            )
            for hull, first, last in (
                (own, [f"Test -- {body}", plant], ["HC 1"]),
                (towed, [opening, *[f"{tires} Solid tires"] * bool(tires)], []),
            )
        ]
        wrapped = (textwrap.fill(one, random.choice([55, 72, 5000])) for one in paragraphs)
        text = random.choice([" ", "\n", "\n\n"]).join(wrapped)
        (vehicle,), notes = read(text)
        for made, hull in ((own, vehicle), (towed, vehicle[key])):
            assert hull_found(hull) == made | {"accessories": sorted(made["accessories"])}, text
        assert (vehicle[key]["type"], vehicle[key].get("tires", {}).get("count")) == (kind, tires)
        assert all(f"is taken for the {key}" in note.message for note in notes), text


def test_a_gas_burner_is_read_back():
    for seed in range(30):
        random = Random(seed)
        size, gallons, hc = (
            random.choice([100, 250, 400]),
            random.randint(2, 20),
            random.randint(1, 4),
        )
        front, back = random.sample(list(TIRES), 2)
        tank, writer = random.choice(["economy", "racing", "duelling"]), Writer("magazine", random)
        items = [
            writer.pick(
                f"{size} cid engine", f"{size}-c.i. gas engine", f"{size} cu. in. IC engine"
            ),
            writer.pick(f"{gallons}-gallon {tank} tank", f"{tank} gas tank ({gallons} gal.)"),
            f"2 {writer.word(TIRES, front)} tires front",
            f"4 {writer.word(TIRES, back)} tires {writer.word(SIDES, 'back')}",
            writer.pick(f"HC {hc} ({hc + 1} @60mph)", f"HC {hc} (+1 over 60 mph)"),
        ]
        text = ", ".join(["Test: Van", *random.sample(items, len(items))])
        (vehicle,), notes = read(text)
        parts = [vehicle[key]["type"] for key in ("power_plant", "gas_tank", "tires", "back_tires")]
        assert (parts, notes) == ([f"{size} cid", tank, front, back], []), text
        numbers = (
            vehicle["gas_tank"]["gallons"],
            vehicle["tires"]["count"],
            vehicle["hc"],
            vehicle["hc_bonus"],
        )
        assert numbers == (gallons, 6, hc, 1), text


def test_a_pedestrian_is_read_back():
    arms = {"submachine gun": "SMG", "heavy pistol": "hvy. pistol", "anti-vehicular rifle": "AVR", "3 grenades": "three hand grenades"}  # fmt: skip
    for seed in range(20):
        random = Random(seed)
        carried, level = random.sample(list(arms), random.randint(1, 3)), random.randint(1, 4)
        items = [random.choice([name, arms[name]]) for name in carried]
        items += [random.choice(["BA", "body armor"]), f"Handgunner +{level}"]
        text = ", ".join(["Test -- Pedestrian", *random.sample(items, len(items))])
        (walker,), notes = read(text)
        (person,) = walker["crew"]
        assert (sorted(person["gear"]), person["body_armor"], notes) == (
            sorted(carried),
            True,
            [],
        ), text
        assert walker["driver"] == [{"handgunner": level}], text


@pytest.mark.parametrize("style", ["garage", "magazine", "list"])
def test_no_strange_word_is_lost(style):
    for seed in range(40):
        random = Random(f"{style} {seed}")
        text = Writer(style, random).text(invent(random), is_shuffled=False)
        at = random.choice(
            [
                index
                for index in range(text.rindex("HC" if "HC" in text else "handling"))
                if text[index] == " "
            ]
        )
        text = f"{text[:at]} quokka{text[at:]}"
        (vehicle,), notes = read(text)
        assert "quokka" in vehicle["name"] + " ".join(note.phrase for note in notes), text
