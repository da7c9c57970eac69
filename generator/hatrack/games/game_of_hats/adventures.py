"""Adventures in The Game of Hats: a scene is a Conflict, and it suits Hats."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

from hatrack.core.diagnostics import Problem
from hatrack.core.text import did_you_mean, match_key, quoted
from hatrack.games.game_of_hats.rules.actions import dynamic_chance, static_chance
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Foe, Trait
from hatrack.model.adventures import Adventure, AdventureRules, Aptitude, Challenge, Scene
from hatrack.model.pregen import FileData


def _chance(hat: Hat, number: int, opposed: bool, modifier: int) -> Fraction:
    return (dynamic_chance if opposed else static_chance)(hat.rank + modifier, number, hat.roll)


def _aptitudes(ruleset: Ruleset, sheet: Sheet) -> list[Aptitude]:
    def aptitude(hat: Hat) -> Aptitude:
        kind, id_ = hat.kind, ruleset.id_of(hat.kind)
        as_bundled = id_ != GENERAL and kind is not None and hat.powers == kind.powers
        return Aptitude(
            owner=sheet.character.name,
            name=hat.name,
            keys=frozenset(
                map(match_key, (hat.name, *((kind.name, *kind.aliases) if kind else ())))
            ),
            id=id_,
            own_words="" if as_bundled else f"{hat.powers} {hat.name}",
            strength=hat.rank,
            rating=str(hat.rank),
            chance=partial(_chance, hat),
        )

    return [aptitude(hat) for hat in sheet.hats]


def _trait(scene: Scene, foe: Foe) -> Trait | None:
    """Return the trait that a scene names or, if it names none, the foe's best."""
    named = (t for t in foe.traits if match_key(scene.trait) in ("", match_key(t.name)))
    return max(named, key=lambda trait: trait.rank, default=None)


def _challenge(scene: Scene, foe: Foe | None) -> Challenge | None:
    if scene.difficulty is not None:
        return Challenge(f"Difficulty {scene.difficulty}", scene.difficulty, opposed=False)
    if scene.rank is not None:
        return Challenge(f"Roll against Rank {scene.rank}", scene.rank, opposed=True)
    if foe and (trait := _trait(scene, foe)):
        return Challenge(f"Roll against {trait.name} {trait.rank}", trait.rank, opposed=True)
    return None


def _problems(scene: Scene, foe: Foe | None) -> Iterator[Problem]:
    given = [key for key in ("difficulty", "rank", "trait") if getattr(scene, key)]
    if len(given) > 1:
        message = (
            f"this scene has both `{given[0]}` and `{given[1]}`, but is one Conflict; keep one"
        )
        yield Problem("obstacle", message, (given[1],))
    elif scene.trait and not scene.foe:
        message = "a `trait` belongs to a foe; add `foe` with its name, or use `rank`"
        yield Problem("obstacle", message, ("trait",))
    elif foe and scene.trait and not _trait(scene, foe):
        fix = did_you_mean(scene.trait, (trait.name for trait in foe.traits))
        message = f"{quoted(foe.name)} has no trait called {quoted(scene.trait)}; {fix}"
        yield Problem("unknown-trait", message, ("trait",))


def _hooks(sheet: Sheet) -> tuple[str, ...]:
    profile = sheet.character
    return profile.hooks or ((profile.motivation,) if profile.motivation else ())


def _foe_data(ranks: Mapping[str, int], villain: bool) -> FileData:
    return {"traits": [{"name": name, "rank": rank} for name, rank in ranks.items()]}


ADVENTURES: AdventureRules[Ruleset, Sheet, Foe] = AdventureRules(
    model=Adventure[Foe],
    noun="Hat",
    scene_keys=("difficulty", "trait", "rank"),
    odds_note="Odds count Extras, but no modifier or reroll.",
    aptitudes=_aptitudes,
    challenge=_challenge,
    problems=_problems,
    foe_numbers=lambda foe: ", ".join(f"{trait.name} {trait.rank}" for trait in foe.traits),
    hooks=_hooks,
    number_key=lambda opposed: "rank" if opposed else "difficulty",
    foe_data=_foe_data,
)
