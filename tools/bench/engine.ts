// The search, natively and in wasm, and the readers.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { question } from "../player.ts";
import { percentile, playGames, withPage } from "./rig.ts";

const DVN = "target/release/dvn";

export async function search(): Promise<void> {
  console.log(execFileSync(DVN, ["bench"], { encoding: "utf8" }).trim().replace(/^/gm, "Native, "));
  for (const [variant, rules] of ["classic", "full-moon"].entries()) {
    await withPage(async ({ page }) => {
      const times: number[] = [];
      await page.exposeFunction("report", (ms: number) => times.push(ms));
      await page.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (this: Worker, message: unknown) {
          const start = performance.now();
          this.addEventListener(
            "message",
            () =>
              (Reflect.get(window, "report") as (ms: number) => void)(performance.now() - start),
            { once: true },
          );
          post.call(this, message);
        };
      });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(`./?play=computer&level=expert&rules=${rules}`);
      await question(page);
      await playGames(page, 25);
      const thinking = `Expert's ${times.length} moves: median ${percentile(times, 50)} ms, p99 ${percentile(times, 99)} ms`;
      const seconds = await page.evaluate(async (variant) => {
        const worker = new Worker(`${document.documentElement.dataset.assets}worker_loader.js`);
        const reply = () => new Promise((heard) => (worker.onmessage = heard));
        await reply();
        const start = performance.now();
        // The Playouts job of src/job.rs, for 2^20 playouts.
        worker.postMessage([10, new Uint8Array([variant, 0x80, 0x80, 0x40])]);
        await reply();
        return (performance.now() - start) / 1000;
      }, variant);
      console.log(
        `Wasm, ${rules}: ${Math.round(2 ** 20 / seconds)} playouts a second; ${thinking}`,
      );
    });
  }
}

export async function readers(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "dvn-"));
  const card = (at: number) => ({
    uuid: `id${at}`,
    name: `Card Number ${at}`,
    layout: "normal",
    colors: ["WUBRG"[at % 5]],
    type: "Creature — Human",
    text: "Words. ".repeat(200),
  });
  for (const size of [5000, 50_000]) {
    const [set, list] = [join(folder, "set.json"), join(folder, "list.txt")];
    const cards = Array.from({ length: size }, (_, at) => card(at));
    writeFileSync(set, JSON.stringify({ data: { code: "BIG", name: "Big", cards } }));
    writeFileSync(list, cards.map(({ name }) => `2 ${name} (BIG) 1`).join("\n"));
    const command = [DVN, "list", list, "--set", set];
    const [program = "", ...words] =
      existsSync("/usr/bin/time") && process.platform === "linux"
        ? ["/usr/bin/time", "-f", "%M KB", ...command]
        : command;
    const runs = Array.from({ length: 5 }, () => {
      const start = performance.now();
      const { stderr } = spawnSync(program, words, {
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
      });
      return { ms: performance.now() - start, memory: stderr.trim() };
    });
    console.log(
      `A set and a list of ${size} cards: ${percentile(
        runs.map((run) => run.ms),
        50,
      )} ms, ${runs[0]?.memory ?? ""}`,
    );
  }
  rmSync(folder, { recursive: true });

  if (!process.env.DVN_TEST_DATA) return console.log("Skipped MID.json: DVN_TEST_DATA is not set");
  await withPage(async ({ page }) => {
    await page.goto("./", { waitUntil: "networkidle" });
    await page.evaluate(() => {
      addEventListener("change", () => performance.mark("picked"), true);
      new MutationObserver(
        () => document.querySelector(".done") && performance.mark("ready"),
      ).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.setInputFiles(
      "input[type=file]",
      join(process.env.DVN_TEST_DATA ?? "", "sets/MID.json"),
    );
    await page.waitForSelector(".done");
    console.log(
      `MID.json, picked to ready: ${Math.round(await page.evaluate(() => performance.measure("read", "picked", "ready").duration))} ms`,
    );
  });
}
