"""Asks pcg for one level at a time. Run it with pcg on the PATH, or with PCG set to the launcher."""
import io, json, os, shutil, subprocess, zipfile

PCG = shutil.which(os.environ.get("PCG", "pcg"))


def pcg(recipe, *flags):
    command = [PCG, recipe["generator"], "--recipe", "-", *flags]
    return subprocess.run(command, input=json.dumps(recipe).encode(), stdout=subprocess.PIPE, check=True).stdout


recipe = {"generator": "tunnels", "seed": "deep core", "params": {"rooms": 6}}
level = json.loads(pcg(recipe))["content"]
model = pcg(recipe, "--format", "glb")
print(len(level["rooms"]), "rooms, and a GLB of", len(model), "bytes")

archive = zipfile.ZipFile(io.BytesIO(pcg(recipe, "--format", "obj", "--zip")))
print(archive.namelist())
