import pytest

from helpers import NEWCOMER, dumped, numbered_words


@pytest.mark.parametrize(
    ("css", "changes"),
    [
        (".hint { font-weight: 700 }", False),
        ("/* font */ .font, h6 { color: red; font-family: serif }", False),
        (":root { --text-font: Georgia }", True),
        ("@media print { .card p { letter-spacing: 1pt } }", True),
    ],
)
def test_only_a_rule_that_reaches_the_cards_changes_how_they_are_split(
    write, hatrack, tmp_path, css, changes
):
    def cards():
        assert hatrack("build", "--only", "cards", "--format", "html").exit_code == 0
        return (tmp_path / "output/print/cards.html").read_text().count('class="card ')

    write("characters/a.yaml", NEWCOMER)
    write("extras.yaml", dumped([{"name": "Long", "cost": 1, "text": numbered_words(300)}]))
    plain = cards()
    write("style.css", css)
    assert (cards() > plain) == changes
