"""The screens of the two card solitaires."""
