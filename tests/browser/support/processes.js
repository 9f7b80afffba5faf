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
    const clock = this.clockAhead === undefined ? [] : ["--test-clock", this.clockAhead];
    const args = ["serve", "--listen", `127.0.0.1:${this.port}`, ...page, ...clock, ...flags];
    this.program = new Program(this.binary, args, { cwd: this.home, env: { HOME: this.home, ...wordnet, ...env } });
    [, this.url] = await this.program.waitFor(/ready at (\S+)\/\n.*\n/);
    this.port = new URL(this.url).port;
  }

  /** Starts it with a clock that `skip` can move. */
  async startWithClock(flags) {
    this.clockAhead = 0;
    await this.start(flags);
  }

  /** Moves the server's clock on. Whatever falls due happens a moment later. */
  async skip(milliseconds) {
    this.clockAhead += milliseconds;
    this.program.child.stdin.write(`skip ${milliseconds}\n`);
    await this.program.waitFor(new RegExp(`clock ahead by ${this.clockAhead}\n`));
  }

  /** Gets a route's answer, or posts `body` to it. A refusal is thrown. */
  async api(path, { body, token } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  /** Returns the invite link. */
  async create(request) {
    const { room } = await this.api("rooms", { body: request });
    return `${this.url}/r/${room}`;
  }

  snapshot(invite) {
    return this.api(`rooms/${invite.split("/").pop()}`);
  }

  async remove() {
    await this.program?.stop();
    rmSync(this.home, { recursive: true });
  }
}
