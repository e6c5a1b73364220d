"""Choosing a race: the card browser, dream races, the paddock and the odds."""
