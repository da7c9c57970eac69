"""A map's labels, pictures and paths keep clear of each other, whatever its places and paths."""

from itertools import combinations, pairwise, product
from random import Random
from types import SimpleNamespace

import pytest
from selectolax.lexbor import LexborHTMLParser

from adventure_helpers import HATS, PLOTS, book
from hatrack.adventures.map import lay_out
from hatrack.core.resources import TEMPLATES
from hatrack.files.map_pictures import map_drawings
from hatrack.model.adventures import LENGTHS, Adventure, Scene
from hatrack.render.map import map_drawing
from hatrack.render.templating import _environment

TITLES = ["Pond", "The market", "The records cellar", "Рыночная площадь", "古い灯台", "Old Mill"]


def adventure(joins, titles=None):
    count = 1 + max(map(max, joins))
    titles = titles or [f"{TITLES[n % len(TITLES)]} {n}" for n in range(count)]
    scenes = [
        Scene(title=title, finale=n == count - 1, leads_to=[titles[b] for a, b in joins if a == n])
        for n, title in enumerate(titles)
    ]
    return Adventure.model_construct(title="A map", scenes=scenes)


def cross(a, b, c, d):
    def is_left(point, start, end):
        return ((end - start).conjugate() * (point - start)).imag > 0

    return is_left(c, a, b) != is_left(d, a, b) and is_left(a, c, d) != is_left(b, c, d)


def flat_joins(count, seed):
    """Short joins between random points, none crossing, with the first and last outermost."""
    rng = Random(seed)
    points = [complex(n, rng.random() * 4) for n in range(count)]

    def length(join):
        return abs(points[join[0]] - points[join[1]])

    joins = []
    for a, b in sorted(combinations(range(count), 2), key=length):
        others = ((points[c], points[d]) for c, d in joins if not {a, b} & {c, d})
        if not any(cross(points[a], points[b], *other) for other in others):
            joins.append((a, b))
    tree = {
        min((j for j in joins if j[1] == n), key=length, default=(n - 1, n))
        for n in range(1, count)
    }
    return sorted(tree | {*rng.sample(joins, count // 2)})


def crossings(layout):
    return sum(
        any(cross(*step, *other) for step in pairwise(one) for other in pairwise(two))
        for one, two in combinations(layout.paths, 2)
    )


def checked(adventure):
    """Its layout, once nothing is found to be in the way of anything else."""
    drawing = map_drawing(adventure)
    layout, places = drawing.layout, drawing.layout.places
    for one, other in combinations(places, 2):
        assert one.outline.gap(other.outline) > 10
    for box in (place.outline for place in places):
        assert min(box.left, box.top, drawing.width - box.right, layout.height - box.bottom) > 0
    assert (
        places[0].picture.left
        < drawing.width / 4
        < drawing.width * 2 / 3
        < places[-1].picture.right
    )
    for ends, path in zip(adventure.paths(), layout.paths, strict=True):
        boxes = [box for place in places for box in (place.label, place.number)]
        boxes += [place.picture for n, place in enumerate(places) if n not in ends]
        for point in (*path, *((a + b) / 2 for a, b in pairwise(path))):
            assert 0 < point.real < drawing.width and 0 < point.imag < layout.height
            assert not any(box.is_within(0.5, point) for box in boxes)
        for end, point in zip(ends, (path[0], path[-1]), strict=True):
            assert any(box.is_within(14, point) for box in places[end])
        assert abs(path[0] - path[-1]) > 10
    return layout


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize(("key", "name"), PLOTS)
def test_each_plots_map_is_clear_and_has_no_crossing(key, name, length):
    places = book(key).plots[name].cut_to(length).scenes
    scenes = [Scene(title=p.title, leads_to=p.leads_to, finale=p is places[-1]) for p in places]
    layout = checked(Adventure.model_construct(title=name, scenes=scenes))
    assert (layout.height, crossings(layout)) == (270, 0)
    # A path is drawn 7 wide, and some white must show between it and the words.
    points = [(a + b) / 2 for path in layout.paths for a, b in pairwise(path)]
    points += [point for path in layout.paths for point in path]
    for box, at in product((place.label for place in layout.places), points):
        nearest = complex(
            min(max(at.real, box.left), box.right), min(max(at.imag, box.top), box.bottom)
        )
        assert abs(at - nearest) > 6
    assert {place.picture for place in places} <= {*map_drawings()["pictures"]}


@pytest.mark.parametrize("count", range(2, 9))
def test_a_small_map_that_can_be_flat_is(count):
    for seed in range(2):
        layout = checked(adventure(flat_joins(count, seed)))
        assert (layout.height, crossings(layout)) == (270, 0)


def test_a_big_map_grows_taller_and_still_fits_a_page():
    assert 270 < checked(adventure(flat_joins(30, 0))).height < 900


def test_paths_that_must_cross_still_go_round_places():
    assert 1 <= crossings(checked(adventure([*combinations(range(5), 2)]))) <= 5


def test_a_long_title_wraps_and_only_an_endless_one_is_cut():
    long = adventure([(0, 1), (1, 2)], ["The inn at the end of the lane", "W" * 90, "灯" * 20])
    checked(long)
    inn, endless, lamps = (place.lines for place in map_drawing(long).places)
    assert " ".join(inn) == "The inn at the end of the lane"
    assert endless[-1].endswith("…")
    assert "".join(lamps) == "灯" * 20


def test_a_map_is_the_same_every_time():
    shapes = [p.moved(-p.picture.centre) for p in checked(adventure(flat_joins(5, 0))).places]
    assert lay_out(shapes, flat_joins(5, 0), 4) == lay_out(shapes, flat_joins(5, 0), 4)


def drawn(titles, players=False, style="colour"):
    page = _environment((TEMPLATES,), True).get_template("print/map.html")
    macros = page.make_module({"game": SimpleNamespace(key=HATS), "style": style})
    return LexborHTMLParser(macros.adventure_map(adventure([(0, 1)], titles), players))


def test_only_the_gms_copy_has_numbers_and_marks():
    def texts(page):
        return [[text.text() for text in g.css("text")] for g in page.css("[data-scene]")]

    gms, players = drawn(["<b>Inn", "Mill"]), drawn(["<b>Inn", "Mill"], players=True)
    assert texts(gms) == [["<b>Inn", "1", "Start"], ["Mill", "2", "Finale"]]
    assert texts(players) == [["<b>Inn"], ["Mill"]]
    assert "2, Mill (the finale): paths to <b>Inn." in gms.css_first("title").text()
    assert "finale" not in players.html.lower()


def test_a_title_from_right_to_left_is_set_as_a_whole():
    assert drawn(["שוק", "Mill"]).css_first(".map > [dir=auto]").text() == "שוק"


def test_ink_saver_fills_no_drawing():
    paths = drawn(["Inn", "Mill"], style="ink-saver").css("path[fill]")
    assert {path.attributes["fill"] for path in paths} == {"none", "#fff"}


def test_the_scenery_suits_indoors_too():
    drawn = [strokes for strokes, _ in map_drawing(adventure([(0, 1)])).scenery]
    used = {name for name, strokes in map_drawings()["other"].items() if strokes in drawn}
    assert used == {"sparkle", "dots", "hatching"}
