"""What the Blender scripts share: opening a GLB for Cycles, and taking a picture of it."""
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's importer still uses it.


def z_up(point):
    return Vector((point[0], -point[2], point[1]))


def open_glb(file, width, height, samples):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(file), convert_lighting_mode="COMPAT")
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.use_persistent_data = True
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.cycles.samples, scene.cycles.use_denoising, scene.cycles.filter_width = samples, False, 1.2
    scene.cycles.sample_clamp_indirect = 2
    for material in bpy.data.materials:
        material.cycles.sample_as_light = False
    scene.camera = bpy.data.objects.new("eye", bpy.data.cameras.new("eye"))
    scene.collection.objects.link(scene.camera)
    scene.camera.data.clip_end = 9000
    return scene


def photograph(scene, eye, target, file):
    scene.camera.location = eye
    scene.camera.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()
    scene.render.filepath = str(Path(file).resolve())
    bpy.ops.render.render(write_still=True)
