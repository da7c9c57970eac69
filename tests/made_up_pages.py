"""Pages made at random, whose words say who may read them."""

import random
import re
from itertools import count


class Writer:
    """Makes up a page, knowing who may read each word of it."""

    def __init__(self, seed):
        self.pick, self.numbers, self.ends = random.Random(seed).choice, count(), []

    def fill(self, form, kind):
        kinds = {"@": kind, "$": "SECRET", "?": "UNSEEN"}
        return re.sub("[@$?]", lambda mark: f"{kinds[mark[0]]}{next(self.numbers)}", form)

    def block(self, kind):
        forms = ["@ *@*", "- @\n  - @\n-", "> @\n> * @", "|@|@|\n|-|-|\n|@|@|", "a\n@\n---"]
        forms += ["```a b\n# @\n```", "1. @\n   # @", "[@](@.md)", "[[@]]", "![@](@.png)"]
        forms += ["@ <!-- ? --> @", "@\n%%\n# ?\n\n?\n%%", "@[^n] @", "![[@.png]]", "@\n\n### @"]
        forms += ["@ <GM>$</GM> @", "- @\n- <GM>$ ![$]($.png)</GM>", "@\n\n> [!GM]\n> $\n$"]
        forms += ["@\n\n<GM>\n# $\n$\n</GM>", "@\n[DM]\n## $\n[[$]]\n[/DM]"]
        form = self.pick(forms)
        if "[^n]" in form:
            label = f"[^{next(self.numbers)}]"
            form = form.replace("[^n]", label)
            self.ends.append(self.fill(f"{label}: @ [@](https://example.org/@)", kind))
        return self.fill(form, kind)

    def section(self):
        tag = self.pick(["", "", "", "<GM>", "**<gm only>**", "<DM>", "(GM only)", "<!-- GM -->"])
        tag = tag and self.pick([tag, tag, "**New DM-only faces:**", "[MJ: see [[Map]]]"])
        kind = "SECRET" if tag else "OPEN"
        blocks = [self.block(kind) for _ in range(self.pick([1, 2, 4]))]
        return "\n\n".join([self.fill(f"## @\n{tag}", kind), *blocks])

    def page(self):
        top = self.pick(["# @", "@", "---\nPlot: ?\n---\n# @", "+++\na = '?'\ntitle = '@'\n+++\n@"])
        sections = [self.section() for _ in range(self.pick([1, 3, 5]))]
        parts = [self.fill(top, "OPEN"), *sections, "## Notes", *self.ends]
        return self.pick(["\n", "\n\n"]).join(parts)
