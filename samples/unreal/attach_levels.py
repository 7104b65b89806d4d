"""Makes the meshes NAME_LOD1, NAME_LOD2... that `pcg --target unreal` writes the levels of detail of the mesh NAME.

Select the imported static meshes in the Content Browser, and run this with Tools > Execute Python Script.
"""
import unreal

editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
selected = unreal.EditorUtilityLibrary.get_selected_assets()
meshes = {asset.get_name(): asset for asset in selected if isinstance(asset, unreal.StaticMesh)}
for name, mesh in meshes.items():
    level = 1
    while f"{name}_LOD{level}" in meshes:
        editor.set_lod_from_static_mesh(mesh, level, meshes[f"{name}_LOD{level}"], 0, True)
        level += 1
