"""Renders a level's GLB from inside, as it was exported and by its own lights, from places on its route.

    pcg cave --seed 1 -o cave.glb -o cave.json
    blender -b --factory-startup -noaudio -P docs/images/tools/eye_level.py -- cave.glb -o view
"""
import argparse
import json
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

sys.path.append(str(Path(__file__).parent))
from stage import open_glb, photograph, z_up

EYE_HEIGHT = 1.7
LOOK_AHEAD = 9


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="+", type=Path, help="GLB files, each with its JSON export beside it")
    parser.add_argument("-o", dest="prefix", default="view", help="pictures are PREFIX-LEVEL-N.png")
    parser.add_argument("--views", type=int, default=6, help="two of every three look into a room, and one along a passage")
    parser.add_argument("--only", help="numbers of the views to render, such as 0,3")
    parser.add_argument("--at", action="append", default=[], help="a view of your own: X,Y,Z,X,Y,Z of the eye and its target")
    parser.add_argument("--width", type=int, default=480)
    parser.add_argument("--samples", type=int, default=8)
    parser.add_argument("--bounces", type=int, default=0)
    parser.add_argument("--lights", type=int, default=6, help="how many of the nearest lights in sight shine; more need more samples")
    parser.add_argument("--ambient", type=float, default=0.12, help="the even light that a game would add")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])


def cast(origin, direction, reach=1e3):
    """How far the first surface is."""
    found, point, *_ = bpy.context.scene.ray_cast(bpy.context.evaluated_depsgraph_get(), origin, direction, distance=reach)
    return (point - origin).length if found else reach


def along(line, distance):
    for start, end in zip(line, line[1:]):
        if (end - start).length >= distance:
            return start + (end - start).normalized() * distance
        distance -= (end - start).length
    return line[-1]


def views_of(content, count):
    """Eyes and targets: from doorways into the largest rooms, and along the longest passages."""
    links = content.get("connections") or content["tunnels"]
    lines = [[z_up(point) for point in link["path"]] for link in links]
    rooms = []
    for room in sorted(content["rooms"], key=lambda room: -numpy.prod(numpy.subtract(room["max"], room["min"]))):
        middle = (z_up(room["min"]) + z_up(room["max"])) / 2
        mouths = [line[0 if link["from"] == room["id"] else -1] for link, line in zip(links, lines) if room["id"] in (link["from"], link["to"])]
        for mouth in mouths[:1]:
            way = middle - mouth
            way.z *= 0.5
            rooms.append((mouth + way * min(0.3, 0.3 * cast(mouth, way.normalized()) / way.length), mouth + way))
    lines.sort(key=lambda line: -sum((b - a).length for a, b in zip(line, line[1:])))
    passages = [(along(line, 2), along(line, 2 + LOOK_AHEAD)) for line in lines]
    views = [(passages if index % 3 == 2 and passages or not rooms else rooms).pop(0) for index in range(min(count, len(rooms + passages)))]
    if "walker" in content:
        lifts = [Vector((0, 0, max(0, EYE_HEIGHT - cast(eye, Vector((0, 0, -1)))))) for eye, _ in views]
        views = [(eye + lift, target + lift) for (eye, target), lift in zip(views, lifts)]
    return views


def add_ambient(material, strength):
    """Cycles has no even light indoors, so each surface gives off a little of its own colour."""
    nodes, links = material.node_tree.nodes, material.node_tree.links
    shader = next((node for node in nodes if node.type == "BSDF_PRINCIPLED"), None)
    output = next(node for node in nodes if node.type == "OUTPUT_MATERIAL")
    if shader:
        glow, both = nodes.new("ShaderNodeEmission"), nodes.new("ShaderNodeAddShader")
        colour = shader.inputs["Base Color"]
        glow.inputs[0].default_value, glow.inputs[1].default_value = colour.default_value, strength
        for link in colour.links:
            links.new(link.from_socket, glow.inputs[0])
        links.new(output.inputs[0].links[0].from_socket, both.inputs[0])
        links.new(glow.outputs[0], both.inputs[1])
        links.new(both.outputs[0], output.inputs[0])


def share_of_view(light, eye, target):
    """Roughly how much a light adds to what is seen."""
    way = (target - eye).normalized()
    reach = cast(eye, way)
    spots = [eye + way * reach * share for share in (0.1, 0.5, 0.9)]
    offsets = [light.matrix_world.translation - spot for spot in spots]
    return sum(light.data.energy / (9 + offset.length_squared) * (1 if cast(spot, offset.normalized()) > offset.length - 1 else 0.05)
               for spot, offset in zip(spots, offsets))


def render(level, options):
    scene = open_glb(level, options.width, options.width * 9 // 16, options.samples)
    scene.cycles.max_bounces, scene.cycles.diffuse_bounces, scene.cycles.glossy_bounces = 4, options.bounces, 1
    scene.view_settings.view_transform, scene.view_settings.look = "Filmic", "High Contrast"
    for material in bpy.data.materials:
        if material.use_nodes:
            add_ambient(material, options.ambient)
    scene.camera.data.lens = 18
    lights = [thing for thing in scene.objects if thing.type == "LIGHT"]
    for light in lights:
        light.data.shadow_soft_size = 0.02
    numbers = [[float(number) for number in view.split(",")] for view in options.at]
    views = [(z_up(view[:3]), z_up(view[3:])) for view in numbers] or views_of(
        json.loads(level.with_suffix(".json").read_text())["content"], options.views)
    for index, (eye, target) in enumerate(views):
        if options.only is None or str(index) in options.only.split(","):
            for rank, light in enumerate(sorted(lights, key=lambda light: -share_of_view(light, eye, target))):
                light.hide_render = rank >= options.lights
            photograph(scene, eye, target, f"{options.prefix}-{level.stem}-{index}.png")


options = arguments()
for level in options.levels:
    render(level, options)
