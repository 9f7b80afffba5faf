// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven by WebDriver.

import { expect } from "@playwright/test";
import { freePort, Program } from "./processes.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const ENGINES = {
  Firefox: (port) => ({
    command: ["geckodriver", `--port=${port}`],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: { "intl.accept_languages": "en" },
      },
      // Firefox never proxies loopback, and nothing listens here, so none of its own requests leave the machine.
      proxy: { proxyType: "manual", httpProxy: "127.0.0.1:1", sslProxy: "127.0.0.1:1" },
    },
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: { "webkitgtk:browserOptions": { binary: process.env.MINIBROWSER, args: ["--automation"] } },
  }),
};

export class WebDriver {
  async start(engine, home) {
    const port = await freePort();
    const { command, capabilities } = ENGINES[engine](port);
    const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
    this.program = new Program(command[0], command.slice(1), { env, detached: true });
    this.url = `http://127.0.0.1:${port}`;
    await expect(() => this.call("GET", "/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 30_000 } };
    const { sessionId } = await this.call("POST", "/session", { capabilities: { alwaysMatch } });
    this.url += `/session/${sessionId}`;
  }

  async call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.url + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goto(url) {
    return this.call("POST", "/url", { url });
  }

  /** Waits for the element, and returns its path. */
  async find(selector) {
    return `/element/${(await this.call("POST", "/element", { using: "css selector", value: selector }))[ELEMENT]}`;
  }

  /** The page may draw the element again between finding it and clicking it. */
  async click(selector) {
    await expect(async () => await this.call("POST", `${await this.find(selector)}/click`, {})).toPass();
  }

  async type(selector, text) {
    await this.call("POST", `${await this.find(selector)}/value`, { text });
  }

  async text(selector) {
    return this.call("GET", `${await this.find(selector)}/text`);
  }

  /** Stops the whole process group, since xvfb-run passes no signal on. */
  async stop() {
    await this.call("DELETE", "").catch(() => {});
    process.kill(-this.program.child.pid);
    await this.program.ended;
  }
}
