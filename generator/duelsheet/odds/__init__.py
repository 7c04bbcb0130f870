"""Car Wars calculations: pure, in exact fractions."""
