"""Each way of writing a roster, read into the roster's keys."""
