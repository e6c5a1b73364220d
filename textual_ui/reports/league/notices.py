"""What people must be told about their own horses and money, on screen or by a command."""

from collections.abc import Iterator

from racing.league.history import StepResult
from racing.league.horses.market import STRING
from racing.league.model import League, Racehorse
from tabletop.words import counted, dollars, listed
from textual_ui.reports.league.words import owner


def _missing(stable: int, these: League, those: League) -> list[Racehorse]:
    """The stable's horses in one state of the league that it does not have in the other."""
    kept = {horse.id for horse in those.string(stable)}
    return [horse for horse in these.string(stable) if horse.id not in kept]


def _names(horses: list[Racehorse]) -> str:
    return listed([horse.name for horse in horses])


def winter_ahead(autumn: League, spring: League) -> Iterator[str]:
    """What the winter will do to each person's stable."""
    for person in autumn.people:
        before, after = autumn.stables[person], spring.stables[person]
        retiring = _names(_missing(person, autumn, spring)) or "no horse"
        money = f"{dollars(before.cash)} becomes {dollars(after.cash)}"
        yield f"{before.name}: {money}, and {retiring} will retire."
    yield f"Horses grow a year older, foals bring each stable back to {STRING}, and points start again."


def winter_past(autumn: League, spring: League) -> Iterator[str]:
    """What the winter did to each person's stable."""
    for person in autumn.people:
        before, after = autumn.stables[person], spring.stables[person]
        yield f"{before.name} had {dollars(before.cash)}, and starts the season with {dollars(after.cash)}."
        retired, young = _missing(person, autumn, spring), _missing(person, spring, autumn)
        for change, horses in (("retires", retired), ("welcomes", young)):
            if horses:
                yield f"{before.name} {change} {_names(horses)}."


def claims_settled(before: League, progress: StepResult) -> Iterator[str]:
    """The horses that people lost or gained by claims in the race just run, and their claims that failed."""
    if not (race := progress.race):
        return
    price = dollars(race.fixture.claiming_price)
    for run in race.runs:
        buyer = progress.league.horse(run.horse).stable
        if buyer != run.stable and {buyer, run.stable} & set(before.people):
            yield f"{owner(before, buyer)} claims {run.name} from {owner(before, run.stable)} for {price}."
        for claim in before.claims:
            if claim.horse == run.horse and claim.stable != buyer and claim.stable in before.people:
                yield f"The claim of {owner(before, claim.stable)} on {run.name} fails, and costs nothing."


def trainers_work(before: League, after: League) -> Iterator[str]:
    """How each person's stable changed while the computer ran it."""
    for person in before.people:
        then, now = before.stables[person], after.stables[person]
        starts = counted(now.season.starts - then.season.starts, "start")
        yield f"The computer ran {now.name}: {starts}, and {dollars(then.cash)} is now {dollars(now.cash)}."
        gone, come = _missing(person, before, after), _missing(person, after, before)
        for change, horses in (("Gone", gone), ("New", come)):
            if horses:
                yield f"  {change}: {_names(horses)}."
