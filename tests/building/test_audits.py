"""Each figure here is added up by hand, from the rulebook's prices."""

import json

import pytest

import duelsheet
from tests.support.loading import EXAMPLES

# $400 + 200 + 600 + 1,000 + 400 + 1,850 + 300 + 120 × 13; 1,300 + 700 + 160 + 150 + 425 + 120 × 6 lb.
WREN = (
    "Wren -- Compact, heavy chassis, heavy suspension, medium plant, 4 HD tires, driver, "
    "RR front, SD back, Armor: F30, L25, R25, B25, T5, U10"
)
# $800 + 800 + 3,000 + 800 + 60 × 20; 1,800 + 1,100 + 200 + 150 + 60 × 10 lb; 8 spaces.
BARGE = (
    "Barge -- Luxury, standard chassis, improved suspension, super plant, 4 PR tires, driver, "
    "Armor: F10, L10, R10, B10, T10, U10"
)
# $400 + 800 + 1,500 + 200 + 240; 350 + 175 + 40 + 150 + 120 lb.
BIKE = "Gnat -- Heavy cycle, heavy suspension, large plant, 2 HD tires, cyclist, Armor: F10, B10"
# $300 + 300 + 100 + 20 × 5; 200 + 20 + 20 × 5 lb.
SIDECAR = "Light sidecar, improved suspension, HD tire, Armor: F5, L5, R5, B5"
FIGURES = ("weight", "cost", "spaces", "hc", "acceleration", "top_speed")


def planned(design, house="", **options):
    sources = {"a.txt": design}
    if house:
        sources["house.yaml"] = f"format: 2\nextends: kontes\n{house}"
    plan = duelsheet.plan(sources, rules="house.yaml" if house else None, **options)
    assert plan.report.errors == []
    return plan


def audit(design, **options):
    return planned(design, **options).audits[0]


def notes(design, **options):
    return [problem.text for problem in planned(design, **options).problems]


def figures(design, **options):
    return tuple(map(audit(design, **options).get, FIGURES))


def test_what_is_left_out_is_filled_in():
    plan = planned(WREN)
    filled = {"weight": 3455, "cost": 6310, "hc": 3, "acceleration": 5, "top_speed": 102.5}
    assert (plan.audits[0]["filled"], plan.problems) == (filled, [])
    assert plan.roster["vehicles"][0].items() >= filled.items()
    assert plan.audits[0]["left"] == {"cost": None, "weight": 4070 - 3455, "spaces": 1}
    assert sum(row["cost"] for row in plan.audits[0]["parts"]) == 6310


@pytest.mark.parametrize(
    ("parts", "weight", "cost", "spaces"),
    [
        ("2 linked MGs front", 400, 3050, 2),
        ("MG front with HD ammo and extra magazine", 365, 3050, 2),
        ("MG front with 40 shots", 265, 2050, 2),
        ("3 mini rockets back", 60, 150, 1),
        ("MFR front", 150, 450, 2),
        ("MG in turret", 350, 2500, 1),
        ("MG in universal 2-space turret", 400, 4000, 2),
        ("MG in turret, 2-space pop-up turret", 550, 4000, 4),
        ("2 HRs on rocket platform", 300, 500, 0),
        ("infrared light laser front", 200, 6000, 1),
        ("2 bumper-triggered HRs front", 200, 450, 2),
        ("2 laser-guided HRs front", 200, 800, 2),
        ("MD back with smoke mines", 200, 950, 2),
        ("gunner with hi-res computer and body armor", 150, 4250, 2),
        ("gunner with heavy pistol and 2 grenades", 150, 150, 2),
        ("2 passengers", 300, 0, 2),
        ("2 laser batteries", 200, 1000, 2),
        ("bumper spikes front and back", 100, 200, 0),
        ("spoiler, ramplate", 150, 800, 0),
        ("roll cage", 300, 900, 1),
        ("HD shocks, platinum catalysts", 20, 2200, 0),
        ("carbon-aluminum frame", -900, 4800, 0),
        ("2 10-pt wheelguards back, 2 5-pt wheelhubs front", 120, 300, 0),
        ("10-pt CA around plant", 120, 300, 1),
        ("2 linked RLs front with 10-pt CA on the pair", 580, 2950, 5),
        ("Cargo: [11 spaces, 1650 lbs.], Division 10", 0, 0, 0),
        ("Designed by Ann. Notes: quick and cheap", 0, 0, 0),
        ("multibarrel carb", 0, -450, 0),
    ],
)
def test_what_a_part_adds(parts, weight, cost, spaces):
    assert figures(f"{BARGE}, {parts}")[:3] == (3850 + weight, 6600 + cost, 8 + spaces)


