"""An evening of The Game of Hats, by templates/game-of-hats/adventure-rules.html.

To the policy in evening.py it adds:

- Each player wears the Hat with the best printed odds, and the best placed makes a lone roll.
  If the finale lists nobody who is still free, another wears their best Hat as a stretch.
- Before the finale, someone finds a way to help with two lone rolls in three.
- A player who might fail takes half of the offers before the finale, and all of those in it.
- They keep a Hat on until their next roll.
- Nobody neglects a Drawback.
"""

from collections import Counter

from hatrack.games.game_of_hats.rules import actions, control
from playtest.evening import (
    LOST,
    PLACES,
    ROLLS,
    SURE_THINGS,
    WINS,
    Evening,
    Figure,
    before_finale,
    each_player,
    good_answers,
)

HELPS = 2 / 3
TAKES_OFFER = 1 / 2
STRETCH = -1
FULL_TABLE = 5


class Played(Evening):
    def __init__(self, packet, rng):
        super().__init__(packet, rng)
        self.hats = {(name, h.name): h for name, s in packet.sheets.items() for h in s.hats}
        self.marks = Counter({key: hat.marks for key, hat in self.hats.items()})
        self.worn = {}
        self.have_rolled = set()  # alone, in the finale

    def attempt(self, odds, change):
        against = odds.challenge.number + change
        if odds.challenge.opposed:
            against = actions.total(self._dice(actions.DICE), max(0, against))
        if odds.roll.everyone:
            rollers = [(h.aptitude.owner, h.aptitude.name, h.modifier) for h in odds.rollers]
        else:
            rollers = [self._lone_roller(odds)]
        wins = sum(self._act(odds, change, against, *roller) for roller in rollers)
        return 2 * wins >= len(rollers)

    def pay(self, name, alone):
        # A complication that picks on one character names their best Hat.
        self._check(self._best_hat([name]) if alone else self.worn[name])

    def _best_hat(self, names):
        return max((key for key in self.hats if key[0] in names), key=lambda k: self.hats[k].rank)

    def _lone_roller(self, odds):
        free = self.packet.sheets.keys() - self.have_rolled or self.packet.sheets.keys()
        listed = [h for suit in odds.suits for h in suit.holders if h.aptitude.owner in free]
        if listed:
            best = max(listed, key=lambda holder: holder.chances[0])
            name, hat, modifier = best.aptitude.owner, best.aptitude.name, best.modifier
        else:
            (name, hat), modifier = self._best_hat(free), STRETCH
        if self.in_finale:
            self.have_rolled.add(name)
        elif len(self.packet.sheets) > 1:
            modifier += self.rng.random() < HELPS
        return name, hat, modifier

    def _act(self, odds, change, against, name, hat_name, modifier):
        key = self.worn[name] = name, hat_name
        hat = self.hats[key]
        needed = odds.challenge.number + change - hat.rank - modifier
        might_fail = odds.challenge.opposed or needed > 1
        is_tempted = self.in_finale or self.rng.random() < TAKES_OFFER
        if odds.roll.temptation and might_fail and is_tempted:
            modifier += odds.roll.bonus or 0
            self._check(key)
        modifier = min(modifier, actions.MODIFIERS[-1])
        total = actions.total(self._dice(hat.roll.dice), hat.rank, modifier, hat.roll)
        won = actions.succeeds(total, against)
        self.tally["rolls"] += 1
        if not won:
            self._check(key)
        return won

    def _check(self, key):
        self.tally["checks"] += 1
        if not control.passes(self._dice(control.CHECK_DICE), self.packet.sheets[key[0]].control):
            self.marks[key] = (self.marks[key] + 1) % control.MARKS
            if not self.marks[key]:
                self.tally["drawbacks"] += 1
                self.tally["early drawbacks"] += not self.in_finale

    def _dice(self, count):
        return self.rng.choices(range(1, 7), k=count)


def _for_five(value):
    return lambda trial: list(map(value, trial.well)) if trial.players == FULL_TABLE else []


def _under_half(trial):
    rolls = (each for each in before_finale(trial) if each.roll.everyone)
    return [holder.chances[0] < 1 / 2 for each in rolls for holder in each.rollers]


def _weaker_hats(trial):
    best = {name: max(hat.rank for hat in s.hats) for name, s in trial.packet.sheets.items()}
    worn = (holder.aptitude for each in before_finale(trial) for holder in each.rollers)
    return [hat.strength < best[hat.owner] for hat in worn]


def _highest_difficulty(trial):
    return [max(e.challenge.number for e in before_finale(trial) if not e.challenge.opposed)]


def _finale_ranks(trial):
    return [each.challenge.number for each in trial.packet.scenes[-1].rolls]


def _eased_ranks(trial):
    ranks = _finale_ranks(trial)
    return [(sum(ranks) - tally["eased"]) / len(ranks) for tally in trial.well]


FIGURES = (
    ROLLS,
    Figure("Five players: rolls for each", _for_five(lambda e: e["rolls"] / FULL_TABLE), 5),
    Figure("Control Checks for each player", each_player("checks"), 3),
    Figure(
        "Five players: a new Drawback", _for_five(lambda e: e["drawbacks"] > 0), 0.7, None, True
    ),
    Figure(
        "Five players: one before the finale",
        _for_five(lambda tally: tally["early drawbacks"] > 0),
        0.5,
        is_share=True,
    ),
    Figure("Five players: new Drawbacks", _for_five(lambda tally: tally["drawbacks"]), most=3),
    *WINS,
    good_answers("Hats"),
    PLACES,
    LOST,
    SURE_THINGS,
    Figure("Odds under half, when everyone rolls", _under_half, is_share=True),
    Figure("Rolls made in a weaker Hat", _weaker_hats, is_share=True),
    Figure("Highest difficulty", _highest_difficulty),
    Figure("Ranks in the finale, as printed", _finale_ranks),
    Figure("Ranks in the finale, as played", _eased_ranks),
)
