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

export const test = base.extend<{
  broker: { url: string; start: () => Promise<void>; stop: () => Promise<void> };
}>({
  // eslint-disable-next-line no-empty-pattern
  broker: async ({}, use) => {
    const program = onPath("mosquitto");
    base.skip(!program, "Mosquitto is not installed");
    const [plain, port, folder] = [
      await freePort(),
      await freePort(),
      mkdtempSync(join(tmpdir(), "dvn-")),
    ];
    writeFileSync(
      join(folder, "conf"),
      `allow_anonymous true\nlistener ${plain} 127.0.0.1\nlistener ${port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n`,
    );
    let running: ChildProcess | undefined;
    const accepts = () =>
      new Promise((answer) => {
        const socket = connect(port, "127.0.0.1", () => answer(!!socket.destroy())).on(
          "error",
          () => answer(false),
        );
      });
    const start = async () => {
      running = spawn(program!, ["-c", join(folder, "conf")], { stdio: "ignore" });
      await expect.poll(accepts).toBe(true);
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
