"""Keeps one pcg running, and asks it for the floors of a run. Run it with pcg on the PATH, or with PCG set to the launcher."""
import json, os, shutil, subprocess

PCG = shutil.which(os.environ.get("PCG", "pcg"))

with subprocess.Popen([PCG, "stream"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as pcg:

    def ask(request):
        print(json.dumps(request), file=pcg.stdin, flush=True)
        answer = json.loads(pcg.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    for floor in range(3):
        export = ask({"generator": "dungeon", "seed": "my run", "nth": floor, "params": {"rooms": 6 + 2 * floor}})
        print("floor", floor, "has", len(export["content"]["rooms"]), "rooms")