@pytest.mark.parametrize(
    ("old", "new", "weight", "cost"),
    [
        ("4 PR", "4 steelbelted PR radial", 160, 2200),
        ("4 PR", "6 PR", 100, 500),
        ("Armor:", "Fireproof armor:", 0, 1200),
        ("Armor:", "Sloped LR armor:", 60, 252),
        ("Armor:", "Metal armor:", 2400, 1800),
        ("F10", "F2/10", 100, 100),
        ("Armor: F10, L10, R10, B10, T10, U10", "100 points of armor", 400, 800),
        ("improved", "standard", 0, 0),
        ("super plant", "200 cid engine, 10-gallon racing tank", 480 + 110 - 1100, 3000),
    ],
)
def test_what_a_change_adds(old, new, weight, cost):
    assert figures(BARGE.replace(old, new))[:2] == (3850 + weight, 6600 + cost)


@pytest.mark.parametrize(
    ("design", "hc"),
    [
        ("Subcompact, heavy suspension", 4),
        ("Van, light suspension", 0),
        ("Sedan, off-road suspension", 2),
        ("Sedan, improved suspension, 4 PR radial tires, active suspension", 4),
        ("Sedan, heavy suspension, 2 10-pt wheelguards front", 2),
        ("Pickup, heavy suspension, 5500 lbs", 3),
        ("Pickup, heavy suspension, 5501 lbs", 2),
        ("Light cycle, improved suspension", 1),
        ("Reversed light trike, heavy suspension", 3),
        ("Reversed light trike, heavy suspension, 3 PR radial tires", 3),
    ],
)
def test_a_body_and_suspension_give_the_hc(design, hc):
    plan = planned(f"Test -- {design}, driver, MG front")
    assert (plan.roster["vehicles"][0]["hc"], plan.problems) == (hc, [])


def test_a_pickup_of_no_known_weight_needs_its_hc():
    (error,) = duelsheet.plan({"a.yaml": "- {name: A, body: pickup, suspension: heavy}"}).problems
    assert error.message == "hc is missing"


def test_a_gas_engine_and_its_options():
    gas = BARGE.replace("super plant", "200 cid engine, 5-gallon economy tank")
    assert figures(gas)[2:] == (6, 2, 10, 102.5)  # 240 × 2,500 ÷ 5,765
    assert figures(f"{gas}, supercharger")[4:] == (20, 120)  # 3,500 for 3,361 lb


def test_a_sidecar_has_its_own_sums_and_slows_its_cycle():
    both = audit(f"{BIKE}. {SIDECAR}")
    assert tuple(map(both.get, FIGURES)) == (835, 3140, 4, 3, 10, 145)
    assert (both["sidecar"]["weight"], both["sidecar"]["cost"]) == (320, 800)
    assert "$3,940" in audit(f"{BIKE}. {SIDECAR}", division=3)["faults"][0]


def test_a_sidecar_that_is_in_the_stated_totals_is_not_weighed_twice():
    plan = planned(f"{BIKE}, 1155 lbs, $3940. {SIDECAR}")
    assert ("weight" in plan.roster["vehicles"][0]["sidecar"], plan.problems) == (False, [])


