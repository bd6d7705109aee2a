// Starts the page. It runs before any toolchain, so it is plain JavaScript, checked by `tsc`.
(async () => {
  const root = document.documentElement;
  const parsed = new Promise((ready) => (document.readyState === "loading" ? addEventListener("DOMContentLoaded", ready) : ready(0)));
  // The loading screen has no digits. A typeface that came later would lay the whole page out again.
  parsed.then(() => document.fonts.load("700 1em Cinzel", "1")).catch(() => undefined);
  // The smaller build holds the home page, the rules and a local game. See src/ui/routes.rs.
  const query = new URLSearchParams(location.search);
  const small = (query.get("page") ?? "rules") === "rules" && query.get("play") !== "friend" && (query.has("game") || query.has("play") || !location.hash.includes("="));
  const program = new URL(`${root.dataset.assets}${small ? "app" : "full"}`, location.href).href;
  // On a slow line the download starts at once. On a quick one a first visit paints first: see docs/performance.md.
  const atHome = () => !location.search && !location.hash;
  if (atHome() && performance.now() < 200 && !navigator.serviceWorker?.controller) {
    await new Promise((painted) => {
      new PerformanceObserver(painted).observe({ type: "paint", buffered: true });
      // A hidden tab paints nothing.
      setTimeout(painted, 200);
    });
  }
  try {
    const module_or_path = typeof WebAssembly === "object" ? fetch(`${program}_bg.wasm`) : Promise.reject(new Error("no wasm"));
    const [{ default: start }] = await Promise.all([import(`${program}.js`), module_or_path, parsed]);
    document.getElementById("reload")?.addEventListener("click", () => location.reload());
    await start({ module_or_path });
  } catch (error) {
    await parsed;
    const unable = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
    document.getElementById("loading-words")?.replaceChildren(
      unable ? "This game needs WebAssembly, which this browser lacks or has turned off. A current Firefox, Chrome or Safari will run it." : "The game could not be loaded. Check your connection, and reload the page.",
    );
    return;
  }
  // As part of the page, since a browser may parse a linked sprite again for each new card.
  const art = fetch(`${root.dataset.assets}art.svg`).then(async (sprite) => sprite.ok && document.getElementById("sprite")?.insertAdjacentHTML("beforeend", await sprite.text()));
  if ("serving" in root.dataset || !navigator.serviceWorker) return;
  // A new release takes over only from a home page that has just been opened.
  const waiting = (await navigator.serviceWorker.getRegistration().catch(() => undefined))?.waiting;
  const arrivedHome = waiting && atHome();
  // A request in flight, or the last page still closing, can hold the new release back.
  if (arrivedHome) await Promise.allSettled([art, document.fonts.ready]).then(() => new Promise((settled) => setTimeout(settled, 500)));
  if (arrivedHome && atHome()) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
  // The first game's downloads go first.
  setTimeout(() => navigator.serviceWorker.register("sw.js").then((registration) => registration?.update()).catch(() => undefined), 3000);
})();
