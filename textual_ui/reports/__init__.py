"""Reports in Rich alone, so that the commands and the screens print the same thing."""