@pytest.mark.parametrize(
    ("stated", "told"),
    [
        ("3605 lbs, $6610", "150 lb and $300 more than its parts: is a fire extinguisher missing?"),
        ("3380 lbs, $6010", "less than its parts: do its totals leave out the Spikedropper back"),
        ("3455 lbs, $7710", "$1,400 more than its parts: should it have off-road suspension?"),
        ("3497 lbs, $6401", "is its armor 7 points short?"),
        ("4000 lbs, $6000", "545 lb more and $310 less than its parts. It prints"),
        (
            "HC 5, top speed 150",
            "give HC 3 for the stated 5 and top speed 102.5 for the stated 150",
        ),
    ],
)
def test_one_note_tells_a_disagreement(stated, told):
    (note,) = notes(f"{WREN}, {stated}")
    assert told in note


def test_what_is_stated_prints_and_the_note_does_not():
    plan = planned(f"{WREN}, HC 5, 3605 lbs, $6610")
    assert (plan.roster["vehicles"][0]["hc"], plan.audits[0]["hc"]) == (5, 3)
    sheet = plan.build("sheets/wren").documents[0].body
    assert ("3,605" in sheet, "3,455" in sheet, "extinguisher" in sheet) == (True, False, False)


@pytest.mark.parametrize(
    "design",
    [
        f"{WREN}, 3459 lbs, $6306",
        f"{BARGE}, MG in turret, 4250 lbs, $9600",
        f"{BARGE}, gunner with rifle, 4010 lbs, $6720",
        f"{BARGE.replace('standard chassis, ', '')}, 3850 lbs, $7000",
    ],
)
def test_totals_that_fit_some_reading_get_no_note(design):
    assert notes(design) == []


@pytest.mark.parametrize(
    ("design", "fault"),
    [
        (BARGE.replace("F10", "F176"), "10 over the load of 5,500 lb"),
        (BARGE.replace("super", "small"), "too little power to move 3,250 lb"),
        (f"{WREN}, OJ back", "take 11 spaces, and its body has 10"),
        (f"{BARGE.replace('Luxury', 'Wagon')}, 2 RLs left, 2 RLs right", "besides those for cargo"),
        (f"{BARGE}, 4 RLs front", "front weapons take 8 spaces, and one side may have 6"),
        (f"{BARGE}, ATG in turret", "turret is of 3 spaces, and its body takes none over 2"),
        (f"{BARGE}, RL in 1-space turret", "1-space turret has 2 spaces of weapons"),
        (f"{BIKE}. {SIDECAR}, MG front", "the sidecar's parts weigh 520 lb"),
    ],
)
def test_a_broken_limit_is_a_note(design, fault):
    (found,), (note,) = audit(design)["faults"], notes(design)
    assert fault in found
    assert found in note


def test_a_design_at_its_limits_is_legal():
    assert notes(BARGE.replace("F10", "F175")) == notes(f"{WREN}, SS back") == []


def test_a_division(desk):
    desk.write("a.yaml", json.dumps({"division": "Div. 5", "vehicles": [WREN]}))
    assert "$1,310 over Division 5" in desk.run("check", "a.yaml").stderr
    result = desk.run("check", "a.yaml", "--division", "7", "--json")
    assert (json.loads(result.stdout)["audits"][0]["left"]["cost"], result.stderr) == (690, "")
    assert "over Division 6" in desk.run("build", "a.yaml", "--division=6", "--format=html").stderr
    assert "not a number" in desk.problems("check", "a.yaml", "--division", "top")[0]
    assert "over Division 5" in notes("Rig -- Bus, HC 1, $90,000", division=5)[0]
    assert "cost is not known" in notes("Odd -- Sedan, MG front, HC 1", division=5)[0]


@pytest.mark.parametrize(
    ("design", "unpriced"),
    [
        (f"{WREN}, wet bar, OJ back, 9000 lbs, HC 5", "wet bar"),
        ("Doodle -- Compact, 2 ATGs front, HC 5, 900 lbs", "power plant (not given)"),
        (f"{WREN.replace('Compact', 'Can-Am')}, HC 5, 900 lbs", "can-am body"),
        (f"{WREN}, 900 lbs. Trailer: 10' van", "trailer (not checked)"),
    ],
)
def test_nothing_is_said_of_totals_that_are_not_known(desk, design, unpriced):
    assert notes(design) == []
    assert figures(design)[:2] == (None, None)
    assert unpriced in audit(design)["unpriced"]
    assert unpriced in " ".join(desk.run("check", desk.write("a.txt", design)).stdout.split())


