"""Describing a race: margins, times, trip notes and the race call. None of it bears on the result."""
