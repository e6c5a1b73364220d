"""A card as one HTML page, to print and use at the real board."""

from html import escape
from pathlib import Path

from racecards.printing import reminders
from racing.card import Card
from tabletop.words import dollars, ordinal
from textual_ui.reports.cloths import cloth
from textual_ui.reports.layout import dotted
from textual_ui.reports.programme import conditions, particulars, rider

STYLE = Path(__file__).with_suffix(".css")


def card_html(card: Card) -> str:
    rules = "\n".join(
        f"<p><b>{escape(head)}.</b> {escape(rule)}</p>" for head, rule in reminders(card).items()
    )
    prizes = dotted(
        *(f"{ordinal(place)} {dollars(100 * prize)}" for place, prize in enumerate(card.purse, 1))
    )
    estimated = card.provenance.estimated and f"Estimated: {card.provenance.estimated}"
    horses = "\n".join(_horse(card, post) for post in card.posts)
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(card.name)}</title>
<style>
{STYLE.read_text(encoding="utf-8")}</style>
</head>
<body>
<header>
{_paragraph("place", dotted(card.venue, card.date))}
<h1>{escape(card.name)}</h1>
{_paragraph("conditions", conditions(card))}
</header>
{_paragraph("story", card.story)}
<table>
<thead>
<tr><th>Post</th><th>Horse</th><th>Running Strength, by turn</th><th>Class</th><th>Bonus</th></tr>
</thead>
<tbody>
{horses}
</tbody>
</table>
{_paragraph("prizes", prizes)}
<h2>At the table</h2>
<section>
{rules}
</section>
<footer>
{_paragraph("estimated", estimated)}
<p>Railbird's standard rules, some of which are house rules.</p>
</footer>
</body>
</html>
"""


def _paragraph(kind: str, words: str) -> str:
    return f'<p class="{kind}">{escape(words.strip())}</p>' if words else ""


def _horse(card: Card, post: int) -> str:
    horse, (colour, ink) = card.horse(post), cloth(card, post)
    blocks = "".join(f"<li>{block}</li> " for block in horse.running)
    return (
        f'<tr><td><span class="cloth" style="background:{colour};color:{ink}">{post}</span></td>'
        f'<td class="horse"><b>{escape(horse.name)}</b> {_paragraph("rider", rider(horse))}'
        f"{_paragraph('particulars', particulars(horse))}</td>"
        f'<td class="row"><ol>{blocks}</ol></td><td class="class">{horse.class_}</td>'
        f'<td><span class="bonus">{horse.bonus}</span></td></tr>'
    )
