// Takes the README's screenshots, the link preview and the app's icons from the built site.
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "./chromium.ts";
import { host } from "./host.ts";
import { answer, draft, question } from "./player.ts";

const [site, browser] = await Promise.all([host(), chromium.launch(launchOptions)]);

async function picture(
  path: string,
  width: number,
  height: number,
  prepare: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height }, baseURL: site.url });
  await prepare(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  await page.screenshot({ path, quality: path.endsWith(".jpg") ? 80 : undefined });
  await page.close();
}

const icon = readFileSync("static/icon.svg", "utf8").replace(
  "<svg",
  '<svg style="position:fixed;inset:0"',
);
for (const size of [192, 512])
  await picture(`static/icon-${size}.png`, size, size, (page) => page.setContent(icon));

await picture("static/preview.jpg", 1200, 630, async (page) => {
  await page.goto("./");
  await page.addStyleTag({ content: ".front { display: none }" });
  await page.waitForSelector(".showcase .card");
});

await picture("docs/table.jpg", 1280, 800, async (page) => {
  await page.goto("./?play=computer&rules=classic&side=day&seed=7");
  await answer(page, await question(page));
  await page.waitForSelector('[data-beat="verdict"] .lane.active:nth-child(3)');
});

await picture("docs/draft.jpg", 1280, 800, async (page) => {
  await page.goto("./?page=draft");
  await page.click('[data-action="start-draft"]');
  await draft(page, 4);
});

await browser.close();
site.close();
