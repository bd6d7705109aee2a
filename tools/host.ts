// A plain static host for dist/, under a sub-path, as the tests and benchmarks use it.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/some/sub-path/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

export interface Host {
  url: string;
  /** The folder being served. Changing it is a new release. */
  root: string;
  close: () => void;
}

export async function listen(server: Server): Promise<string> {
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  return `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
}

export async function host(root = process.env.DVN_DIST ?? "dist"): Promise<Host> {
  const packed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://host").pathname);
    const file = join(site.root, path.slice(BASE.length) || "index.html");
    if (!path.startsWith(BASE) || !existsSync(file) || !statSync(file).isFile()) {
      response.writeHead(404).end();
      return;
    }
    const body = packed.get(file) ?? gzipSync(readFileSync(file));
    packed.set(file, body);
    response
      .writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "text/plain",
        "content-encoding": "gzip",
      })
      .end(body);
  });
  const site: Host = {
    url: (await listen(server)) + BASE,
    root,
    close: () => {
      server.close().closeAllConnections();
    },
  };
  return site;
}
