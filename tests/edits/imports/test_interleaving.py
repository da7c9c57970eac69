"""Phones, forms, `log`, `import`, undo and publishing, in a random order.

The phones here are a model of the play page, whose own tests are in a browser. The GM answers
every question truthfully: what they log by hand is never a player's change.
"""

import random
from collections import Counter
from pathlib import Path

import pytest
import yaml

from hatrack import api
from hatrack.files.imports import forms
from hatrack.model.imports.form import Form, Snapshot
from hatrack.model.imports.source import Source
from helpers import ADVENTURER, NEWCOMER
from links import report_link

STEMS = "nell", "nell-2"
# A character, a change that looks like every other of its kind, and one that has words.
GAMES = {
    "game-of-hats": (NEWCOMER, {"mark": "Fez"}, {"drawback": "", "hat": "Fez"}),
    "hat-bowler": (ADVENTURER.replace("Wren", "Nell"), {"award": 1}, {"debt": "", "rating": 1}),
}


def tally_of(entry):
    return next(iter(entry)) + ":Fez" * ("Fez" in entry.values())


def counted(entries):
    total = Counter()
    for entry in entries:
        total[entry.get("drawback") or entry.get("debt") or "plain"] += entry.get("award", 1)
    return total


class Table:
    def __init__(self, game, seed, hatrack):
        self.game, self.dice, self.hatrack = game, random.Random(seed), hatrack
        self.phones = {stem: {"changes": {}, "undone": {}} for stem in STEMS}
        self.sent = []  # each is a source, whose it is, its entries by id, and the ids it undoes
        self.forms = {}
        # What the files should hold after each command: by stem and id, an entry or None.
        self.history = [{}]
        self.serial = 0
        self.publish()

    def new_entry(self):
        self.serial += 1
        entry = self.dice.choice(GAMES[self.game][1:])
        return f"c{self.serial}", {k: v or f"Words {self.serial}" for k, v in entry.items()}

    def play(self, stem):
        change_id, entry = self.new_entry()
        self.phones[stem]["changes"][change_id] = entry

    def undo_on_phone(self, stem):
        if changes := self.phones[stem]["changes"]:
            self.phones[stem]["undone"].update([changes.popitem()])

    def send(self, stem):
        phone, loaded = self.phones[stem], self.site[stem]
        tallies, changes = Counter(loaded.sheet.tallies), []
        for change_id, entry in phone["changes"].items():
            tallies[tally_of(entry)] += 1
            changes.append((entry, tallies[tally_of(entry)], change_id))
        undone = [(entry, 1, change_id) for change_id, entry in phone["undone"].items()]
        whose = {"stem": stem, "name": loaded.character.name, "id": loaded.character.id}
        link = report_link(*changes, undone=undone, game=self.game, **whose)
        self.sent.append((Source.pasted(link), stem, dict(phone["changes"]), [*phone["undone"]]))

    def fill_in_form(self, stem):
        """Tick one more box. Two forms that were printed alike are one form."""
        character, sheet = self.site[stem].character, self.site[stem].sheet
        tallies = self.importer.snapshot(character, sheet)
        whose = {"stem": stem, "name": character.name, "campaign": "", "id": character.id}
        snapshot = Snapshot(**whose, imports=len(character.imported_ids), tallies=tallies)
        box, shown = ("xp", "shown") if "xp" in tallies else ("hat-2-x", "shown:Fez")
        ticked = tallies[shown] if box == "xp" else tallies[shown] % 3
        ticks = {f"{box}-{n + 1}": True for n in range(ticked + 1)}
        key = snapshot.model_dump_json(exclude={"name"}).encode()
        self.forms[key] = Form({self.importer.sheet_field: ""}, ticks, {}, "", snapshot, str)
        self.sent.append((Source("form.pdf", key), stem, {key: GAMES[self.game][1]}, []))

    def log(self, stem):
        change_id, entry = self.new_entry()
        options = [word for key, value in entry.items() for word in (f"--{key}", value)]
        assert self.hatrack("log", f"characters/{stem}.yaml", *options).exit_code == 0
        self.history.append(self.history[-1] | {(stem, change_id): entry})

    def import_some(self, _):
        self.import_(self.dice.sample(self.sent, min(len(self.sent), self.dice.randint(1, 3))))

    def import_(self, chat):
        sources, answers = [source for source, *_ in chat], {}
        while asked := [
            question
            for question in api.plan_import(Path(), sources, answers=answers).value.questions
            if question.id not in answers
        ]:
            answers |= {q.id: {"same": False, "gap": True}[q.kind] for q in asked}
        plan = api.apply_import(Path(), sources, answers=answers).value
        taken = {(stem, i): entry for _, stem, entries, _ in chat for i, entry in entries.items()}
        undone = {(stem, i): None for _, stem, _, ids in chat for i in ids}
        if plan.logs:
            self.history.append(taken | undone | self.history[-1])

    def undo(self, _):
        if len(self.history) > 1:
            assert self.hatrack("log", "--undo").exit_code == 0
            self.history.pop()

    def rename(self, stem):
        file = Path(f"characters/{stem}.yaml")
        names = self.dice.sample(["name: Nell\n", "name: Eleanor\n"], 2)
        file.write_text(file.read_text().replace(*names))

    def publish(self, _=None):
        campaign = api.load(Path()).value
        self.importer = campaign.game.importer()
        self.site = {loaded.stem: loaded for loaded in campaign.characters}
        for stem, phone in self.phones.items():
            named = self.site[stem].sheet.character.imported_ids
            for change_id in [each for each in phone["changes"] if each in named]:
                assert self.history[-1][stem, change_id] == phone["changes"].pop(change_id)
            phone["undone"] = {i: e for i, e in phone["undone"].items() if f"u{i}" not in named}

    def check(self):
        for stem in STEMS:
            log = yaml.safe_load(Path(f"characters/{stem}.yaml").read_bytes()).get("log", [])
            due = [e for (whose, _), e in self.history[-1].items() if whose == stem and e]
            assert counted(log) == counted(due)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_every_change_counts_once_for_its_own_character(write, hatrack, monkeypatch, game, seed):
    for stem in STEMS:
        write(f"characters/{stem}.yaml", f"id: of-{stem}\n{GAMES[game][0]}")
    table = Table(game, seed, hatrack)
    monkeypatch.setattr(forms, "read_form", table.forms.get)
    steps = [table.play] * 3 + [table.send, table.import_some] * 2
    steps += table.undo_on_phone, table.fill_in_form, table.log, table.undo
    steps += table.rename, table.publish
    for _ in range(60):
        table.dice.choice(steps)(table.dice.choice(STEMS))
        table.check()
    for stem in STEMS:
        table.send(stem)
    table.import_(table.sent)
    table.check()
    table.publish()
    assert list(table.phones.values()) == [{"changes": {}, "undone": {}}] * 2
