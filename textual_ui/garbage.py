"""When the garbage is collected: between screens, and hardly ever between frames."""

import gc

DUE_AFTER = 20
"""Collections of the middle generation. A short race makes more than this, and a dialog far fewer."""


def spare_the_frames() -> None:
    """Make full collections rare. At the usual thresholds one would cost several frames every second."""
    gc.set_threshold(700, 10, 1000)


def collect_if_due() -> None:
    """Free closed screens, which only a full collection can, if there has been much work since the last."""
    if gc.get_count()[2] >= DUE_AFTER:
        gc.collect()
