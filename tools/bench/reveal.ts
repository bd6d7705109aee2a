// The time between frames while the table plays back a round.
import type { Page } from "@playwright/test";
import { FULL_MOON_GAME, action, answer, question } from "../player.ts";
import { compare, printTable } from "./compare.ts";
import { percentile, type Rig } from "./rig.ts";

const RUNS = 2;
/** At 60 frames a second, a longer gap means that a frame was dropped. */
const SLOW_FRAME_MS = 33;

/** Runs in the page. The list that it returns grows by each frame of playback. */
function recordFrames(): number[] {
  const table = document.querySelector<HTMLElement>("[data-ask]");
  const frames: number[] = [];
  let last = performance.now();
  const onFrame = (now: number): void => {
    if (table?.dataset.ask === "wait") frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  return frames;
}

/** Lets playback run to the next question, and seldom looks, so as to cost the page little. */
async function watchPlayback(page: Page): Promise<string | null> {
  await page.waitForFunction(() => document.querySelector('[data-ask="wait"]'));
  await page.waitForFunction(() => !document.querySelector('[data-ask="wait"]'), null, {
    polling: 250,
    timeout: 120_000,
  });
  return page.getAttribute("[data-ask]", "data-ask");
}

async function firstRound({ page }: Rig): Promise<number[]> {
  await page.goto(FULL_MOON_GAME);
  let ask: string | null = await question(page);
  // Double speed has the same heavy frames, and less waiting between them.
  await page.click(action("speed"));
  const frames = await page.evaluateHandle(recordFrames);
  do {
    // Transforming cards make the heaviest frames.
    await answer(page, ask, '[data-card*=":"]');
    ask = await watchPlayback(page);
  } while (ask && ask !== "row");
  return frames.jsonValue();
}

function slowShare(frames: number[]): number {
  return (100 * frames.filter((ms) => ms > SLOW_FRAME_MS).length) / frames.length;
}

export async function reveal(): Promise<void> {
  printTable("Frames in a reveal", await compare(RUNS, firstRound), [
    ["Median, ms", (runs) => percentile(runs.flat(), 50)],
    ["95th percentile, ms", (runs) => percentile(runs.flat(), 95)],
    ["Worst, ms", (runs) => percentile(runs.flat(), 100)],
    [`Over ${SLOW_FRAME_MS} ms, %`, (runs) => slowShare(runs.flat())],
  ]);
}
