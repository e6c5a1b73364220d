"""Pictures of horses."""
