// The page's download, start, responsiveness and memory.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../chromium.ts";
import { host } from "../host.ts";
import { action, question } from "../player.ts";
import { GAME, cpuIndex, percentile, playGames, slowCpu, withPage, type Rig } from "./rig.ts";

async function coldLoad(
  rig: Rig,
  address: string,
  ready: string,
): Promise<{ ms: number; kb: number; wasm: number; cpu: number }> {
  const { page, cdp } = rig;
  const [urls, bytes] = [new Map<string, string>(), { all: 0, wasm: 0 }];
  cdp.on("Network.responseReceived", ({ requestId, response }) =>
    urls.set(requestId, response.url),
  );
  cdp.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    // What a data URL holds has been counted with the page.
    if (urls.get(requestId)?.startsWith("data:")) return;
    bytes.all += encodedDataLength;
    bytes.wasm += urls.get(requestId)?.endsWith(".wasm") ? encodedDataLength : 0;
  });
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await slowCpu(rig);
  await page.addInitScript((ready) => {
    new MutationObserver(() => {
      document.querySelector<HTMLElement>('[data-action="skip"]')?.click();
      if (document.querySelector(ready) && !document.querySelector(".blank"))
        document.documentElement.dataset.readyAt ??= String(performance.now());
    }).observe(document, { subtree: true, childList: true });
  }, ready);
  await page.goto(address, { waitUntil: "networkidle" });
  return {
    ms: Number(await page.getAttribute("[data-ready-at]", "data-ready-at")),
    kb: bytes.all / 1000,
    wasm: bytes.wasm / 1000,
    cpu: await cpuIndex(rig),
  };
}

export async function load(): Promise<void> {
  const cases = [
    ["Empty Yew page", "./", action("play"), "target/empty-page"],
    ["Home page, to the Play button", "./", action("play"), undefined],
    ["Game link, to the first hand (opening skipped)", GAME, '[data-ask="row"]', undefined],
  ] as const;
  for (const [name, address, ready, root] of cases) {
    const runs = [];
    for (let run = 0; run < 5; run++)
      runs.push(await withPage((rig) => coldLoad(rig, address, ready), root));
    const [ms, kb, wasm] = [
      runs.map((it) => it.ms),
      runs.map((it) => it.kb),
      runs.map((it) => it.wasm),
    ].map((values) => percentile(values, 50));
    console.log(
      `${name}: ${ms} ms, ${kb} KB of which wasm ${wasm} KB\n  each run, at its CPU index: ${runs.map((it) => `${Math.round(it.ms)} ms at ${it.cpu}`).join(", ")}`,
    );
  }
}

export async function audit(): Promise<void> {
  const port = 9339;
  const [site, browser] = await Promise.all([
    host(),
    chromium.launch({
      ...launchOptions,
      args: [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`],
    }),
  ]);
  const reports = [];
  for (let run = 0; run < 5; run++) reports.push((await lighthouse(site.url, { port }))?.lhr);
  const speeds = reports.map((it) => Math.round(100 * (it?.categories.performance?.score ?? 0)));
  const report = reports[speeds.indexOf(percentile(speeds, 50))];
  const scores = Object.values(report?.categories ?? {}).map(
    ({ title, score }) => `${title} ${Math.round(100 * (score ?? 0))}`,
  );
  const faults = Object.values(report?.audits ?? {}).filter(
    ({ score }) => score !== null && score < 0.9,
  );
  console.log(
    `Lighthouse, the median of ${speeds.join(", ")}: ${scores.join(", ")}; CPU index ${String(report?.environment.benchmarkIndex)}\n  under 90: ${faults.map(({ id, displayValue }) => `${id} ${displayValue ?? ""}`).join("; ")}`,
  );
  await browser.close();
  site.close();
}

export async function memory(): Promise<void> {
  await withPage(async ({ page, cdp }) => {
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = async (...source) => {
        const made = await instantiate(...source);
        Object.assign(window, { wasmMemory: made.instance.exports.memory });
        return made;
      };
    });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(GAME);
    await question(page);
    let played = 0;
    for (const games of [20, 80, 100]) {
      await playGames(page, games);
      await question(page);
      await cdp.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes, jsEventListeners }] = await Promise.all([
        cdp.send("Runtime.getHeapUsage"),
        cdp.send("Memory.getDOMCounters"),
      ]);
      const wasm = await page.evaluate(
        () => (Reflect.get(window, "wasmMemory") as WebAssembly.Memory).buffer.byteLength,
      );
      console.log(
        `After ${(played += games)} games: JS heap ${usedSize >> 10} KB, wasm ${wasm >> 10} KB, ${nodes} nodes, ${jsEventListeners} listeners`,
      );
    }
  });
}
