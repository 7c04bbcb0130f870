"""Car Wars rulesets: their models, and loading them with house rules applied."""
