"""A race on view: the oval, the close view, the panels, and what keeps them in step."""
