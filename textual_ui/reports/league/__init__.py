"""Reports of a league: in the terminal, as spreadsheets, and as a web page."""
