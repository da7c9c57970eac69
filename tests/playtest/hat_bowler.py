"""An evening of HAT, by templates/hat-bowler/adventure-rules.html.

To the policy in evening.py it adds:

- Each player uses the trait with the best printed odds, and the best placed makes a lone roll.
  If the finale lists nobody who is still free, another uses their strongest trait.
- Before the finale, someone finds a way to help with two lone rolls in three.
- They take every hunger in the finale. Apart from that and Discounts, nobody spends HP if that
  would leave them under 3, or under 1 in the finale's last part.
- Within that, they take half of the other hungers, and half of the Usurps that are printed.
  In a task they Push whenever it adds a tenth to their chance, and rescue a low die that succeeds.
- In a Contest they Evade if they can. They take hits until the party's tally would be over half of
  the losing total, and after that Discount whatever leaves them some HP. They keep HP for that, and
  never Push, which costs a die as well.
- Nobody uses an Ability's Clause or special rule.
"""

from dataclasses import replace
from itertools import cycle

from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import Contestant, has_lost, losing_total
from hatrack.games.hat_bowler.rules.currencies import DRAFT_HP
from hatrack.games.hat_bowler.rules.fighters import adventurer_fighter, foe_fighter
from playtest.evening import (
    PLACES,
    ROLLS,
    SURE_THINGS,
    WINS,
    Evening,
    Figure,
    each_evening,
    each_player,
    good_answers,
)

HELPS = 2 / 3
TAKES_OFFER = 1 / 2
RESERVE = 3
WORTH_A_PUSH = 1 / 10
LOW_HP = 2


