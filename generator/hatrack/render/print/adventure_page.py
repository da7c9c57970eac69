"""What an adventure's printed page shows: the typed words, with who is suited and their odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from hatrack.model.adventures import Adventure, Aptitude, Challenge, LoadedAdventure, Scene
from hatrack.model.campaign import Campaign
from hatrack.model.characters import Opponent


@dataclass(frozen=True)
class Holder:
    """Someone who has a suited Hat or trait."""

    aptitude: Aptitude
    chances: tuple[Fraction, ...]  # none with nothing to roll against; a second with the bonus


@dataclass(frozen=True)
class Suit:
    """A Hat or trait that suits a scene, and everyone who has it."""

    name: str
    way: str
    holders: Sequence[Holder]  # the best first


@dataclass(frozen=True)
class PrintedScene:
    """A scene, with its numbers."""

    scene: Scene
    challenge: Challenge | None
    suits: Sequence[Suit]


@dataclass(frozen=True)
class AdventurePage:
    """All that print/adventure.html is given."""

    adventure: Adventure[Scene, Opponent]
    scenes: Sequence[PrintedScene]
    foes: Sequence[tuple[Opponent, str]]  # with their numbers. The last to be met comes first
    odds_note: str  # empty if the page has no odds


def adventure_page(campaign: Campaign, loaded: LoadedAdventure) -> AdventurePage:
    """Return an adventure's page, for the party at its table as they now stand."""
    rules, adventure = campaign.game.adventures(), loaded.adventure
    held = [
        aptitude
        for each in campaign.party
        if adventure.is_for(each.character.table)
        for aptitude in rules.aptitudes(campaign.ruleset, each.sheet)
    ]
    foes, scenes, villain = list(adventure.foes), [], None
    for scene in adventure.scenes:
        foe = adventure.foe_named(scene.foe, campaign.foes)
        foes += [foe] if foe and foe not in foes else []
        villain = foe or villain
        challenge = scene.challenge(foe)
        suits = [
            Suit(name, way, _holders(name, held, challenge, scene.bonus))
            for name, way in scene.suited.items()
        ]
        scenes.append(PrintedScene(scene, challenge, suits))
    has_odds = any(suit.holders for each in scenes if each.challenge for suit in each.suits)
    return AdventurePage(
        adventure,
        scenes,
        [(foe, rules.foe_numbers(foe)) for foe in sorted(foes, key=lambda f: f is not villain)],
        rules.odds_note if has_odds else "",
    )


def _holders(
    name: str, held: Sequence[Aptitude], challenge: Challenge | None, bonus: int | None
) -> list[Holder]:
    def chances(each: Aptitude) -> tuple[Fraction, ...]:
        if challenge is None:
            return ()
        bonuses = (0, bonus) if bonus else (0,)
        return tuple(each.chance(challenge.number, challenge.opposed, added) for added in bonuses)

    holders = (Holder(each, chances(each)) for each in held if each.answers_to(name))
    return sorted(holders, key=lambda holder: holder.chances, reverse=True)
