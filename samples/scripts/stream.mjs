// Keeps one pcg running, and asks it for ships as GLB files. Run it with pcg on the PATH, or with PCG set to the launcher.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

// Only a shell can start pcg.cmd.
const options = { stdio: ["pipe", "pipe", "inherit"], shell: process.platform === "win32" };
const pcg = spawn(process.env.PCG ?? "pcg", ["stream"], options);
const answers = createInterface({ input: pcg.stdout })[Symbol.asyncIterator]();

async function ask(request) {
  pcg.stdin.write(JSON.stringify(request) + "\n");
  const answer = JSON.parse((await answers.next()).value);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

for (const seed of ["Heron", "Kestrel"]) {
  const { files } = await ask({ generator: "ship", seed, preset: "fighter", files: ["{seed}.glb"] });
  for (const file of files) {
    writeFileSync(file.name, Buffer.from(file.base64, "base64"));
    console.log("wrote", file.name);
  }
}
pcg.stdin.end();
