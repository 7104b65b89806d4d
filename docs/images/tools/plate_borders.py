"""Prints the plate borders of a planet's JSON export as ImageMagick -draw commands, for a world map of a given height."""
import json
import math
import sys
from pathlib import Path

PARTING, SLIDING, CONVERGING = "#ffe030", "#ffffff", "#ff3020"
COLOURS = {"rift": PARTING, "ridge": PARTING, "transform": SLIDING}

height = int(sys.argv[2])
for border in json.loads(Path(sys.argv[1]).read_text())["content"]["geology"]["borders"]:
    print(f"stroke '{COLOURS.get(border['kind'], CONVERGING)}'")
    places = [((math.atan2(x, z) / math.pi + 1) * height, math.acos(y / math.hypot(x, y, z)) / math.pi * height) for x, y, z in border["path"]]
    for start, end in zip(places, places[1:]):
        if abs(start[0] - end[0]) < height:
            print("line %.0f,%.0f %.0f,%.0f" % (*start, *end))
