// Finding people, talking to them, and what comes after a game.
import { readFileSync } from "node:fs";
import {
  button,
  choose,
  expect,
  expectField,
  ingstr,
  join,
  link,
  resign,
  status,
  strand,
  test,
  type,
} from "./support/fixtures.js";

const anchor = (page, name) => page.getByRole("link", { name });

async function seek(page, url, name) {
  await choose(page, url, name, "Anyone");
  await button(page, "Play").click();
  await expect(page).not.toHaveURL(`${url}/`);
}

test("quick match pairs two strangers, and not two tabs of one browser", async ({ server, visitor }) => {
  const [ada, bo] = [await visitor(), await visitor()];
  await ada.clock.install();
  await seek(ada, server.url, "Ada");
  const secondTab = await ada.context().newPage();
  const isQueued = new Promise((resolve) => {
    secondTab.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => JSON.parse(payload).type === "seeking" && resolve()),
    );
  });
  await secondTab.goto(`${server.url}/g/ingstr/match`);
  await isQueued;
  await secondTab.clock.runFor(8000);
  await expect(button(secondTab, "Play a bot")).toBeVisible();
  await expect(status(ada)).toHaveText("Looking for an opponent…");
  await button(secondTab, "Play a bot").click();
  await expect(secondTab.locator(".player bdi")).toHaveText(["Ada", "Snip"]);

  await bo.goto(server.url);
  await expect(bo.locator(".pitch")).toContainText("Someone is waiting to play ingStr");
  await seek(bo, server.url, "Bo");
  for (const page of [ada, bo]) {
    await expect(page.locator(".player bdi")).toHaveText(["Ada", "Bo"]);
    await expect(page.locator(".rules")).toContainText("Balanced deal");
    await expect(page.getByRole("timer")).toBeVisible();
  }
  await bo.goBack();
  await expect(status(bo)).toHaveText("Play with strings");
});

