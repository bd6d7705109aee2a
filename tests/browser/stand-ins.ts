// Local stand-ins for MTGJSON and Scryfall, which keep the limits that the services document.
import { execFileSync } from "node:child_process";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/chromium.ts";

const card = (uuid: string, name: string, colour: string) => ({
  uuid,
  name,
  colors: [colour],
  layout: "normal",
  type: "Creature",
  rarity: "common",
  identifiers: { scryfallId: `${uuid.padStart(8, "0")}-0000-0000-0000-000000000000` },
});

export const MARKUP = '<img src=x onerror="alert(1)"> & Co';
const lender = Array.from({ length: 40 }, (_, at) =>
  card(`a${at}`, at ? `Invented ${at}` : MARKUP, "WUBRG"[at % 5]),
);
export const SETS: Record<string, object> = {
  CON_: { code: "CON", name: "First Invention", cards: lender },
  TWO: {
    code: "TWO",
    name: "Second Invention",
    cards: [card("b1", "Own Card", "R")],
    booster: {
      play: {
        sourceSetCodes: ["CON", "TWO"],
        boosters: [{ weight: 1, contents: { all: 12 } }],
        sheets: {
          all: {
            cards: Object.fromEntries([...lender.map((it) => it.uuid), "b1"].map((id) => [id, 1])),
          },
        },
      },
    },
  },
};

export type Fault = "none" | "404" | "429" | "cut" | "cors";

/** Starts the stand-ins, and a browser in which the services' names lead to them. */
export async function standIns() {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=stand-in".split(
      " ",
    ),
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const state = { fault: "none" as Fault, requests: [] as string[], breaches: [] as string[] };
  let lastCall = 0;
  const server = createServer({ key: pem, cert: pem }, async (request, response) => {
    const url = new URL(request.url!, `https://${request.headers.host}`);
    const headers =
      state.fault === "cors"
        ? {}
        : { "access-control-allow-origin": "*", "access-control-allow-headers": "content-type" };
    const send = (status: number, body: object = {}) =>
      response.writeHead(status, headers).end(JSON.stringify(body));
    if (request.method === "OPTIONS") return send(200);
    state.requests.push(url.href);
    if (url.hostname === "api.scryfall.com") {
      if (Date.now() - lastCall < 500) state.breaches.push("more than two requests a second");
      lastCall = Date.now();
    }
    if (state.fault === "404" || state.fault === "429") return send(Number(state.fault));
    if (state.fault === "cut")
      return response
        .writeHead(200, { ...headers, "content-length": 9999 })
        .write('{"data":', () => setTimeout(() => response.destroy(), 100));

    const file = /\/api\/v5\/(\w+)\.json/.exec(url.pathname)?.[1];
    const found = (name: string) => ({
      name,
      layout: "normal",
      colors: ["G"],
      type_line: "Creature",
    });
    if (file === "SetList")
      return send(200, {
        data: [
          { code: "CON", name: "First Invention" },
          { code: "TWO", name: "Second Invention" },
        ],
      });
    if (file && SETS[file]) return send(200, { data: SETS[file] });
    if (url.pathname === "/cards/collection") {
      const { identifiers } = JSON.parse(Buffer.concat(await request.toArray()).toString()) as {
        identifiers: { name: string }[];
      };
      if (identifiers.length > 75) state.breaches.push("more than 75 identifiers");
      const known = ({ name }: { name: string }) => name.startsWith("Online");
      return send(200, {
        data: identifiers.filter(known).map(({ name }) => found(name)),
        not_found: identifiers.filter((it) => !known(it)),
      });
    }
    if (url.pathname === "/cards/search" && url.searchParams.get("q")?.includes("Moon Side")) {
      const twoFaced = {
        name: "Sun Side // Moon Side",
        layout: "transform",
        card_faces: [found("Sun Side"), found("Moon Side")],
      };
      return send(
        200,
        url.searchParams.has("page")
          ? { data: [twoFaced], has_more: false }
          : { data: [found("Another")], has_more: true, next_page: `${url.href}&page=2` },
      );
    }
    return send(404);
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const to = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const rules = `--host-resolver-rules=MAP mtgjson.com ${to}, MAP *.scryfall.com ${to}, MAP *.scryfall.io ${to}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const browser = await chromium.launch({
    ...launchOptions,
    args: ["--disable-quic", "--no-proxy-server", rules],
  });
  const close = async () => {
    await browser.close();
    server.close().closeAllConnections();
  };
  return { state, browser, close };
}
