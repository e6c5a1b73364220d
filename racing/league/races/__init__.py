"""A league's race day: entries, fields, bets, running a race and settling it."""
