"""Weight, cost, spaces and performance from a design's parts; its limits; its repairs."""
