// A slow line in front of a site. It is outside the browser, so the worker's files share it too.
import { createServer, get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../host.ts";

/** 1.6 Mbit/s. */
const BYTES_PER_MS = 200;
const LATENCY_MS = 150;
const CHUNK_BYTES = 4000;

export interface Line {
  url: string;
  /** When each file was asked for, as `Date.now()` has it, and its gzipped size. */
  files: { askedAt: number; bytes: number }[];
  close: () => void;
}

export async function slowLine(site: string): Promise<Line> {
  const files: Line["files"] = [];
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const askedAt = Date.now();
    const reply = await new Promise<IncomingMessage>((replied) => {
      get(site, { path: request.url }, replied);
    });
    const body = await buffer(reply);
    files.push({ askedAt, bytes: body.length });

    const readyAt = askedAt + LATENCY_MS;
    await sleep(Math.max(0, readyAt - Date.now()));
    response.writeHead(reply.statusCode ?? 500, reply.headers);
    for (let sent = 0; sent < body.length && !response.destroyed; sent += CHUNK_BYTES) {
      const chunk = body.subarray(sent, sent + CHUNK_BYTES);
      freeAt = Math.max(freeAt, readyAt) + chunk.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - Date.now()));
      response.write(chunk);
    }
    response.end();
  });
  const url = (await listen(server)) + new URL(site).pathname;
  return { url, files, close: () => server.close().closeAllConnections() };
}