class Played(Evening):
    def __init__(self, packet, rng):
        super().__init__(packet, rng)
        self.rules = packet.odds.campaign.ruleset.rules
        sheets = packet.sheets.items()
        self.party = {name: Contestant(adventurer_fighter(s), self.rules) for name, s in sheets}
        self.have_rolled = set()  # alone, in the finale
        self.tempted = []  # who must pay for a hunger when this roll is over
        self.reserve = RESERVE
        self.low = set()  # who has fallen to 2 HP

    def attempt(self, odds, change):
        if odds is self.packet.scenes[-1].rolls[-1]:
            self.reserve = 1
        more = odds.challenge.modifier - change
        won = (self._contest if odds.rounds else self._task)(odds, more)
        while self.tempted:
            self.pay(self.tempted.pop(), alone=True)
        self._note_low()
        return won

    def pay(self, name, alone):
        self.party[name].hp = max(1, self.party[name].hp - 1)
        self._note_low()

    def _note_low(self):
        self.low |= {name for name, each in self.party.items() if each.hp <= LOW_HP}
        self.tally["low"] = int(bool(self.low))
        if not self.in_finale:
            self.tally["low early"] = len(self.low)

    def _visit(self, index):
        super()._visit(index)
        self._draft()

    def _draft(self):
        for each in self.party.values():
            each.hp, each.ac = min(each.fighter.hp, each.hp + DRAFT_HP), each.fighter.ac

    def _spends(self, name, hp):
        can_spare = self.party[name].hp - hp - (name in self.tempted) >= self.reserve
        self.party[name].hp -= hp * can_spare
        return can_spare

    def _hunger(self, roll, name):
        is_willing = self.party[name].hp > self.reserve and self.rng.random() < TAKES_OFFER
        if not (roll.temptation and (self.in_finale or is_willing)):
            return 0
        self.tempted.append(name)
        return roll.bonus

    def _usurps(self, odds):
        """Yield those who pay for a Usurp."""
        for holder in (holder for suit in odds.suits for holder in suit.holders):
            name, aspect = holder.aptitude.owner, holder.aptitude.name
            if not holder.chances and self.rng.random() < TAKES_OFFER:
                price = next(t.cost.hp for t in self.packet.sheets[name].traits if t.name == aspect)
                if self._spends(name, price):
                    yield name

    def _task(self, odds, more):
        if odds.roll.everyone:
            usurped = set(self._usurps(odds))
            traits = [holder.aptitude for holder in odds.rollers]
            wins = sum(t.owner in usurped or self._succeeds(odds, t, more) for t in traits)
            return 2 * wins >= len(traits)
        if any(self._usurps(odds)):
            return True
        free = self.party.keys() - self.have_rolled or self.party.keys()
        listed = [
            h for s in odds.suits for h in s.holders if h.chances and h.aptitude.owner in free
        ]
        if listed:
            trait = max(listed, key=lambda holder: holder.chances[0]).aptitude
        else:
            others = (each for each in self.packet.odds.held if each.owner in free)
            trait = max(others, key=lambda each: (each.is_rolled, each.strength))
        if self.in_finale:
            self.have_rolled.add(trait.owner)
        elif len(self.party) > 1:
            more += self.rng.random() < HELPS
        return self._succeeds(odds, trait, more)

    def _succeeds(self, odds, trait, more):
        level, name, modifier, pushes = odds.challenge.number, trait.owner, trait.modifier, 0
        lead = trait.strength - modifier + more + self._hunger(odds.roll, name)

        def chance(pushes):
            return rolling.chance(level, modifier, lead, pushes)

        while (
            pushes < lead
            and chance(pushes + 1) - chance(pushes) >= WORTH_A_PUSH
            and self._spends(name, 1)
        ):
            pushes += 1
        die = self._die(lead, pushes)
        self.tally["rolls"] += 1
        return rolling.outcome(die, modifier, pushes, paid=True) >= level and (
            die > rolling.LOW_DIE
            or self._spends(name, rolling.low_die_price(die, modifier, pushes))
        )

    def _contest(self, odds, more):
        self._draft()
        # The foe's Advantage is already in `more`.
        foe = Contestant(replace(foe_fighter(odds.challenge.rounds_with), advantage=0), self.rules)
        total, side, turns = losing_total(len(self.party), self.rules), [], []
        for trait in (holder.aptitude for holder in odds.rollers):
            advantage = trait.fighter.advantage + more + self._hunger(odds.roll, trait.owner)
            side.append(self.party[trait.owner])
            side[-1].hits = 0
            turns.append((side[-1], replace(trait.fighter, advantage=advantage)))
        self.tally["contests"] += 1
        for adventurer, fighter in cycle(turns):
            self.tally.update(rolls=1, turns=1)
            levels = self._attack(fighter, foe.fighter)
            foe.defend(levels, foe.usual_answer(levels))
            if has_lost([foe], total):
                break
            levels = self._attack(foe.fighter, fighter)
            answer = adventurer.usual_answer(levels)
            if answer == "discount" and 2 * (levels + sum(each.hits for each in side)) <= total:
                answer = "hit"
            adventurer.defend(levels, answer)
            self.tally["evaded"] |= answer == "evade" and levels > 0
            if has_lost(side, total):
                break
        return has_lost([foe], total)

    def _attack(self, attacker, defender):
        return rolling.outcome(self._die(attacker.lead_over(defender)), attacker.modifier)

    def _die(self, lead, pushes=0):
        faces = range(1, rolling.SIDES + 1)
        return rolling.kept(self.rng.choices(faces, k=rolling.dice_for(lead, pushes)))


FIGURES = (
    ROLLS,
    *WINS,
    Figure("A Contest in which AC is spent", each_evening("evaded"), 0.9, is_share=True),
    # One Discount takes 5 HP down to 2, so any close Contest does this. It has no target.
    Figure("Someone falls to 2 HP", each_evening("low"), is_share=True),
    Figure("Adventurers who do before the finale", each_player("low early"), 0.4, 0.65, True),
    good_answers("Traits"),
    SURE_THINGS,
    PLACES,
    Figure("Contests", each_evening("contests")),
    Figure(
        "Rounds in a Contest",
        lambda trial: [tally["turns"] / tally["contests"] / trial.players for tally in trial.well],
    ),
)
