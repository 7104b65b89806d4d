"""Draws the lowest floor of a dungeon's navigation mesh, from its JSON export, as an SVG on standard output."""
import json
import sys
from pathlib import Path

PIXELS_PER_METRE = 9
LEVEL, SLOPE, DOOR, LOCK, EDGE, ROUTE = "#8fc3dc", "#7ec98a", "#b98a4e", "#d8433a", "#2b5d78", "#f06a10"
TILES = {"#": "#3c414d", "_": "#08090b"}
FLOOR = "#d9d4c7"

level = json.loads(Path(sys.argv[1]).read_text())["content"]
mesh, cell = level["navMesh"], level["cellSize"]
vertices = list(zip(*[iter(mesh["vertices"])] * 3))


def is_low(points):
    return min(point[1] for point in points) < level["floorHeight"] / 2


def outline(points):
    return " ".join(f"{x:g},{z:g}" for x, _, z in points)


tiles = [(x * cell, z * cell, sign) for z, row in enumerate(level["map"][0]) for x, sign in enumerate(row) if sign != " "]
left, top = (min(tile[axis] for tile in tiles) - cell for axis in (0, 1))
width, height = (max(tile[axis] for tile in tiles) + 2 * cell - low for axis, low in enumerate((left, top)))
print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * PIXELS_PER_METRE}" height="{height * PIXELS_PER_METRE}" viewBox="{left} {top} {width} {height}">')
print(f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#11151c"/>')
for colour in (FLOOR, *TILES.values()):
    squares = "".join(f"M{x},{z}h{cell}v{cell}h-{cell}z" for x, z, sign in tiles if TILES.get(sign, FLOOR) == colour)
    print(f'<path d="{squares}" fill="{colour}"/>')
print(f'<g stroke="{EDGE}" stroke-width="0.1">')
corners = iter(mesh["corners"])
for size, door in zip(mesh["sizes"], mesh["doors"]):
    points = [vertices[next(corners)] for _ in range(size)]
    ground = LEVEL if len({point[1] for point in points}) == 1 else SLOPE
    if is_low(points):
        print(f'<polygon points="{outline(points)}" fill="{ground if door < 0 else LOCK if level["doors"][door]["key"] else DOOR}"/>')
legs = "".join("M" + outline(leg) for leg in zip(level["route"], level["route"][1:]) if is_low(leg))
print(f'</g><path d="{legs}" fill="none" stroke="{ROUTE}" stroke-width="0.35" stroke-linecap="round"/></svg>')
