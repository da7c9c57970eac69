"""An adventure with its numbers: who is suited to each roll, and their odds as they now stand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from hatrack.core.text import match_key
from hatrack.model.adventure_rules import Aptitude, Attempt, Rounds
from hatrack.model.adventures import (
    EVERYONE,
    AnyAdventure,
    Challenge,
    Event,
    Handout,
    Roll,
    Scene,
    Thread,
)
from hatrack.model.campaign import Campaign
from hatrack.model.characters import Opponent
from hatrack.model.names import short_names

LONG_SHOT = Fraction(1, 3)  # a suggestion with less chance than this is called one
_MOST_THINGS = 3  # that the finale gives odds for
Chances = tuple[Fraction, ...]  # none with nothing to roll against; a second with the roll's bonus


@dataclass(frozen=True)
class Holder:
    """Someone who has a suited Hat or trait."""

    aptitude: Aptitude
    modifier: int
    rating: str  # what they roll here, as it prints
    chances: Chances  # in rounds, those of one attack. Empty if it takes no roll

    @property
    def is_long_shot(self) -> bool:
        """Whether they will probably fail."""
        return bool(self.chances) and self.chances[0] < LONG_SHOT


@dataclass(frozen=True)
class Suit:
    """A Hat or trait that suits a roll, and everyone who has it."""

    name: str
    way: str
    holders: Sequence[Holder]  # the best first

    @property
    def best_chances(self) -> Chances:
        """The chances of the best of them."""
        return self.holders[0].chances if self.holders else ()


@dataclass(frozen=True)
class RollOdds:
    """A roll, with its numbers."""

    roll: Roll
    challenge: Challenge | None
    suits: Sequence[Suit]
    rollers: Sequence[Holder]  # each player's best if everyone rolls, or else the best of all
    chances: Chances  # of winning it
    rounds: Rounds | None = None


@dataclass(frozen=True)
class Change:
    """Something that changes a number, and where in the adventure it comes from."""

    event: Event
    amount: int  # what it adds to the number
    source: str  # the key that it is under: scenes, choice, clock or complications
    number: int  # of the scene, option, tick or complication, from 1


@dataclass(frozen=True)
class SceneOdds:
    """A scene, with its numbers and all that belongs in it."""

    scene: Scene
    rolls: Sequence[RollOdds]
    exits: Sequence[int]  # the indexes of the scenes next to it
    threads: Sequence[Thread]
    handouts: Sequence[Handout]


@dataclass(frozen=True)
class AdventureOdds:
    """An adventure, for the party at its table."""

    campaign: Campaign
    adventure: AnyAdventure
    held: Sequence[Aptitude]

    def scene(self, index: int, events: Sequence[Event] = ()) -> SceneOdds:
        """Return a scene as it stands after these events."""
        adventure, scene = self.adventure, self.adventure.scenes[index]
        key = match_key(scene.title)
        return SceneOdds(
            scene,
            [
                self.roll(roll, sum(event.change_to(scene.title, roll.title) for event in events))
                for roll in scene.rolls_by_path().values()
            ],
            sorted(adventure.next_to([index])),
            [thread for thread in adventure.threads if key and match_key(thread.at) == key],
            [handout for handout in adventure.handouts if key and match_key(handout.at) == key],
        )

    def roll(self, roll: Roll, change: int = 0) -> RollOdds:
        """Return a roll, with its number changed by so much."""
        challenge = roll.challenge(self.adventure.foe_named(roll.foe, self.campaign.foes), change)
        bonuses = (0, roll.bonus) if roll.bonus else (0,)
        modifiers = {match_key(name): modifier for name, modifier in roll.modifiers.items()}
        rules = self.campaign.game.adventures()
        shared, foe = (challenge.modifier, challenge.rounds_with) if challenge else (0, None)

        def chances(*attempts: Attempt) -> Chances:
            if challenge is None or not attempts:
                return ()
            raised = ([(each, added + bonus) for each, added in attempts] for bonus in bonuses)
            if foe and rules.rounds:
                return tuple(rules.rounds.forecast(each, foe).chance for each in raised)
            return tuple(rules.party_chance(e, challenge.number, challenge.opposed) for e in raised)

        def holder(each: Aptitude, own: int) -> Holder:
            added = own + shared
            if foe and rules.rounds and each.is_rolled:
                attacks = [rules.rounds.attack((each, added + bonus), foe) for bonus in bonuses]
                return Holder(each, own, attacks[0][1], tuple(chance for chance, _ in attacks))
            odds = chances((each, added)) if each.is_rolled else ()
            return Holder(each, own, each.rating_with(added), odds)

        def holders(name: str) -> list[Holder]:
            own = modifiers.get(match_key(name), 0)
            return _best_first([holder(each, own) for each in self.held if each.answers_to(name)])

        suits = [Suit(name, way, holders(name)) for name, way in roll.suited.items()]
        ranked = _best_first([h for suit in suits for h in suit.holders if h.aptitude.is_rolled])
        bests = list({each.aptitude.owner: each for each in reversed(ranked)}.values())
        everyone = roll.everyone or foe
        rollers = _best_first(bests) if everyone else ranked[:1]
        # The party's chance is unknown unless something is listed for every player.
        is_known = not everyone or len(bests) == len({each.owner for each in self.held})
        # Turns go in the party's order, which changes the odds of rounds a little.
        in_turn = sorted(rollers, key=lambda each: self.held.index(each.aptitude))
        attempts = [(each.aptitude, each.modifier + shared) for each in in_turn if is_known]
        rounds = rules.rounds.forecast(attempts, foe) if foe and rules.rounds and attempts else None
        return RollOdds(roll, challenge, suits, rollers, chances(*attempts), rounds)

    def changes_to(self, scene: Scene, roll: Roll) -> list[tuple[Event, int]]:
        """Return each event that changes a roll's number, with how much it adds."""
        events = (event for _, event in self.adventure.events())
        changes = ((event, event.change_to(scene.title, roll.title)) for event in events)
        return [(event, change) for event, change in changes if change]

    def changes(self, *titles: str) -> list[Change]:
        """Return all that changes a scene or roll with one of these titles."""
        return [
            Change(event, amount, str(path[0]), 1 + next(n for n in path if isinstance(n, int)))
            for path, event in self.adventure.events()
            if (amount := event.change_to(*titles))
        ]

    def chances_by_things(self, scene: Scene, roll: Roll) -> dict[int, Fraction]:
        """Return a roll's chance with each number of things that the party could have, from −1."""
        changes = self.changes(scene.title, roll.title)
        things = [-each.amount for each in changes if each.source != "choice"]
        things += [1] if self.adventure.weakness else []
        options = [0, *(-each.amount for each in changes if each.source == "choice")]
        most = max(options) + sum(each for each in things if each > 0)  # they take one option
        least = -1 if min(things + options) < 0 else 0
        counts = range(least, min(most, _MOST_THINGS) + 1)
        return {count: self.roll(roll, -count).chances[0] for count in counts}

    def scene_number(self, title: str) -> int | None:
        """Return the number, from 1, of the scene that has this title or a roll with it."""
        for number, scene in enumerate(self.adventure.scenes, 1):
            if match_key(title) in (match_key(each.title) for each in (scene, *scene.rolls)):
                return number
        return None

    @cached_property
    def short_names(self) -> dict[str, str]:
        """Each character's first name or, where that could mislead, their whole name."""
        return short_names(each.owner for each in self.held)

    @property
    def is_for_one(self) -> bool:
        """Whether there is only one player."""
        return len(self.short_names) == 1

    def payer(self, event: Event) -> str:
        """Return whom an event costs, as it prints."""
        if self.is_for_one and match_key(event.costs) == EVERYONE:
            return next(iter(self.short_names.values()))
        return self.short_names.get(event.costs, event.costs)

    def with_short_names(self, text: str) -> str:
        """Return a generated text with the names that the page's labels use.

        The file keeps whole names, which stay clear when one changes or a namesake joins.
        """
        if not (self.adventure.plot and self.short_names):
            return text
        either = "|".join(map(re.escape, sorted(self.short_names, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: self.short_names[found[0]], text)

    def foes(self) -> list[tuple[Opponent, str]]:
        """Return its foes with their numbers. The villain, of the last scene with any, is first."""
        adventure = self.adventure
        met: list[Opponent] = []
        last: list[Opponent] = []
        for scene in adventure.scenes:
            names = (roll.foe for roll in scene.rolls_by_path().values())
            here = [foe for name in names if (foe := adventure.foe_named(name, self.campaign.foes))]
            met, last = met + here, here or last
        villains = [foe for foe in (*adventure.foes, *met) if foe in last]
        foes = {foe.name: foe for foe in (*villains[:1], *adventure.foes, *met)}
        return [(foe, self.numbers_of(foe)) for foe in foes.values()]

    def numbers_of(self, foe: Opponent) -> str:
        """Return a foe's numbers, as they print."""
        return self.campaign.game.adventures().foe_numbers(foe)


def adventure_odds(campaign: Campaign, adventure: AnyAdventure) -> AdventureOdds:
    """Return an adventure, for the party at its table as they now stand."""
    aptitudes = campaign.game.adventures().aptitudes
    party = (each for each in campaign.party if adventure.is_for(each.character.table))
    held = [each for loaded in party for each in aptitudes(campaign.ruleset, loaded.sheet)]
    return AdventureOdds(campaign, adventure, held)


def _best_first(holders: Sequence[Holder]) -> list[Holder]:
    return sorted(holders, key=lambda holder: holder.chances, reverse=True)
