// A real Mosquitto on loopback, which keeps nothing when it restarts.
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath } from "../../tools/chromium.ts";
import { listen } from "../../tools/host.ts";
import { expect, test as base } from "./fixtures.ts";

export async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  await new Promise((closed) => server.close(closed));
  return Number(port);
}

export function accepts(port: number): Promise<boolean> {
  return new Promise((answer) => {
    const socket = connect(port, "127.0.0.1");
    socket.on("error", () => answer(false));
    socket.on("connect", () => {
      socket.destroy();
      answer(true);
    });
  });
}

export const test = base.extend<{
  broker: { url: string; start: () => Promise<void>; stop: () => Promise<void> };
}>({
  // eslint-disable-next-line no-empty-pattern
  broker: async ({}, use) => {
    const program = onPath("mosquitto");
    base.skip(!program, "Mosquitto is not installed");
    const port = await freePort();
    const folder = mkdtempSync(join(tmpdir(), "dvn-"));
    const settings = [
      "allow_anonymous true",
      // Mosquitto does not start with a WebSocket listener alone.
      `listener ${await freePort()} 127.0.0.1`,
      `listener ${port} 127.0.0.1`,
      "protocol websockets",
      "socket_domain ipv4",
    ];
    writeFileSync(join(folder, "conf"), `${settings.join("\n")}\n`);
    let running: ChildProcess | undefined;
    const start = async () => {
      running = spawn(program!, ["-c", join(folder, "conf")], { stdio: "ignore" });
      await expect.poll(() => accepts(port)).toBe(true);
    };
    const stop = async () => {
      if (running?.kill("SIGKILL")) await once(running, "exit");
    };
    await start();
    await use({ url: `ws://127.0.0.1:${port}`, start, stop });
    await stop();
    rmSync(folder, { recursive: true });
  },
});
