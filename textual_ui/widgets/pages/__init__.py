"""The kinds of page and dialog that the games' screens are built on."""
