"""Finding a word in the guide."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

from attrs import frozen

from herd.deck import CATEGORIES, HorseCard, full_deck
from herd.guide.entries import Article, all_articles, articles_for, horses_showing

LONGEST_SEARCH = 100

# Other spellings, and the guide's own for each.
_SPELLINGS = {
    "grey": "gray",
    "colour": "color",
    "draught": "draft",
    "plough": "plow",
    "grulla": "grullo",
    "cimmaron": "cimarron",
    "francaise": "francais",
    "lipizzaner": "lipizzan",
    "roundup": "round up",
    "coldblood": "cold blood",
    "hotblood": "hot blood",
}


@frozen
class Found:
    entries: tuple[Article, ...]
    horses: tuple[HorseCard, ...]
    near_word: str | None = None  # only when nothing was found


def search(word: str) -> Found:
    """Find a word in titles, then horses' names, then sections and text. An empty one finds everything."""
    if not word.strip():
        return Found(all_articles(), full_deck())
    wanted = _plain(word)
    if not wanted.strip():
        return Found((), ())
    found = _matches(wanted)
    return found if found.entries else Found((), (), _near_word(wanted))


def _matches(wanted: str) -> Found:
    types = _types_in(wanted)
    titled = [entry for entry in all_articles() if _holds(entry.title, wanted) or entry.title in types]
    titled.sort(key=lambda entry: _remoteness(entry, wanted))
    named = [card for card in full_deck() if _holds(card.name, wanted)]
    of_named = [entry for card in named for entry in articles_for(card)]
    shelved = [entry for entry in all_articles() if _holds(entry.section, wanted)]
    mentioned = [entry for entry in all_articles() if _holds(entry.text, wanted)]
    showing = [card for entry in titled + shelved for card in horses_showing(entry)]
    return Found(
        tuple(dict.fromkeys(titled + of_named + shelved + mentioned)), tuple(dict.fromkeys(named + showing))
    )


def _holds(text: str, wanted: str) -> bool:
    return wanted in _plain(text) or f"{_singular(wanted)} " in f"{_plain(text)} "


def _singular(wanted: str) -> str:
    return f"{wanted[:-3]}y" if wanted.endswith("ies") else wanted.removesuffix("s")


def _types_in(wanted: str) -> list[str]:
    """The breed types of a category, if it is named as on the cards."""
    return next((category.split("/") for category in CATEGORIES if _plain(category) == wanted), [])


def _remoteness(entry: Article, wanted: str) -> tuple[bool, bool, bool]:
    title = _plain(entry.title)
    return title != wanted, title.removesuffix(" family") != _singular(wanted), not title.startswith(wanted)


def _near_word(wanted: str) -> str | None:
    names = [entry.title for entry in all_articles()] + [card.name for card in full_deck()]
    words = [word for name in names for word in re.findall(r"\w{3,}", name)]
    known = {_plain(name).strip(): name for name in words + names}
    return next((known[near] for near in get_close_matches(wanted.strip(), known, 1, 0.7)), None)


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    """Text without case, accents or punctuation. A space leads each word, so matches begin where words do."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    words = " " + " ".join(re.findall(r"\w+", letters.casefold()))
    for other, ours in _SPELLINGS.items():
        words = words.replace(f" {other}", f" {ours}")
    return words
