"""Renders a GLB from outside, under a sun.

    blender -b --factory-startup -noaudio -P docs/images/tools/studio.py -- ship.glb --view quarter -o ship
"""
import argparse
import sys
from pathlib import Path

import bpy
from mathutils import Vector

sys.path.append(str(Path(__file__).parent))
from stage import open_glb, photograph, z_up

# The way to the eye, the point looked at, and the eye's distance. The last two are shares of the longest side.
VIEWS = {
    "quarter": ((0.75, 0.55, 0.85), (0, -0.04, 0.03), 1.62),
    "bow": ((0.65, 0.28, 0.8), (0, 0, 0.36), 0.47),
    "tower": ((0.8, 0.4, 0.75), (0, 0.04, -0.2), 0.47),
    "stern": ((0.55, 0.25, -0.9), (0, 0, -0.42), 0.56),
    "standing": ((0.6, 0.35, 0.9), (0, 0, 0), 1.9),
    "round": ((0.6, 0.45, 0.8), (0, 0, 0), 1.46),
    "above": ((0.25, 1, 0.7), (0, 0, 0.04), 1.9),
}
SKY, BACKDROP = (0.2, 0.23, 0.3, 1), (0.0056, 0.0075, 0.0116, 1)


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("-o", dest="prefix", default="view", help="pictures are PREFIX-MODEL-VIEW.png")
    parser.add_argument("--view", action="append", choices=VIEWS, required=True)
    parser.add_argument("--size", type=int, nargs=2, default=(480, 300))
    parser.add_argument("--samples", type=int, default=16)
    parser.add_argument("--without", nargs="+", default=[], help="leave out the nodes whose names start so")
    parser.add_argument("--wires", action="store_true", help="draw each edge of its quads")
    parser.add_argument("--glass", action="store_true", help="follow light through it, over a chequered floor")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])


def add_sky(scene):
    """It lights the model, but the camera sees a darker backdrop."""
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes, scene.world.cycles.sampling_method = True, "NONE"
    nodes, links = scene.world.node_tree.nodes, scene.world.node_tree.links
    mix = nodes.new("ShaderNodeMixRGB")
    mix.inputs[1].default_value, mix.inputs[2].default_value = SKY, BACKDROP
    links.new(nodes.new("ShaderNodeLightPath").outputs["Is Camera Ray"], mix.inputs[0])
    links.new(mix.outputs[0], nodes["Background"].inputs[0])


def add_floor():
    bpy.ops.mesh.primitive_plane_add(size=30)
    paint = bpy.data.materials.new("floor")
    paint.use_nodes = True
    checks = paint.node_tree.nodes.new("ShaderNodeTexChecker")
    checks.inputs["Scale"].default_value = 120
    checks.inputs[1].default_value, checks.inputs[2].default_value = (0.07, 0.07, 0.07, 1), (0.02, 0.02, 0.02, 1)
    paint.node_tree.links.new(checks.outputs[0], paint.node_tree.nodes["Principled BSDF"].inputs[0])
    bpy.context.object.data.materials.append(paint)


def add_wires(thing, side):
    bpy.context.view_layer.objects.active = thing
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.mesh.tris_convert_to_quads()
    bpy.ops.object.mode_set(mode="OBJECT")
    ink = bpy.data.materials.new("ink")
    ink.diffuse_color = (0.02, 0.1, 0.3, 1)
    thing.data.materials.append(ink)
    wires = thing.modifiers.new("wires", "WIREFRAME")
    wires.thickness, wires.use_replace, wires.use_boundary, wires.material_offset = side / 130, False, True, 1


def render(model, options):
    scene = open_glb(model, *options.size, options.samples)
    scene.cycles.max_bounces, scene.cycles.diffuse_bounces = 8 if options.glass else 1, 0
    scene.view_settings.view_transform, scene.camera.data.lens = "Standard", 45
    for thing in scene.objects:
        thing.hide_render = thing.type == "LIGHT" or thing.name.startswith(tuple(options.without))
    corners = [thing.matrix_world @ Vector(corner) for thing in scene.objects if thing.type == "MESH" for corner in thing.bound_box]
    low, high = (Vector([end(corner[axis] for corner in corners) for axis in range(3)]) for end in (min, max))
    side = max(high - low)
    add_sky(scene)
    if options.glass:
        add_floor()
    if options.wires:
        add_wires(next(thing for thing in scene.objects if thing.type == "MESH"), side)
    sun = bpy.data.objects.new("sun", bpy.data.lights.new("sun", "SUN"))
    scene.collection.objects.link(sun)
    sun.data.energy, sun.data.color = 3.2, (1, 0.95, 0.88)
    for name in options.view:
        way, point, distance = VIEWS[name]
        target = (low + high) / 2 + z_up(point) * side
        sun.rotation_euler = z_up((0.75, 0.7, 0.35 if way[2] > 0 else -0.4)).to_track_quat("Z", "Y").to_euler()
        photograph(scene, target + z_up(way).normalized() * distance * side, target, f"{options.prefix}-{model.stem}-{name}.png")


options = arguments()
for model in options.models:
    render(model, options)