test("the lobby lists a public room, whose host frees a seat and starts early", async ({ server, visitor }) => {
  const [ada, bo, cy] = [await visitor(), await visitor(), await visitor()];
  await bo.goto(server.url);
  await join(cy, await server.create({ game: "chain" }), "Unlisted");
  await join(ada, await server.create({ ...ingstr("CAT DOG"), humans: 4, public: true }), "Ada");
  await anchor(bo, /Ada.*3 free seats/).click();
  await bo.locator("#name").fill("Bo");
  await button(bo, "Join the game").click();
  await expect(ada.getByRole("img", { name: /QR code/ })).toHaveJSProperty("complete", true);
  expect(await ada.getByRole("img", { name: /QR code/ }).evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await cy.goto(server.url);
  await expect(anchor(cy, /Ada, Bo/)).toBeVisible();
  await expect(anchor(cy, /Unlisted.*Join/)).toHaveCount(0);
  await type(cy, "Code or link", await ada.locator(".room-code").innerText());
  await cy.locator("#name").fill("Cy");
  await button(cy, "Join the game").click();
  await expect(ada.locator(".places bdi")).toHaveText(["Ada", "Bo", "Cy"]);

  await button(ada, "Free the seat: Bo").click();
  await expect(bo.getByRole("alert")).toHaveText("The host has removed you from this room.");
  await bo.reload();
  await button(bo, "Join the game").click();
  await expect(bo.getByRole("alert")).toHaveText("The host has removed you from this room.");
  await button(ada, "Hard").click();
  await expect(cy.locator(".places bdi")).toHaveText(["Ada", "Cy", "Hard bot"]);
  await button(ada, "Start with those present").click();
  await expect(cy.locator(".player").nth(1)).toContainText("Cyyou");
  await expect(cy.locator(".player bdi")).toHaveText(["Ada", "Cy", "Scalpel"]);
});

test("chat stays text, reaches spectators, survives a reload, and can be hidden", async ({ duel, visitor }) => {
  const { invite, ada, bo } = await duel(ingstr("CAT DOG"));
  const eve = await visitor();
  await eve.goto(`${invite}/watch`);
  await expect(ada.locator(".watchers")).toHaveText("1 watching");
  await type(ada, "Say something", "<b>good luck</b>");
  for (const page of [bo, eve]) await expect(page.locator(".chat li")).toHaveText(["Ada <b>good luck</b>"]);
  await expect(eve.getByRole("textbox")).toHaveCount(0);
  await bo.reload();
  await expect(bo.locator(".chat li")).toHaveCount(1);
  await button(bo, "Hide").click();
  await expect(bo.locator(".chat li")).toHaveCount(0);

  const slur = readFileSync("../../server/data/english/slurs.txt", "utf8").match(/^[a-z]+$/m)[0];
  await type(ada, "Say something", `you ${slur}`);
  await expect(ada.locator(".chat")).toContainText("does not allow");
  await expect(link(ada, "Say something")).toHaveValue(`you ${slur}`);
});

test("a rematch rotates the first turn, keeps the score and takes spectators along", async ({ duel, visitor }) => {
  const { invite, ada, bo } = await duel(ingstr("CAT DOG"));
  const eve = await visitor();
  await eve.goto(`${invite}/watch`);
  await expect(status(eve)).toHaveText("Ada’s turn");
  await resign(bo);
  await button(bo, "Rematch").click();
  await expect(ada.locator(".result")).toContainText("Bo wants a rematch.");
  await button(ada, "Accept the rematch").click();
  await expect(status(bo)).toHaveText("Your turn");
  for (const page of [ada, eve]) {
    await expect(status(page)).toHaveText("Bo’s turn");
    await expect(page.locator(".series")).toHaveText("Series Ada 1 · Bo 0");
  }
  await ada.goBack();
  await expect(status(ada)).toHaveText("Ada wins");
  await anchor(ada, "On to the rematch").click();
  await resign(ada);
  await expect(eve.locator(".series")).toHaveText("Series Ada 1 · Bo 1");
});

test("a finished game is replayed, scrubbed and downloaded by anyone with its link", async ({ duel, visitor }) => {
  const { ada } = await duel(ingstr("QTACQ"));
  for (const [done, line] of ["substring 0 1 3", "reverse 1", "identify 1"].entries()) {
    await type(ada, "Command", line);
    await expect(ada.getByRole("log").locator("code")).toHaveCount(done + 1);
  }
  await anchor(ada, "Review").click();
  await anchor(ada, "Replay").click();
  const eve = await visitor();
  await eve.goto(await link(ada, "Link to this replay").inputValue());
  await expectField(eve, "QTACQ");
  await button(eve, "One step forward").click();
  await expectField(eve, "QQ TAC");
  await eve.getByRole("slider").fill("3");
  await expect(status(eve)).toHaveText("Ada wins");
  await button(eve, "One step back").click();
  await expectField(eve, "QQ CAT");
  await button(eve, "To the start").click();
  await button(eve, "Play").click();
  await expect(status(eve)).toHaveText("Ada wins");

  const download = async (name) => {
    const [file] = await Promise.all([eve.waitForEvent("download"), anchor(eve, name).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await download("Text")).toContain("Ada: substring 0 1 3\nAda: reverse 1\nAda: identify 1\n# Ada wins\n");
  expect(JSON.parse(await download("JSON")).updates).toHaveLength(3);
});

test("a lost seat comes back in another browser when the opponent agrees", async ({ server, duel, visitor }) => {
  await server.start(["--reclaim-after", "10ms"]);
  const { invite, ada, bo } = await duel(ingstr("CAT DOG"));
  await ada.close();
  const again = await visitor();
  await again.goto(invite);
  await button(again, "I am Ada").click();
  await button(bo, "No").click();
  await expect(again.locator(".notices")).toContainText("have not let you in");
  await button(again, "I am Ada").click();
  const [code] = (await again.getByText("Your code is").innerText()).match(/\d{4}/);
  await expect(bo.locator(".notices")).toContainText(code);
  await again.reload();
  await expect(again.getByText("Your code is")).toContainText(code);
  await again.goto("about:blank");
  await button(bo, "Yes, let them in").click();
  await expect(bo.getByRole("log")).toContainText("Ada is let back in");
  await again.goto(invite);
  await button(strand(again, 0), "Claim").click();
  await expect(bo.getByRole("log")).toContainText("Ada claimed CAT");
});

test("an invite unfurls with the host's name as text, and a wrong address leads on", async ({ server, visitor }) => {
  const [ada, invite] = [await visitor(), await server.create({ game: "chain" })];
  await join(ada, invite, '"><script>Ada');
  const reader = await visitor({ javaScriptEnabled: false });
  await reader.goto(invite);
  const tag = (name) => reader.locator(`meta[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", '"><script>Ada invites you to Word chain');
  await expect(tag("description")).toHaveAttribute("content", /Each word starts/);
  expect((await ada.goto(`${server.url}/no/such/page`)).status()).toBe(404);
  await anchor(ada, "New game").click();
  await expect(status(ada)).toHaveText("Play with strings");
});

test("two bots are watched from the home page, and their link opens with whatever follows it", async ({
  server,
  visitor,
}) => {
  const eve = await visitor();
  await eve.goto(server.url);
  await eve.getByText("Watch two bots play").click();
  await expect(eve.getByRole("main")).not.toContainText(/Watch a game|Leaderboard/);
  await eve.getByRole("button", { name: /ingStr · two bots/ }).click();
  await expect(eve).toHaveURL(/\/watch$/);
  const watched = eve.url();
  await eve.goto(server.url);
  await type(eve, "Code or link", `${watched.replace("/watch", "")}?from=chat`);
  await expect(eve.locator(".player")).toHaveCount(2);
});

test("links within the site load nothing and keep the history, and other links leave it", async ({
  server,
  visitor,
}) => {
  const ada = await visitor();
  await ada.goto(server.url);
  await ada.evaluate(() => {
    window.isFirstLoad = true;
  });
  await anchor(ada, "My games").click();
  await expect(ada).toHaveURL(`${server.url}/games`);
  await anchor(ada, "My games").click();
  await ada.goBack();
  await expect(status(ada)).toHaveText("Play with strings");
  expect(await ada.evaluate(() => window.isFirstLoad)).toBe(true);

  const elsewhere = `${server.url.replace("127.0.0.1", "localhost")}/elsewhere`;
  await ada.route(elsewhere, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Elsewhere</h1>" }));
  await ada.evaluate((href) => {
    document.querySelector("main").append(Object.assign(document.createElement("a"), { href, text: "Outside" }));
  }, elsewhere);
  await anchor(ada, "Outside").click();
  await expect(ada).toHaveURL(elsewhere);
});
