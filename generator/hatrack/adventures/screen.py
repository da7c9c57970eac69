"""An adventure as it is being run: where the party is, what holds, and the odds that follow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from hatrack.adventures.odds import AdventureOdds, RollOdds, SceneOdds, adventure_odds
from hatrack.adventures.progress import Progress
from hatrack.core.diagnostics import CommandError
from hatrack.model.adventure_rules import Attempt, FoeDice
from hatrack.model.adventures import Event, LoadedAdventure, Roll
from hatrack.model.campaign import Campaign
from hatrack.model.characters import Opponent
from hatrack.model.seating import Table, tables_of


@dataclass(frozen=True)
class Screen:
    """One adventure, at one table."""

    key: str  # in its address, and in the record of progress
    loaded: LoadedAdventure
    table: Table
    odds: AdventureOdds
    progress: Progress

    @cached_property
    def _events(self) -> list[tuple[str, Event]]:
        return [(str(path[0]), event) for path, event in self.odds.adventure.events()]

    def events_under(self, key: str) -> dict[int, Event]:
        """Return the events by index that are under scenes, choice, clock or complications."""
        return {index: event for index, (under, event) in enumerate(self._events) if under == key}

    def index_of(self, part: Event | Roll) -> int:
        """Return the index by which the progress knows an event or a roll."""
        parts = self._events if isinstance(part, Event) else self.odds.adventure.rolls()
        return next(index for index, (_, each) in enumerate(parts) if each is part)

    def holds(self, event: Event) -> bool:
        """Return whether an event has happened, or a thing is carried."""
        ticked = list(self.events_under("clock"))[: self.progress.ticks]
        return self.index_of(event) in (*ticked, *self.progress.counted)

    @property
    def choice_is_due(self) -> bool:
        """Whether the hard choice's tick has come, and they have yet to choose."""
        choice, options = self.odds.adventure.choice, self.events_under("choice").values()
        if not (choice and choice.tick) or any(map(self.holds, options)):
            return False
        # One with no options can't be settled, so it stands until the next tick.
        return self.progress.ticks >= choice.tick if options else self.progress.ticks == choice.tick

    @cached_property
    def here(self) -> SceneOdds | None:
        """The scene that they are at, with its odds as they now stand. None: the opening."""
        if not self.progress.route:
            return None
        events = [event for _, event in self._events if self.holds(event)]
        here = self.odds.scene(self.progress.route[-1], events)

        def with_weakness(odds: RollOdds) -> RollOdds:
            if self.index_of(odds.roll) not in self.progress.weakness:
                return odds
            change = sum(event.change_to(here.scene.title, odds.roll.title) for event in events)
            return self.odds.roll(odds.roll, change - 1)

        return replace(here, rolls=[*map(with_weakness, here.rolls)])

    def dice_against(self, odds: RollOdds) -> list[FoeDice]:
        """Return what the other side can roll in one of the current scene's rolls."""
        rules = self.odds.campaign.game.adventures()
        if odds.challenge is None:
            return []
        attempts: dict[str, Attempt] = {}
        for owner in self.odds.short_names if rules.rounds else ():
            assert rules.rounds
            attempts[owner] = (
                rules.rounds.choose([a for a in self.odds.held if a.owner == owner]),
                0,
            )
        attempts |= {each.aptitude.owner: (each.aptitude, each.modifier) for each in odds.rollers}
        return rules.opposing_dice(odds.challenge, [*attempts.values()])

    def dice_of(self, foe: Opponent) -> list[FoeDice]:
        """Return what a foe can roll, outside any roll of the adventure's."""
        return self.odds.campaign.game.adventures().foe_dice(foe)

    def dice_named(self, name: str) -> FoeDice:
        """Return the dice that a name such as `roll-0-1` or `foe-2-0` stands for."""
        groups = {
            "roll": [*map(self.dice_against, self.here.rolls if self.here else ())],
            "foe": [self.dice_of(foe) for foe, _ in self.odds.foes()],
        }
        for kind, group in groups.items():
            for index, choices in enumerate(group):
                for number, dice in enumerate(choices):
                    if name == f"{kind}-{index}-{number}":
                        return dice
        raise _out_of_date()

    def after(self, move: str, below: Callable[[int], int]) -> Progress:
        """Return the progress after a move such as `go-2`. `below` gives a random index."""
        progress, adventure = self.progress, self.odds.adventure
        verb, _, digits = move.partition("-")
        number = int(digits[:9]) if digits.isdecimal() else -1
        counted = [index for index in progress.counted if index != number]
        changes: Mapping[str, object]
        match verb:
            case "go" if number in range(len(adventure.scenes)):
                changes = {"route": progress.route + [number] * (progress.route[-1:] != [number])}
            case "back":
                changes = {"route": progress.route[:-1]}
            case "clock" if number in range(len(adventure.clock) + 1):
                changes = {"ticks": number}
            case "count" if number in range(len(self._events)):
                options = self.events_under("choice")  # of which they take one
                rivals = options if number in options else ()
                changes = {"counted": [*(n for n in counted if n not in rivals), number]}
            case "uncount":
                changes = {"counted": counted}
            case "weakness":
                changes = {"weakness": [number] * (number in range(len(progress.outline.rolls)))}
            case "complication":
                left = [n for n in self.events_under("complications") if n not in progress.rolled]
                if not left:
                    raise CommandError("every complication has been rolled")
                new = left[below(len(left))]
                changes = {"rolled": [*progress.rolled, new], "counted": [*counted, new]}
            case "unroll":
                rolled = [index for index in progress.rolled if index != number]
                changes = {"rolled": rolled, "counted": counted}
            case "restart":
                return Progress(outline=progress.outline)
            case _:
                raise _out_of_date()
        return progress.model_copy(update=changes)


def screens_of(campaign: Campaign, saved: Mapping[str, Progress]) -> list[Screen]:
    """Return what each table has yet to finish, table by table and in the order of play."""
    unplayed, tables, screens = campaign.unplayed, tables_of(campaign.party), []
    pairs = [(t, each) for t in tables for each in unplayed if each.adventure.is_for(t.name)]
    seated = {loaded.stem for _, loaded in pairs}
    pairs += [(Table("", "", "", ()), each) for each in unplayed if each.stem not in seated]
    for table, loaded in pairs:
        adventure = loaded.adventure
        # One that names no table may be run at each. No key depends on what other tables there are.
        key = f"{loaded.stem}@{table.stem}" if table.name and not adventure.table else loaded.stem
        # Once everyone has been given a table, the first carries on from where they all were.
        earlier = saved.get(loaded.stem) if table is tables[0] and tables[-1].name else None
        progress = (saved.get(key) or earlier or Progress()).fitted_to(adventure)
        odds = adventure_odds(replace(campaign, characters=table.characters), adventure)
        screens.append(Screen(key, loaded, table, odds, progress))
    # If the tables that it was waiting for have gone, it is offered again so that it can be ended.
    awaited = {each.loaded.stem for each in screens if not each.progress.finished}
    return [s for s in screens if not (s.progress.finished and s.loaded.stem in awaited)]


def _out_of_date() -> CommandError:
    return CommandError("the adventure has changed since that page was shown, so try again")
