"""Before and between seasons: the draft or auction, and the winter."""
