// Finds when a change to the DOM reaches the screen.
import type { Page } from "@playwright/test";

const PATIENCE_MS = 60_000;

/** It has happened once `count` elements match `selector`, and no card is a placeholder. */
export interface Outcome {
  selector: string;
  count: number;
}

/** On the page's clock, which starts at `origin`. */
export interface Times {
  origin: number;
  clicked: number;
  painted: number;
}

/**
 * Runs in the page. With the outcome it adds a speck of text, which is painted in the same frame.
 * Element Timing then says when that frame was presented.
 */
export function watchFor({ selector, count }: Outcome): void {
  // The baseline draws `.blank` cards first, and their faces over the next frames.
  const hasHappened = (): boolean =>
    document.querySelectorAll(selector).length >= count && !document.querySelector(".blank");
  if (hasHappened()) throw new Error(`${selector} is there already.`);

  let clicked = NaN;
  addEventListener("pointerup", (event) => (clicked = event.timeStamp), {
    capture: true,
    once: true,
  });

  const speck = document.createElement("div");
  speck.textContent = ".";
  speck.style.cssText = "position: fixed; top: 0; left: 0; font: 8px monospace";
  speck.setAttribute("elementtiming", "outcome");
  const changes = new MutationObserver(() => {
    if (!hasHappened()) return;
    changes.disconnect();
    document.body.append(speck);
  });
  changes.observe(document, { subtree: true, childList: true, attributes: true });

  const times = new Promise<Times>((report) => {
    const paints = new PerformanceObserver((list) => {
      const painted = list.getEntries()[0]?.startTime ?? NaN;
      paints.disconnect();
      speck.remove();
      report({ origin: performance.timeOrigin, clicked, painted });
    });
    paints.observe({ type: "element" });
  });
  Object.assign(window, { times });
}

/** Waits for the outcome that `watchFor` was given. */
export function whenPainted(page: Page): Promise<Times> {
  return page.evaluate((patience) => {
    const timeout = new Promise<never>((_, fail) => {
      setTimeout(() => fail(new Error("The outcome was never painted.")), patience);
    });
    return Promise.race([Reflect.get(window, "times") as Promise<Times>, timeout]);
  }, PATIENCE_MS);
}
