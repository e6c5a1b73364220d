"""When the garbage is collected: between screens, and hardly ever between frames."""

import gc

DUE_AFTER = 20
"""Collections of the middle generation. A short race makes more than this, and a dialog far fewer."""


def spare_the_frames() -> None:
    """At the usual thresholds a full collection, which takes several frames' time, would run every second."""
    gc.set_threshold(700, 10, 1000)


def collect_if_due() -> None:
    """A closed screen is full of cycles, and so old that only a full collection frees it."""
    if gc.get_count()[2] >= DUE_AFTER:
        gc.collect()
