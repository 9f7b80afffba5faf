import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { button, confirm, expect, expectField, ingstr, link, status, test } from "./support/fixtures.js";

/** The page pings 2 seconds after an unanswered command, and waits 8 for the answer. */
const DEAD_SOCKET_NOTICED_MS = 10_000;

const connection = (page) => page.locator(".connection");

/** From here on no timer of the page fires, so it cannot be a back-off that brings it back. */
async function stopTimers(page) {
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("a browser taken offline is back in its seat as soon as the network is", async ({ duel }) => {
  const { ada, bo } = await duel(ingstr("ABC"), { prepare: (page) => page.clock.install() });
  await ada.context().setOffline(true);
  await expect(connection(ada)).toHaveText(/Connection lost/);
  await button(ada, "Flip").click();
  await expect(ada.getByText("Your move is kept")).toBeVisible();
  await stopTimers(ada);
  await ada.context().setOffline(false);
  await expect(connection(ada)).toHaveText("Connected");
  await expectField(bo, "CBA");
  await expect(ada.locator(".status")).toContainText("2 moves left");
});

test("a page comes back from kill -9 by itself, and at once on waking", async ({ duel, server }) => {
  const { ada, bo } = await duel(ingstr("ABC"), { prepare: (page) => page.clock.install() });
  await server.program.stop("SIGKILL");
  await expect(connection(ada)).toHaveText(/Connection lost/);
  await stopTimers(ada);
  await server.start();
  await expect(connection(bo)).toHaveText("Connected");
  await expect(bo.locator(".player").first()).toContainText("offline");
  await ada.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(connection(ada)).toHaveText("Connected");
});

for (const lost of ["the command", "its answer"]) {
  test(`a flip applies exactly once when ${lost} vanishes on a dead socket`, async ({ duel, server }) => {
    const ids = [];
    const swallowFirstCommand = (page) =>
      page.routeWebSocket(/play$/, (near) => {
        const far = near.connectToServer();
        let isDead = false;
        far.onMessage((frame) => isDead || near.send(frame));
        near.onMessage((frame) => {
          const { id } = JSON.parse(frame);
          const isFirst = id && ids.push(id) === 1;
          if (!isDead && !(isFirst && lost === "the command")) far.send(frame);
          isDead ||= isFirst;
        });
      });
    const { invite, ada } = await duel(ingstr("ABC"), {
      prepare: (page) => Promise.all([page.clock.install(), swallowFirstCommand(page)]),
    });
    await button(ada, "Flip").click();
    await expect.poll(() => ids).toHaveLength(1);
    await ada.clock.runFor(DEAD_SOCKET_NOTICED_MS);
    await expectField(ada, "CBA");
    await expect(button(ada, "Flip")).toBeEnabled();
    expect(ids).toHaveLength(2);
    expect(ids[1]).toBe(ids[0]);
    expect((await server.snapshot(invite)).state).toMatchObject({ field: ["CBA"], turn: { commands_left: 2 } });
  });
}

test("a page left open across a deploy reloads, with none of the old files", async ({ duel, server }) => {
  const { ada, bo } = await duel(ingstr("ABC"));
  const page = joinPath(server.home, "page");
  cpSync(server.pageDir, page, { recursive: true });
  const [old, fresh] = [readdirSync(page).find((name) => name.startsWith("page-")), "page-0123456789abcdef.css"];
  renameSync(joinPath(page, old), joinPath(page, fresh));
  writeFileSync(joinPath(page, fresh), ":root { --release: two }", { flag: "a" });
  const index = readFileSync(joinPath(page, "index.html"), "utf8");
  writeFileSync(joinPath(page, "index.html"), index.replace(old, fresh).replaceAll(/ integrity="[^"]*"/g, ""));

  const reloaded = ada.waitForEvent("load");
  server.pageDir = page;
  await server.start();
  await reloaded;
  expect(await ada.evaluate(() => getComputedStyle(document.body).getPropertyValue("--release"))).toBe("two");
  await button(ada, "Flip").click();
  await expect(bo.getByRole("log")).toContainText("flipped to CBA");
});

test("a private link moves a seat, and its key reaches no request or log", async ({ duel, server, visitor }) => {
  await server.start(["--log", "trace"]);
  const { invite, ada, bo } = await duel(ingstr("ABC"));
  await button(ada, "Share").click();
  await ada.getByText("Move my seat").click();
  const seatLink = await link(ada, "Private seat link").inputValue();
  const [phone, requests] = [await visitor(), []];
  phone.on("request", (request) => requests.push(request.url(), request.headers()));
  await phone.goto(invite);
  await expect(status(phone)).toHaveText("Ada’s turn");
  await phone.goto(seatLink);
  await expect(status(phone)).toHaveText("Your turn");
  await expect(phone).toHaveURL(invite);
  await ada.close();
  await phone.reload();
  await button(phone, "Flip").click();
  await expectField(bo, "CBA");
  await expect(bo.locator(".player").first()).not.toContainText("offline");
  const [, key] = seatLink.match(/#seat=(\w{32})$/);
  for (const record of [JSON.stringify(requests), server.program.output]) {
    expect(record).toContain(invite.split("/").pop());
    expect(record).not.toContain(key);
  }
});

test("the clock is right on a device that is ten minutes off", async ({ duel }) => {
  const prepare = (page) => page.clock.install({ time: Date.now() + 600_000 });
  const { ada, bo } = await duel({ ...ingstr("ABC"), turn_seconds: 3000 }, { prepare });
  const seconds = async (page) =>
    (await page.getByRole("timer").innerText()).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  await expect.poll(() => seconds(ada)).toBeLessThan(3000);
  await expect.poll(async () => Math.abs((await seconds(ada)) - (await seconds(bo)))).toBeLessThan(3);
});

test("a player whose opponent has long been gone closes the game without losing", async ({ duel, server }) => {
  await server.start(["--gone-after", "100ms"]);
  const { ada, bo } = await duel(ingstr("ABC"));
  await bo.close();
  await button(ada, "Close the game").click();
  await confirm(ada);
  await expect(status(ada)).toHaveText("Nobody wins");
});

test("a frame that cannot be read is reported, and play goes on", async ({ duel }) => {
  let socket;
  const keepSocket = (page) =>
    page.routeWebSocket(/play$/, (near) => {
      near.connectToServer();
      socket = near;
    });
  const { ada, bo } = await duel(ingstr("ABC"), { prepare: keepSocket });
  socket.send(JSON.stringify({ type: "update", rev: "soon" }));
  await expect(ada.locator(".notices").getByRole("alert")).toContainText("cannot read");
  await button(ada, "Flip").click();
  await expectField(bo, "CBA");
});

test("a snapshot or an answer that cannot be read is reported in the visitor's language", async ({
  server,
  visitor,
}) => {
  const invite = await server.create(ingstr("ABC"));
  const eve = await visitor({ locale: "ru-RU" });
  await eve.routeWebSocket(/watch$/, (socket) => socket.send("not JSON"));
  await eve.route("**/api/rooms/*", (route) => route.fulfill({ json: { rev: "soon" } }));
  await eve.routeWebSocket(/feed$/, (socket) => socket.send("7"));
  for (const url of [server.url, `${invite}/watch`, invite, `${invite}/review`]) {
    await eve.goto(url);
    await expect(eve.getByRole("main")).toContainText("не может прочитать");
  }
});

test("a quick match is sought again when its socket is lost", async ({ server, visitor }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await ada.goto(`${server.url}/g/ingstr/match`);
  await expect(status(ada)).toBeVisible();
  await server.program.stop("SIGKILL");
  await expect(ada.getByRole("alert")).toContainText("cannot be reached");
  await server.start();
  await bo.goto(`${server.url}/g/ingstr/match`);
  await expect(ada).toHaveURL(/\/r\//);
  await expect(bo).toHaveURL(ada.url());
});
