"""From a design's facts to the roster's keys. Parts come first, so order decides nothing."""
