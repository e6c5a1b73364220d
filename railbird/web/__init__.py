"""The app in a browser. It needs the `serve` extra."""