def test_a_truck_is_not_checked(desk):
    design = "Rig -- Bus, large plant, 10 solid tires, HC 1, 900 lbs"
    assert (figures(design), audit(design)["checked"]) == ((None,) * 6, False)
    assert "not checked" in desk.run("check", desk.write("a.txt", design)).stdout


@pytest.mark.parametrize(
    ("design", "has_cargo"),
    [
        (WREN, True),
        (f"{WREN}, SS back", False),
        ("A -- Van, HC 2", True),
        ("A -- Sedan, HC 2", None),
    ],
)
def test_spare_space_is_a_cargo_location(design, has_cargo):
    assert planned(design).understood.units[0].hulls[0].has_cargo_space is has_cargo


def bill(design=WREN, **carried):
    plan = duelsheet.plan({"a.yaml": json.dumps([{"design": design, **carried}])})
    (one,) = plan.audits
    return [(line["part"], line["work"], line["cost"]) for line in one["bill"]], one["repairs"]


def test_the_bill_for_repairs():
    damage = {"front": 6, "RR": 2, "plant": 6, "front left tire": 1, "driver": 1}
    assert bill(damage=damage, ammo_spent={"RR": 4}) == (
        [
            ("front", "repair", 300),
            ("front left tire", "replace", 100),
            ("power plant", "replace", 1000),
            ("weapon 1", "repair", 450),
            ("weapon 1 ammo", "reload", 140),
        ],
        1990,
    )
    assert bill() == ([], 0)


def test_armor_is_mended_by_its_type_or_replaced_if_that_is_cheaper():
    assert bill(WREN.replace("Armor", "Fireproof armor"), damage={"left": 3})[1] == 300
    assert bill(damage={"front": 30, "left": 5}) == ([("armor", "replace", 1716)], 1716)


def test_each_copy_is_on_the_bill():
    assert bill(copies=3, damage=[{"front": 1}, {}, {"back": 2}])[1] == 150


def test_a_house_rule_changes_prices_and_adds_its_own():
    house = """
weapons: {HPN: {name: Harpoon Gun, to_hit: 8, damage: 2d, dp: 3, shots: 4}}
building:
  weapons:
    Recoilless Rifle: {cost: 1600}
    Harpoon Gun: {cost: 900, weight: 20, shot: {cost: 5, weight: 1}}
  equipment: {moon roof: {cost: 400, weight: 1}, Fire Extinguisher: {cost: 1}}
  top_speed: {factor: 720}
"""
    plan = planned(f"{WREN}, harpoon gun left, moon roof, FE", house)
    assert tuple(map(plan.audits[0].get, FIGURES)) == (3630, 7731, 10, 3, 5, 200)
    changes = dict(plan.understood.rules.changes)
    assert changes["Prices of weapons"].startswith("RR cost is 1600 (was 1500); HPN is cost 900")
    assert changes["Working out top speed"] == "factor is 720 (was 360)"


def test_a_house_rule_prices_a_race_car():
    house = """
building:
  bodies: {can-am: {cost: 400, weight: 1300, load: 4000, spaces: 12, armor: {cost: 13, weight: 6}}}
  suspensions: {car: {racing: {hc: 5, of_body: 1}}}
"""
    racer = WREN.replace("Compact", "Can-Am").replace("heavy susp", "racing susp")
    assert figures(racer, house=house) == (3455, 6110, 9, 5, 5, 102.5)


@pytest.mark.parametrize(
    "name", ["duel.yaml", "convoy.yaml", "starter.yaml", "garage.csv", "garage.txt"]
)
def test_the_examples_are_legal_and_true(name):
    plan = duelsheet.plan({name: (EXAMPLES / name).read_text(encoding="utf-8")})
    checked = [one for one in plan.audits if one["checked"]]
    assert checked
    assert (plan.problems, [one["name"] for one in checked if not one["cost"]]) == ([], [])
