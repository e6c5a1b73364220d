"""HTML in which users' text stays text."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape


def tag(name: str, *inside: object, **attributes: object) -> Markup:
    """An element with content and attributes, all escaped but `Markup`. Empty attributes are dropped."""
    given = (Markup(' {}="{}"').format(key.rstrip("_"), v) for key, v in attributes.items() if v != "")
    element = Markup("<{0}{1}>{2}</{0}>").format(
        name, Markup().join(given), Markup().join(map(escape, inside))
    )
    return element + "\n" if name == "tr" else element


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    """A table that scrolls sideways. A column whose heading starts with > is set to the right."""
    kinds = [_kind(heading) for heading in headings]

    def row(name: str, cells: Iterable[object]) -> Markup:
        return tag("tr", *(tag(name, cell, class_=kind) for cell, kind in zip(cells, kinds, strict=True)))

    head = tag("thead", row("th", (heading.removeprefix(">") for heading in headings)))
    body = tag("tbody", *(row("td", cells) for cells in rows))
    return tag("div", tag("table", head, body), class_="wide")


def _kind(heading: str) -> str:
    if heading.startswith(">"):
        return "n"
    return "trip" if heading == "Trip" else ""
