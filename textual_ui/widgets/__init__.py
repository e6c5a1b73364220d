"""What every game's screens share. Nothing here imports a game's screen, or the app."""
