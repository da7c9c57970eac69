"""A character's new name, wherever the campaign's YAML has the old one."""

import re
import unicodedata
from pathlib import Path

from hatrack.core.diagnostics import CommandError
from hatrack.core.text import listed, match_key, quoted
from hatrack.edits.adventure_files import is_edited, with_digest
from hatrack.edits.character_names import character_named
from hatrack.edits.plan import EditPlan, bytes_in, loaded_with, plan_of
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import display_path
from hatrack.files.yaml.text_edit import with_key, with_texts
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.names import is_title

# The keys, folded, that hold just a character's name, and those that never mean a character.
_PEOPLE = ("to", "from", "sharedwith", "party", "who", "costs")
_NOT_PEOPLE = ("player", "table", "portrait", "id", "imported", "game", "plot", "picture", "kind")
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"  # of a word
# One word is not the character in "the Crown", "Mary-Ann", "Ann-Marie" or "Ann Marsh".
_ALONE = r"(?<!\b[Tt]he\s)(?<!\w-){}(?![\s-][A-ZÀ-ÖØ-Þ][^\W\d_])"


def plan_rename(campaign: Campaign, typed: str, name: str) -> EditPlan:
    """Return the plan that renames a character. Their file keeps its name."""
    loaded, name = character_named(campaign, typed), " ".join(name.split())
    old = loaded.character.name
    if not name or not name.isprintable():
        raise CommandError("the new name is empty, or has a character that is not text")
    for other in campaign.characters:
        if other is not loaded and match_key(other.character.name) == match_key(name):
            raise CommandError(f"{other.file} is already called {quoted(name)}; pick another name")
    if name == old:
        return plan_of(campaign.root, {}, [f"That is already the name in {loaded.file}."])
    new_name = NewName(campaign, loaded, name)
    files = new_name.files()
    files[loaded.path] = with_key(files[loaded.path], loaded.file, "name", name)
    loaded_with(campaign.root, files)
    summary = f"{old} becomes {name}. The file is still {loaded.file}, for QR codes and phones."
    return plan_of(campaign.root, files, [summary], new_name.remarks())


class NewName:
    """One character's change of name, as it affects any text in the campaign."""

    def __init__(self, campaign: Campaign, loaded: LoadedCharacter, name: str) -> None:
        self._campaign, self._name, old = campaign, name, loaded.character.name
        aptitudes = campaign.game.adventures().aptitudes
        others = [c.character.name for c in campaign.characters if c is not loaded]
        others += (foe.name for foe in campaign.foes)
        others += (foe.name for each in campaign.adventures for foe in each.adventure.foes)
        others += (
            a.name for c in campaign.characters for a in aptitudes(campaign.ruleset, c.sheet)
        )
        self._keys = {match_key(old)}
        # A first name alone is theirs, unless it is a title, anyone else's or an ordinary word.
        first, forms = old.split()[0], [old]
        prose = (t.text for t in campaign.source_texts if match_key(t.key) not in _PEOPLE)
        words = {word for text in prose for word in re.findall(r"\w+", text)}
        is_theirs = first.lower() not in words and all(first not in o.split() for o in others)
        if is_theirs and not is_title(first) and first != name.split()[0]:
            self._keys.add(match_key(first))
            forms.append(first)
        # Other names that hold theirs are matched first, and left alone.
        longer = sorted((other for other in others if first in other), key=len, reverse=True)
        kept = [_pattern(other) for other in longer if len(other) >= len(old) or other not in old]
        theirs = (_pattern(f) if " " in f else _ALONE.format(_pattern(f)) for f in forms)
        either = "|".join([*kept, f"(?P<theirs>{'|'.join(theirs)})"])
        self._pattern = re.compile(f"{_START}(?:{either}){_END}")
        self._dropped = [w for w in old.split() if w not in name.split() and not is_title(w)]

    def rewrite(self, keys: tuple[str, ...], text: str) -> str:
        """Return a text from a YAML file with the new name, given the keys that it is under."""
        key = keys[-1] if keys else ""
        if key in _NOT_PEOPLE:
            return text
        if key in _PEOPLE and match_key(text) in self._keys:
            return self._name
        return self._pattern.sub(lambda found: self._name if found["theirs"] else found[0], text)

    def files(self) -> dict[Path, bytes]:
        """Return the characters, foes and adventures, each with the new name."""
        campaign, files = self._campaign, {}
        foes = CampaignFolder(campaign.root).named("foes")
        for path in filter(None, (*(c.path for c in campaign.characters), foes)):
            files[path] = with_texts(
                bytes_in(campaign.root, path), display_path(path), self.rewrite
            )
        for loaded in campaign.adventures:
            old = bytes_in(campaign.root, loaded.path)
            new = with_texts(old, loaded.file, self.rewrite)
            is_ours = loaded.adventure.digest and not is_edited(old)
            files[loaded.path] = with_digest(new) if is_ours else new
        return files

    def remarks(self) -> list[str]:
        """Return sentences about what is left as it is: pages, and words that may not mean them."""
        pages, doubts = set(), dict[str, set[str]]()
        for each in self._campaign.source_texts:
            file, key = each.location.file, match_key(each.key)
            if file.lower().endswith(".md") and self.rewrite((), each.text) != each.text:
                pages.add(file)
            elif key not in (*_PEOPLE, *_NOT_PEOPLE, "name"):
                rest = self._pattern.sub("", each.text)
                for word in self._dropped:
                    if re.search(_START + _pattern(word) + _END, rest):
                        doubts.setdefault(word, set()).add(file)
        in_pages = f"The old name is also in {listed(sorted(pages))}, for you to edit."
        return [in_pages] * bool(pages) + [
            f"{quoted(word)} is left in {listed(sorted(files))}, where it may not mean them."
            for word, files in doubts.items()
        ]


def _pattern(name: str) -> str:
    """Return a pattern for a name, however its spaces, apostrophes and accents are typed."""
    forms = dict.fromkeys([name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD"))])
    either = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    return re.sub("['’]", "['’]", f"(?:{either})")
