// ./dev film [MOMENT...] [WIDTHxHEIGHT...]: saves a strip of frames of each moment in target/film.
import { mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.ts";
import { shoot } from "./film/camera.ts";
import { MOMENTS } from "./film/moments.ts";
import { host } from "./host.ts";

const FOLDER = "target/film";
const isSize = (word: string): boolean => /^\d+x\d+$/.test(word);
const words = process.argv.slice(2);
const sizes = words.some(isSize) ? words.filter(isSize) : ["390x664", "390x844", "1280x800"];
const named = words.filter((word) => !isSize(word));

const unknown = named.find((name) => !MOMENTS.has(name));
if (unknown) {
  console.error(`There is no moment "${unknown}". There are: ${[...MOMENTS.keys()].join(", ")}.`);
  process.exit(2);
}

const [site, browser] = await Promise.all([host(), chromium.launch(launchOptions)]);
mkdirSync(FOLDER, { recursive: true });
for (const [name, moment] of MOMENTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  for (const size of sizes) {
    const [width = 0, height = 0] = size.split("x").map(Number);
    const viewport = { width, height };
    const page = await browser.newPage({ viewport, baseURL: site.url, serviceWorkers: "block" });
    const frames = await shoot(page, moment);
    await page.close();

    const across = Math.min(frames.length, width > height ? 3 : 6);
    const strip = await browser.newPage({ viewport: { width: across * (width + 6), height } });
    const images = frames.map(
      (frame) => `<img src="data:image/png;base64,${frame.toString("base64")}">`,
    );
    await strip.setContent(
      `<body style="margin:0;display:flex;flex-wrap:wrap;gap:6px">${images.join("")}`,
    );
    const path = `${FOLDER}/${name}-${size}.png`;
    await strip.screenshot({ path, fullPage: true });
    await strip.close();
    console.log(path);
  }
}
await browser.close();
site.close();
