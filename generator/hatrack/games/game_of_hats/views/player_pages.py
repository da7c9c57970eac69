"""The lookups behind the builder and the play page."""

from hatrack.core.dice import sorted_rolls
from hatrack.games.game_of_hats.generate.hat_names import name_lookups
from hatrack.games.game_of_hats.rules import actions, control
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import HatKind
from hatrack.games.game_of_hats.views.facts import DIFFICULTIES
from hatrack.model.player_pages import (
    STRANGER,
    Builder,
    BuilderEntry,
    Ideas,
    Lookups,
    chance_text,
    lookup,
)
from hatrack.model.pregen import Words

_USUAL_DIFFICULTIES = (5, 7, 9)
_HARDEST_OFFERED = 20
_BORROWED_POWERS = 12


def builder(ruleset: Ruleset, words: Words) -> Builder:
    """Return how a Hatmancer is made under a campaign's house rules."""
    rules = ruleset.rules
    entries = [
        BuilderEntry(
            hat.name,
            "hat",
            hat,
            "homebrew" if ruleset.is_homebrew(hat) else None,
            _ideas(words[id_] if (id_ := ruleset.id_of(hat)) != GENERAL else {}, hat),
            [name for name in hat.aliases if ruleset.kind(name) is hat],
        )
        for hat in (*ruleset.own_hats, *sorted(ruleset.bundled_hats, key=lambda hat: hat.name))
    ]
    powers = [hat.powers for hat in ruleset.bundled_hats[-_BORROWED_POWERS:]]
    return Builder(
        noun="Hat",
        mix=["hat"],
        count=rules.starting_hats,
        pool=rules.pool,
        limits={"hat": (1, rules.max_starting_rank)},
        scores=(),
        entries=entries,
        ideas={**_ideas(words[GENERAL], ruleset.general), "hat": powers},
        forms={
            "concept": ["{jobs} {quirks}"],
            "motivation": ["{motivations}"],
            "hooks": ["{hooks}"],
            "awesome": ["{awesome}"],
        },
        rules={
            "names": name_lookups(ruleset),
            "generalKind": ruleset.general.name,
            "riskyRank": control.RISKY_RANK,
            "ranksCounted": control.ranks_counted(rules.starting_hats),
            "byControl": lookup(range(rules.pool + 1), _at_control),
            "difficulties": [(n, DIFFICULTIES[n]) for n in _USUAL_DIFFICULTIES],
            "odds": lookup(range(1, rules.max_starting_rank + 1), _at_rank),
        },
    )


def _ideas(words: Ideas, hat: HatKind) -> Ideas:
    ideas = {part: words.get(part, ()) for part in ("jobs", "quirks", "motivations", "awesome")}
    own_sides = (tie.splitlines()[0] for tie in words.get("ties", ()))
    hooks = [text.replace("{friend}", STRANGER) for text in own_sides if "{their_hat}" not in text]
    ideas |= {"hooks": hooks, "phrases": hat.drawbacks}
    return {part: texts for part, texts in ideas.items() if texts}


def _at_control(level: int) -> Lookups:
    return {"self": control.self_for(level), "check": chance_text(control.check_chance(level))}


def _at_rank(rank: int) -> list[str]:
    return [chance_text(actions.static_chance(rank, n)) for n in _USUAL_DIFFICULTIES]


def play(ruleset: Ruleset, sheet: Sheet) -> Lookups:
    """Return all that a Hatmancer's page needs to roll dice and count Xs."""
    best = max((hat.best_total for hat in sheet.hats), default=0)
    hardest = max(_HARDEST_OFFERED, best + actions.MODIFIERS[-1])
    keys = (f"{verb}:{hat.name}" for hat in sheet.hats for verb in ("mark", "drawback", "check"))
    checks = [dice for dice, _ in sorted_rolls(control.CHECK_DICE)]
    return {
        "tallies": {key: sheet.tallies.get(key, 0) for key in keys},
        "hats": [_hat(sheet, hat) for hat in sheet.hats],
        "marks": control.MARKS,
        "hardest": hardest,
        "steps": lookup(range(-1, hardest + 1), _at_margin),
        "checkDice": control.CHECK_DICE,
        "checks": {
            "".join(map(str, dice)): (
                control.check_total(dice),
                control.passes(dice, sheet.control),
            )
            for dice in checks
        },
    }


def _at_margin(margin: int) -> int | None:
    return actions.exceptional_steps(margin, 0) if actions.succeeds(margin, 0) else None


def _hat(sheet: Sheet, hat: Hat) -> Lookups:
    rolls = [
        (owned.title, actions.roll_with([(owned.extra.effect, owned.count)]))
        for owned in (*hat.extras, *sheet.extras)
    ]
    bonuses = [(title, *bonus) for title, roll in rolls for bonus in roll.bonuses]
    targets = range(hat.rank + min(hat.roll.scores), hat.best_total + 2)
    return {
        "name": hat.name,
        "rank": hat.rank,
        "marks": hat.marks,
        "drawbacksOwed": hat.drawbacks_owed,
        "checksOwed": hat.checks_owed,
        "dice": hat.roll.dice,
        "lowest": [(title, roll.lowest) for title, roll in rolls if roll.lowest],
        "bonuses": [
            [(title, bonus) for title, needed, bonus in bonuses if alike >= needed]
            for alike in range(hat.roll.dice + 1)
        ],
        "odds": lookup(targets, lambda target: chance_text(hat.chance(target))),
    }
