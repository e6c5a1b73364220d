"""A season's calendar, classes of race, standings and honours."""
