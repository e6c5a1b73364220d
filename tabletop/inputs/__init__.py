"""What comes from users: their files, spreadsheets, typed values and scripts' arguments."""
