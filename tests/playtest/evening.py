"""One evening of a generated adventure, as far as it is alike in every game.

The players' policy is fixed, and the adventures are tuned to it, never the other way round.

- Going straight, they play the opening and then the finale.
- Using the time well, they set out for any new place next to one that they know, at random,
  until one more tick would start the finale.
- They find half of the answers, and take a deal after a failure unless its tick would be the last.
- They toss a coin for the hard choice.
- Having heard of the weakness, they think of it three times in four, on the hardest roll.
- They gain and lose nothing by what only an event's words say.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from hatrack.adventures.odds import AdventureOdds, RollOdds
from hatrack.core.text import match_key
from hatrack.model.adventures import EVERYONE

FINDS_ANSWER = 1 / 2
USES_WEAKNESS = 3 / 4


@dataclass(frozen=True)
class Packet:
    """A generated adventure and its party, with what is worth working out only once."""

    odds: AdventureOdds
    weakness_at: frozenset[str]  # the titles of the places whose clue gives it away

    @cached_property
    def sheets(self):
        return {loaded.character.name: loaded.sheet for loaded in self.odds.campaign.party}

    @cached_property
    def scenes(self):
        return [self.odds.scene(index) for index in range(len(self.odds.adventure.scenes))]

    @cached_property
    def changes(self):
        """What each event adds to each roll's number, by the ids of both."""
        return {
            (id(event), id(each)): change
            for scene in self.scenes
            for each in scene.rolls
            for event, change in self.odds.changes_to(scene.scene, each.roll)
        }


class Evening:
    """One party's way through one adventure. Each game adds `attempt` and `pay`."""

    weakness_worth = 1  # how much easier it makes one roll of the finale

    def __init__(self, packet: Packet, rng: Random):
        self.packet, self.rng, self.adventure = packet, rng, packet.odds.adventure
        self.events, self.visited, self.ticks = [], [], 0
        self.in_finale = False
        self.tally = Counter()  # whatever the game's figures need

    def attempt(self, odds: RollOdds, change: int) -> bool:
        """Make a roll whose number has changed by so much, and return whether it was won."""
        raise NotImplementedError

    def pay(self, name: str, alone: bool) -> None:
        """Have one character pay what an event `costs` them alone, or everyone."""
        raise NotImplementedError

    def play(self, straight: bool):
        """Play to the end, and return the evening."""
        self._visit(0)
        if not straight:
            self._explore()
        self._finale()
        return self

    @property
    def ticks_left(self):
        return len(self.adventure.clock) - self.ticks

    def _explore(self):
        scenes, choice = self.packet.scenes, self.adventure.choice
        complications = list(self.adventure.complications)
        self.rng.shuffle(complications)
        finale = len(scenes) - 1
        while self.ticks_left > 1:
            near = {index for known in self.visited for index in scenes[known].exits}
            near |= set(scenes[finale].exits) if finale in near else set()
            if not (new := sorted(near - {*self.visited, finale})):
                return
            self._tick()
            if choice and self.ticks >= choice.tick:
                self._happen(self.rng.choice(choice.options))
                choice = None
            else:
                self._happen(complications.pop())
            if self.ticks_left:
                self._visit(self.rng.choice(new))

    def _visit(self, index):
        self.visited.append(index)
        for odds in self.packet.scenes[index].rolls:
            roll = odds.roll
            if not self.ticks_left:
                return
            answered = roll.answer and self.rng.random() < FINDS_ANSWER
            won = answered or self.attempt(odds, self._change(odds))
            self.tally["lost"] += not won
            if not won and roll.ticks:
                self._tick()
            if not won and roll.deal and self.ticks_left > 1:
                self._tick()
                won = True
            if won and roll.gives:
                self._happen(roll.gives)

    def _finale(self):
        self.in_finale, rolls = True, self.packet.scenes[-1].rolls
        changes = [self._change(odds) for odds in rolls]
        titles = {self.adventure.scenes[index].title for index in self.visited}
        if titles & self.packet.weakness_at and self.rng.random() < USES_WEAKNESS:
            hardest = max(range(len(rolls)), key=lambda n: (changes[n], -rolls[n].chances[0]))
            changes[hardest] -= self.weakness_worth
        self.tally["eased"] = -sum(changes)
        wins = sum(map(self.attempt, rolls, changes))
        self.tally.update(won=int(2 * wins > len(rolls)), places=len(self.visited) - 1)

    def _change(self, odds):
        return sum(self.packet.changes.get((id(event), id(odds)), 0) for event in self.events)

    def _tick(self):
        if self.ticks_left:
            self.ticks += 1
            self._happen(self.adventure.clock[self.ticks - 1])

    def _happen(self, event):
        self.events.append(event)
        for name in self.packet.sheets if event.costs else ():
            if match_key(event.costs) in (EVERYONE, match_key(name)):
                self.pay(name, alone=match_key(event.costs) != EVERYONE)
        if event.ticks:
            self._tick()


@dataclass(frozen=True)
class Trial:
    """One packet, and the tally of each evening that it was played for."""

    packet: Packet
    straight: Sequence[Mapping[str, int]]
    well: Sequence[Mapping[str, int]]

    @property
    def players(self):
        return len(self.packet.sheets)


@dataclass(frozen=True)
class Figure:
    """A row of the report: the mean of some values from each trial, and its target."""

    label: str
    values: Callable[[Trial], Sequence[float]]
    least: float | None = None
    most: float | None = None
    is_share: bool = False  # prints as a percentage


def _good_answers(trial):
    rolls = (each for scene in trial.packet.scenes for each in scene.rolls)
    holders = (holder for each in rolls for suit in each.suits for holder in suit.holders)
    good = {h.aptitude for h in holders if not h.chances or h.chances[0] >= 1 / 2}
    return [each in good for each in trial.packet.odds.held if not each.is_spare]


def before_finale(trial):
    """Return the rolls of the opening and the places."""
    return [each for scene in trial.packet.scenes[:-1] for each in scene.rolls]


def _sure_things(trial):
    rolls = (each for each in before_finale(trial) if each.roll.everyone and not each.rounds)
    return [each.chances[0] >= 0.985 for each in rolls]


def each_evening(key):
    """Return the values of a tally, when the time is used well."""
    return lambda trial: [tally[key] for tally in trial.well]


def each_player(key):
    """Return the values of a tally for each player, when the time is used well."""
    return lambda trial: [tally[key] / trial.players for tally in trial.well]


ROLLS = Figure("Rolls for each player", each_player("rolls"), 5)
PLACES = Figure("Places visited", each_evening("places"))
LOST = Figure("Rolls lost before the finale", each_evening("lost"))
SURE_THINGS = Figure("Odds of 99%, when everyone rolls", _sure_things, most=0.15, is_share=True)
WINS = (
    Figure("Wins, going straight", lambda t: [e["won"] for e in t.straight], 0.25, 0.45, True),
    Figure("Wins, using the time well", each_evening("won"), 0.7, 0.85, True),
)


def good_answers(noun):
    """Return the figure for the Hats or traits that have an even chance or better at some roll."""
    return Figure(f"{noun} that are a good answer somewhere", _good_answers, 1, is_share=True)
