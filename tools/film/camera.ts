// Stops playback at a moment, and steps its animations a frame at a time.
import type { Page } from "@playwright/test";

export interface Moment {
  /** Brings the page to just before the moment. */
  prepare: (page: Page, playUntil: (selector: string) => Promise<void>) => Promise<unknown>;
  /** When each frame is taken, in milliseconds. Without them, one is taken once all is at rest. */
  times?: number[];
}

/** Runs in the page. A beat's timer then rings only at `nextBeat`. */
function holdBeats(): void {
  const [set, clear] = [setTimeout, clearTimeout];
  const held = new Map<number, () => void>();
  let lastId = 1_000_000;
  Object.assign(window, {
    setTimeout(run: () => void, delay: number) {
      // The shield against a second tap lasts 400 ms, and a database has 5,000 to answer.
      if (!(delay > 100 && delay < 5000) || delay === 400) return set(run, delay);
      held.set(++lastId, run);
      return lastId;
    },
    clearTimeout(id: number) {
      if (!held.delete(id)) clear(id);
    },
    nextBeat() {
      for (const [id, run] of [...held]) if (held.delete(id)) run();
    },
  });
}

/** Runs in the page. It ends with the moment's animations paused. */
async function playUntil(selector: string): Promise<void> {
  for (let beats = 0; !document.querySelector(selector); beats++) {
    if (beats > 300) throw new Error(`Playback never came to ${selector}.`);
    for (const animation of document.getAnimations()) animation.finish();
    (Reflect.get(window, "nextBeat") as () => void)();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }
  for (const animation of document.getAnimations()) animation.pause();
}

/** Runs in the page. */
function seek(time: number): void {
  const kept = Reflect.get(window, "filmed") as Animation[] | undefined;
  const filmed = kept ?? document.getAnimations();
  Object.assign(window, { filmed });
  for (const animation of filmed) {
    animation.pause();
    animation.currentTime = time;
  }
}

export async function shoot(page: Page, moment: Moment): Promise<Buffer[]> {
  // tsx wraps named functions in a helper that the page lacks.
  await page.addInitScript("window.__name = (it) => it");
  await page.addInitScript(holdBeats);
  await moment.prepare(page, (selector) => page.evaluate(playUntil, selector));
  await page.mouse.move(0, 0);
  await page.waitForSelector("#sprite svg", { state: "attached" });
  const frames: Buffer[] = [];
  for (const time of moment.times ?? [60_000]) {
    await page.evaluate(seek, time);
    frames.push(await page.screenshot());
  }
  return frames;
}
