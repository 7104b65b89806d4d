// node render.js FILE.glb... draws each file with three.js in headless Chromium, and saves FILE.three.png beside it.
// It fails if the page reports an error or a warning, or draws nothing. CHROMIUM names the browser's program.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const files = process.argv.slice(2);
const folder = fileURLToPath(new URL(".", import.meta.url));

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => fail(error.message));
  page.on("console", (line) => (line.type() === "error" || line.text().startsWith("THREE.")) && fail(line.text()));
  // Every request is answered from disk, so no port is opened.
  await page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill({ path: path.startsWith("/model/") ? files[Number(path.split("/")[2])] : join(folder, path) });
  });
  // Drawing in software can take long on a busy machine.
  await page.goto("http://localhost/index.html", { timeout: 300_000 });
  for (const [index, file] of files.entries()) {
    const { calls, triangles, png } = await page.evaluate((url) => window.draw(url), `/model/${index}`);
    writeFileSync(file.replace(/(\.glb)?$/i, ".three.png"), png, "base64");
    (triangles ? console.log : fail)(`${file}: ${triangles} triangles in ${calls} draw calls`);
  }
} finally {
  await browser.close();
}
