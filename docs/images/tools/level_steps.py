"""Draws the steps of a level's algorithm, seen from above, as an SVG on standard output. It reads exports of that level.

    python3 docs/images/tools/level_steps.py dungeon.json
    python3 docs/images/tools/level_steps.py grid.json same-grid-with-no-loops-or-pruning.json
    python3 docs/images/tools/level_steps.py cave.json cave.obj
"""
import json
import sys
from itertools import groupby
from pathlib import Path

PANEL, MARGIN, CAPTION = 280, 16, 46
PAPER, INK, FAINT, PASSAGE, ROCK, ROUTE = "#11151c", "#e6e9ef", "#3a4354", "#8b97ab", "#6f6253", "#ffe9a8"
ROLES = {"entrance": "#43926c", "exit": "#3f80b5", "key": "#8a6fb0", "treasure": "#a98a45", "boss": "#b0524e"}
OTHER_ROOM = "#5d6b80"
KEYS = {"red": "#ff5a52", "blue": "#57a8ff", "yellow": "#ffd23f"}
EAST, SOUTH = 2, 4


def middle(box):
    return [(low + high) / 2 for low, high in zip(box["min"], box["max"])]


class Sketch:
    """Shapes in the level's metres, as SVG elements that fit one panel."""

    def __init__(self, level):
        self.level, self.rooms = level, level["rooms"]
        self.links = level.get("connections") or level["tunnels"]
        points = [room[end] for room in self.rooms for end in ("min", "max")] + [point for link in self.links for point in link["path"]]
        if "cells" in level:
            points += [(0, 0, 0), (level["width"] * level["cellSize"], 0, level["height"] * level["cellSize"])]
        xs, zs = [point[0] for point in points], [point[2] for point in points]
        self.centre = (min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2
        self.scale = (PANEL - 2 * MARGIN) / max(max(xs) - min(xs), max(zs) - min(zs))

    def at(self, point):
        return tuple(round(PANEL / 2 + (point[axis] - centre) * self.scale, 1) for axis, centre in zip((0, 2), self.centre))

    def lines(self, lines, colour, width, style=""):
        path = "".join("M" + " ".join("%g,%g" % self.at(point) for point in line) for line in lines)
        return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" stroke-linejoin="round" {style}/>'

    def boxes(self, rooms, rounding=0, filled=True):
        shapes = ""
        for room in rooms:
            (left, top), (right, bottom) = self.at(room["min"]), self.at(room["max"])
            colour = ROLES.get(room["role"], OTHER_ROOM)
            paint = f'fill="{colour}" stroke="{PAPER}"' if filled else f'fill="{PAPER}" stroke="{colour}" stroke-width="2"'
            shapes += f'<rect x="{left}" y="{top}" width="{right - left:.1f}" height="{bottom - top:.1f}" rx="{rounding}" {paint}/>'
        return shapes

    def dot(self, point, colour, radius):
        return '<circle cx="%g" cy="%g" r="%g" fill="%s" stroke="%s"/>' % (*self.at(point), radius, colour, PAPER)

    def graph(self, colour=None):
        return "".join(
            self.lines([[middle(self.rooms[link[end]]) for end in ("from", "to")]], colour or KEYS.get(link["key"], PASSAGE), 2)
            for link in self.links)

    def passages(self, links, metres):
        return self.lines([link["path"] for link in links], PASSAGE, metres * self.scale)

    def maze(self, grid):
        def cell(index, east=0, south=0):
            return (index % grid["width"] + east + 0.5) * grid["cellSize"], 0, (index // grid["width"] + south + 0.5) * grid["cellSize"]

        steps = [[cell(index), cell(index, *step)]
                 for index, openings in enumerate(grid["cells"]) for side, step in ((EAST, (1, 0)), (SOUTH, (0, 1))) if openings & side]
        return self.lines(steps, PASSAGE, 0.45 * grid["cellSize"] * self.scale, 'stroke-linecap="square"')

    def silhouette(self, obj):
        """The square metres over which a mesh has vertices, as runs."""
        vertices = (line.split()[1:4] for line in obj.read_text().splitlines() if line.startswith("v "))
        squares = sorted({(round(float(z)), round(float(x))) for x, _, z in vertices})
        runs = ([square for _, square in run] for _, run in groupby(enumerate(squares), lambda each: (each[1][0], each[1][1] - each[0])))
        return self.lines([[(run[0][1], 0, run[0][0]), (run[-1][1], 0, run[0][0])] for run in runs], ROCK, 1.9 * self.scale, 'stroke-linecap="round"')

    def quest(self):
        shapes = self.lines([self.level["route"]], ROUTE, 1.3)
        for door in filter(lambda door: door["key"], self.level["doors"]):
            x, y = self.at(middle(door))
            shapes += f'<rect x="{x - 5:g}" y="{y - 5:g}" width="10" height="10" fill="{KEYS[door["key"]]}" stroke="{PAPER}"/>'
        return shapes + "".join(self.dot(key["position"], KEYS[key["key"]], 6) for key in self.level["spawns"] if key["kind"] == "key")

    def without_dead_ends(self, kept=()):
        """The ids of the rooms that are left when dead ends are taken away, again and again."""
        ids = {room["id"] for room in self.rooms}
        for _ in self.rooms:
            ends = [link[end] for link in self.among(ids) for end in ("from", "to")]
            ids = {each for each in ids if ends.count(each) > 1 or self.rooms[each]["role"] in kept}
        return ids

    def among(self, ids):
        return [link for link in self.links if link["from"] in ids and link["to"] in ids]


def dungeon(sketch):
    loop = sketch.without_dead_ends()
    whole = sketch.passages(sketch.links, 2) + sketch.boxes(sketch.rooms)
    return [
        ("The plan says what is linked", sketch.graph() + "".join(sketch.dot(middle(room), ROLES.get(room["role"], OTHER_ROOM), 10) for room in sketch.rooms)),
        ("Loops are placed first", sketch.graph(FAINT) + sketch.passages(sketch.among(loop), 2) + sketch.boxes(sketch.rooms[each] for each in sorted(loop))),
        ("Branches grow off them", whole),
        ("Keys, locks and the route", whole + sketch.quest()),
    ]


def grid(sketch, tree):
    rooms = sketch.boxes(sketch.rooms)
    whole = sketch.maze(sketch.level) + rooms
    return [
        ("Rooms are scattered", rooms),
        ("Prim's fills the rest with a maze", sketch.maze(json.loads(tree.read_text())["content"]) + rooms),
        ("Loops open, dead ends fill", whole),
        ("Locks cut it into zones", whole + sketch.quest()),
    ]


def tunnels(sketch):
    whole = sketch.passages(sketch.links, 3) + sketch.boxes(sketch.rooms)
    main = sorted(sketch.without_dead_ends(("entrance", "exit")))
    return [
        ("The main way is laid", sketch.boxes(sketch.rooms[each] for each in main)),
        ("Branches grow off it", sketch.graph(FAINT) + sketch.boxes(sketch.rooms)),
        ("A* digs each tunnel", whole),
        ("Keys, locks and the route", whole + sketch.quest()),
    ]


def cave(sketch, obj):
    envelopes, rock = sketch.boxes(sketch.rooms, PANEL, filled=False), sketch.silhouette(obj)
    return [
        ("Chambers are spaced by the plan", sketch.graph(FAINT) + envelopes),
        ("Tunnels wind between them", envelopes + sketch.passages(sketch.links, 2)),
        ("Noise roughens the rock", rock),
        ("Doors, keys and the route", rock + sketch.quest()),
    ]


export = json.loads(Path(sys.argv[1]).read_text())
algorithm = {each.__name__: each for each in (dungeon, grid, tunnels, cave)}[export["recipe"]["generator"]]
panels = algorithm(Sketch(export["content"]), *map(Path, sys.argv[2:]))
print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{len(panels) * PANEL}" height="{PANEL + CAPTION}" font-family="Inter, sans-serif" font-size="14">')
print(f'<rect width="100%" height="100%" fill="{PAPER}"/>')
for number, (caption, shapes) in enumerate(panels):
    print(f'<g transform="translate({number * PANEL} 0)">{shapes}')
    print(f'<text x="{PANEL // 2}" y="{PANEL + CAPTION // 2}" fill="{INK}" text-anchor="middle">{number + 1}. {caption}</text></g>')
print("</svg>")
