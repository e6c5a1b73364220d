"""Where a league's horses come from, and how they change hands."""
