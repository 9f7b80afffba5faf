import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const BINARY = process.env.INGSTR_BINARY ?? join(ROOT, "target/debug/ingstr");
export const PAGE_DIR = process.env.INGSTR_PAGE_DIR ?? join(ROOT, "target/dev-page");
/** It has the page inside it. */
export const RELEASE_BINARY = join(ROOT, "target/release/ingstr");

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class Program {
  output = "";

  constructor(command, args, options) {
    this.child = spawn(command, args, options);
    this.ended = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
        this.child.emit("output");
      });
    }
  }

  async waitFor(pattern) {
    while (!pattern.test(this.output)) {
      const ended = await Promise.race([once(this.child, "output").then(() => false), this.ended.then(() => true)]);
      if (ended && !pattern.test(this.output)) throw new Error(`it ended without ${pattern}:\n${this.output}`);
    }
    return this.output.match(pattern);
  }

  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    await this.ended;
  }
}

/** A server with a folder of its own. Started again, it keeps its port. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "ingstr-"));
  port = 0;

  /** With no `pageDir`, it serves the page that is inside it. */
  constructor({ binary, pageDir }) {
    this.binary = binary;
    this.pageDir = pageDir;
  }

  async start(flags = [], env = {}) {
    await this.program?.stop();
    const wordnet = process.env.INGSTR_WORDNET ? { INGSTR_WORDNET: process.env.INGSTR_WORDNET } : {};
    const page = this.pageDir ? ["--page-dir", this.pageDir] : [];
const args = ["serve", "--listen", `127.0.0.1:${this.port}`, ...page, ...flags];
    this.program = new Program(this.binary, args, { cwd: this.home, env: { HOME: this.home, ...wordnet, ...env } });
    [, this.url] = await this.program.waitFor(/ready at (\S+)\/\n.*\n/);
    this.port = new URL(this.url).port;
  }

  /** Returns the invite link. */
  async create(request) {
    const response = await fetch(`${this.url}/api/rooms`, { method: "POST", body: JSON.stringify(request) });
    return `${this.url}/r/${(await response.json()).room}`;
  }

  async snapshot(invite) {
    return (await fetch(`${this.url}/api/rooms/${invite.split("/").pop()}`)).json();
  }

  async remove() {
    await this.program?.stop();
    rmSync(this.home, { recursive: true });
  }
}
