"""The words of pasted designs."""

from duelsheet.reading.fields import Name
from duelsheet.reading.forms import Form
from duelsheet.rules.values import Words

Spellings = dict[Name, Words]


class Notation(Form):
    figures: Spellings
    headings: Spellings
    label_words: Words
    nouns: Spellings
    columns: Spellings
    numbers: Spellings
    grades: Spellings
    body_options: Spellings
    tires: Spellings
    armor_types: Spellings
    sides: Spellings
    all_sides: Words
    housings: Spellings
    turrets: Words
    on_the_roof: Words
    bodies: Spellings
    computers: Spellings
    weapons: Spellings
    dropped_loads: Spellings
    weapon_options: Spellings
    loads: Spellings
    roles: Spellings
    skills: Spellings
    personal_gear: Spellings
    accessories: Spellings
    occasions: Words
    belongings: Words
    asides: Words
    allowances: Words
    variant_headings: Words
    variant_verbs: Words
    conditions: Words
    cargo_bodies: Spellings
    other_craft: Words
    craft_sizes: Words
    fillers: Words
    verbs: Words
    abbreviations: Words
