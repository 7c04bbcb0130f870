"""The comparison of two rulesets."""
