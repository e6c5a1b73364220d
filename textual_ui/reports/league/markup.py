"""HTML in which users' text stays text."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Markup of ours. Anything else is escaped on its way into a tag."""


def tag(name: str, *inside: object, **attributes: object) -> Html:
    given = "".join(f' {key.rstrip("_")}="{escape(str(v))}"' for key, v in attributes.items() if v != "")
    content = "".join(part if isinstance(part, Html) else escape(str(part)) for part in inside)
    return Html(f"<{name}{given}>{content}</{name}>" + "\n" * (name == "tr"))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """A heading that starts with > is set to the right."""
    kinds = [_kind(heading) for heading in headings]

    def row(name: str, cells: Iterable[object]) -> Html:
        return tag("tr", *(tag(name, cell, class_=kind) for cell, kind in zip(cells, kinds, strict=True)))

    head = tag("thead", row("th", (heading.removeprefix(">") for heading in headings)))
    body = tag("tbody", *(row("td", cells) for cells in rows))
    return tag("div", tag("table", head, body), class_="wide")


def _kind(heading: str) -> str:
    if heading.startswith(">"):
        return "n"
    return "trip" if heading == "Trip" else ""
