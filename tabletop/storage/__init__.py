"""What is kept in the user's folder: saves and scores, in SQLite."""
