// Browsers and networks as they are, and not as a developer's is.

import { createServer, request } from "node:http";
import { button, chosenIn, expect, join, status, test, type } from "./support/fixtures.js";

const echoStage = { game: "interplayer", options: { stage: "echo" } };

test("with storage blocked, quick match still seats both players", async ({ server, visitor }) => {
  const pages = [await visitor(), await visitor()];
  for (const page of pages) {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
      }
    });
    await page.goto(`${server.url}/g/ingstr/match`);
  }
  for (const page of pages) await expect(button(page, "Resign")).toBeVisible();
});

test("a translator gets the rules, and nothing that changes", async ({ duel }) => {
  const { ada, bo } = await duel({ game: "chain" });
  await button(ada, "How to play").click();
  await expect(ada.locator(".guide")).toBeVisible();
  // As Chrome's does it.
  await ada.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.parentElement.translate)) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
  });
  await expect(ada.locator(".guide")).toContainText("«");
  await expect(ada.locator(".guide .example").first()).not.toContainText("«");
  await ada.keyboard.press("Escape");
  await type(ada, "Your word", "apple");
  await expect(status(ada)).toHaveText("Bo’s turn");
  await type(bo, "Your word", "echo");
  await expect(ada.locator(".countdown")).toContainText("2");
});

test("a browser without JavaScript or WebAssembly is told so", async ({ server, browser, visitor }) => {
  const reader = await visitor({ javaScriptEnabled: false });
  await reader.goto(server.url);
  await expect(reader.locator("noscript p").first()).toBeVisible();

  // Not a visitor, since the page's loader throws.
  const page = await browser.newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await page.close();
});

test("a proxy that drops the Upgrade header is named on the page and in the log", async ({ server, visitor }) => {
  const proxy = createServer((incoming, outgoing) => {
    const { upgrade: _, connection: __, ...headers } = incoming.headers;
    const forward = request(new URL(incoming.url, server.url), { method: incoming.method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forward.on("error", () => outgoing.destroy()));
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const invite = new URL(await server.create({ game: "chain" }));
  invite.port = proxy.address().port;
  const page = await visitor();
  await page.goto(`${invite}/watch`);
  await expect(page.getByRole("alert")).toContainText("dropping the Upgrade header");
  await server.program.waitFor(/no Upgrade header/);
  proxy.close().closeAllConnections();
});

test("a request that fails at load is made again", async ({ server, visitor }) => {
  const page = await visitor();
  for (const path of ["server", "stages"]) await page.route(`**/api/${path}`, (route) => route.abort(), { times: 1 });
  await page.goto(server.url);
  await expect(chosenIn(page.locator(".word-language"))).toHaveText("English");
  await page.goto(`${server.url}/g/interplayer`);
  await expect(page.locator(".stage").first()).toBeVisible();
  await expect(page.locator(".warning")).toHaveText("");
});

test("in forced colours walls differ from the floor", async ({ server, visitor }) => {
  const page = await visitor({ forcedColors: "active" });
  await page.goto(await server.create(echoStage));
  await type(page, "Your name", "Ada");
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await colour(".map")).not.toBe(await colour(".plot:not(.wall)"));
});

test("an invite works with punctuation after it, and a cut-off seat link does not block it", async ({ duel }) => {
  const { invite, ada } = await duel({ game: "chain" });
  for (const link of [`${invite}).`, `${invite}#seat=abc`, invite]) {
    await ada.goto("about:blank");
    await ada.goto(link);
    await expect(status(ada), link).toHaveText("Your turn");
  }
});

test("the page can be put on a home screen, and its links have a picture", async ({ server, visitor }) => {
  const page = await visitor();
  await join(page, await server.create({ game: "chain" }), "Ada");
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
  const icons = JSON.parse(data).icons.map((icon) => icon.src);
  expect(icons).toHaveLength(2);
  for (const source of [picture, ...icons]) {
    const response = await page.request.get(new URL(source, url).href);
    expect(response.headers()["content-type"]).toBe("image/png");
  }
});
