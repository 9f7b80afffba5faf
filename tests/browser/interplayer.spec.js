import { button, expect, join, link, PHONE, status, test } from "./support/fixtures.js";
import { ARROWS, lines, routes, walk } from "./support/stages.js";

const WASD = { U: "w", D: "s", L: "a", R: "d" };

test("a stack-statement stage is stepped through and cleared by keyboard, and the clear is kept", async ({
  server,
  visitor,
}) => {
  const ada = await visitor();
  await ada.goto(server.url);
  await ada.getByRole("radio", { name: /Interplayer/ }).check();
  await button(ada, "Play").click();
  await ada.getByRole("button", { name: /Backwards/ }).click();
  await walk(ada, routes.triple.slice(0, 6), WASD);
  await ada.keyboard.press("Enter");
  await expect(ada.locator(".diagnosis.warning")).toContainText("The program is unfinished");
  await ada.keyboard.press("r");
  await expect(lines(ada)).toHaveCount(0);
  await walk(ada, `RL${routes.triple}`);
  await expect(lines(ada)).toHaveText(["input 3 * = a  # a = input * 3", "output a"]);
  await expect(ada.locator(".pairs tr").nth(2).locator("td")).toHaveText(["4", "12", "12", ""]);

  await button(ada, "Step through 4").click();
  for (const stack of [["4"], ["4", "3"], ["12"], []]) {
    await button(ada, "Next step").click();
    await expect(ada.locator(".stepper dd").nth(1).locator("span")).toHaveText(stack);
  }
  await expect(ada.locator(".stepper dd").nth(2)).toHaveText("a = 12");
  await button(ada, "Close").click();
  await button(ada, "Tokens").click();
  await expect(ada.getByRole("dialog")).toContainText("Input: 7. Output: 24.");
  await button(ada.getByRole("dialog"), "Close").click();

  await ada.keyboard.press("Enter");
  await expect(status(ada)).toHaveText("Stage cleared");
  await expect(ada.locator(".result")).toContainText("Steps: 16. It can be done in 14.");
  await ada.goto(`${server.url}/g/interplayer`);
  await expect(ada.getByRole("button", { name: /Backwards/ })).toContainText("16 steps · par 14");
});

// The page's unit tests walk every stage.
test("the campaign leads from stage to stage, and ends with its epilogue", async ({ server, visitor }) => {
  const ada = await visitor();
  const stages = Object.entries(routes);
  const clearOnPar = async ([, route]) => {
    await walk(ada, route);
    await ada.keyboard.press("Enter");
    await expect(ada.locator(".result")).toContainText("which is par");
  };
  await ada.goto(`${server.url}/g/interplayer`);
  await ada.locator(".stage.next").click();
  await clearOnPar(stages[0]);
  await ada.getByRole("button", { name: /^Next: / }).click();
  await clearOnPar(stages[1]);

  const skipped = Object.fromEntries(stages.slice(2, -1).map(([id, route]) => [id, route.length]));
  await expect(await ada.request.post(`${server.url}/api/me/import`, { data: { stages: skipped } })).toBeOK();
  await ada.getByRole("link", { name: "All stages" }).click();
  await expect(ada.locator(".stage.cleared")).toHaveCount(stages.length - 1);
  await ada.locator(".stage.next").click();
  await clearOnPar(stages.at(-1));
  await ada.getByRole("link", { name: "All stages" }).click();
  await expect(ada.getByText("Everything is restored")).toBeVisible();
});

test("two race while a third watches, across a reload and a restart", async ({ server, visitor }) => {
  const [ada, bo, eve] = [await visitor(), await visitor(), await visitor()];
  await ada.goto(server.url);
  await ada.getByRole("radio", { name: /Interplayer/ }).check();
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByRole("radio", { name: "Friends" }).check();
  await ada.getByText("Options").click();
  await ada.getByRole("combobox", { name: "Stage" }).selectOption("2. Grant application");
  await button(ada, "Play").click();
  const invite = await link(ada, "Invite link").inputValue();
  await join(bo, invite, "Bo");
  await eve.goto(`${invite}/watch`);

  await walk(ada, "RD");
  await walk(bo, "RUDD");
  await expect(ada.locator(".walker.rival")).toHaveAttribute("data-place", "1,2");
  await expect(lines(eve)).toHaveText(["input", "output input"]);
  await server.program.stop("SIGKILL");
  await server.start();
  await bo.reload();
  await walk(bo, "URRDR");
  await button(bo, "Run").click();
  for (const page of [ada, bo, eve]) await expect(status(page)).toHaveText("Bo wins");
  await expect(lines(ada)).toHaveText(["input", "output input * 2"]);
});

test("walking waits for no network, and a held key stays under the rate limit", async ({ server, visitor }) => {
  const [invite, ada, refusals] = [await server.create({ game: "interplayer" }), await visitor(), []];
  ada.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => /refused/.test(payload) && refusals.push(payload)),
  );
  await join(ada, invite, "Ada");
  await walk(ada, "RL".repeat(60));
  for (let repeat = 0; repeat < 118; repeat++) await ada.keyboard.down("z");
  await expect.poll(async () => (await server.snapshot(invite)).state.walkers[0].route).toBe("RL");
  expect(refusals).toEqual([]);

  await ada.context().setOffline(true);
  await walk(ada, routes.echo);
  await expect(lines(ada)).toHaveText(["output input"]);
  await ada.keyboard.press("Enter");
  await ada.context().setOffline(false);
  await expect(ada.locator(".result")).toContainText("Steps: 7.");
});

test("keys that come the moment the map shows, faster than it is drawn, all count", async ({ server, visitor }) => {
  const ada = await visitor();
  const presses = [...routes.echo].map((step) => ARROWS[step]).concat("Enter");
  await ada.addInitScript((codes) => {
    // A clock that races makes every render look slow, so Yew puts off whatever it can.
    let now = Date.now();
    Date.now = () => (now += 20);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".map.live")) return;
      observer.disconnect();
      for (const code of codes) document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  }, presses);
  await join(ada, await server.create({ game: "interplayer" }), "Ada");
  await expect(status(ada)).toHaveText("Stage cleared");
});

test("on a phone, a swipe or a tap on the next tile walks", async ({ server, visitor }) => {
  const ada = await visitor(PHONE);
  await join(ada, await server.create({ game: "interplayer" }), "Ada");
  await ada.locator("[data-cell='3']").tap();
  await ada.locator("[data-cell='1']").tap();
  await expect(ada.locator(".walker")).toHaveAttribute("data-place", "1,0");
  const [touch, { x, y }] = [
    await ada.context().newCDPSession(ada),
    await ada.locator("[data-cell='6']").boundingBox(),
  ];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 10, y: y + 10 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 90, y: y + 20 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(lines(ada)).toHaveText(["output"]);
});

test("winning a race by resignation does not count as clearing the stage", async ({ server, visitor }) => {
  const [invite, ada, bo] = [await server.create({ game: "interplayer", humans: 2 }), await visitor(), await visitor()];
  await join(ada, invite, "Ada");
  await join(bo, invite, "Bo");
  await button(bo, "Resign").click();
  await button(bo.getByRole("dialog"), "Resign").click();
  await expect(status(ada)).toHaveText("Ada wins");
  await expect(ada.getByText("★")).toHaveCount(0);
  await ada.goto(`${server.url}/g/interplayer`);
  await expect(ada.getByText(/Cleared: 0 of [1-9]/)).toBeVisible();
});
