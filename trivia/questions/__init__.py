"""The trivia questions: cards, packs, piles, and who has met which."""
