import {
  button,
  cut,
  expect,
  expectField,
  host,
  ingstr,
  join,
  link,
  status,
  strand,
  test,
  tile,
  type,
} from "./support/fixtures.js";

test("two play to the result by clicking while a third watches", async ({ server, visitor }) => {
  const [ada, bo, eve] = [await visitor(), await visitor(), await visitor()];
  const invite = await host(ada, server.url, "Ada", "CATDOGRABTIBX");
  await eve.goto(await link(ada, "Spectator link").inputValue());
  await expect(status(eve)).toHaveText("Waiting for one more player");
  await bo.goto(invite);
  await expect(status(bo)).toHaveText("Ada invites you to ingStr");
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join the game").click();
  await expect(ada).toHaveTitle(/Your turn/);
  await expect(status(eve)).toHaveText("Ada’s turn");

  await tile(ada, 0, 2).click();
  await tile(ada, 0, 0).click();
  await expect(ada.locator(".ghost")).toHaveText("CATDOGRABTIBX");
  await button(ada, "Cut").click();
  await button(strand(ada, 1), "Claim").click();
  await expectField(ada, "DOGRABTIBX");
  await cut(ada, 0, 0, 2);
  await expectField(bo, "RABTIBX DOG");
  await cut(bo, 0, 3, 5);
  await button(strand(bo, 2), "Flip").click();
  await expectField(bo, "RABX DOG BIT");
  await cut(bo, 0, 3, 3);
  await expectField(ada, "RAB DOG BIT X");
  await button(strand(ada, 1), "Claim").click();
  await expectField(ada, "RAB BIT X");
  await button(strand(ada, 0), "Claim").click();
  await expect(eve.getByRole("log")).toContainText("Ada missed: RAB is not a wordidentify 0");
  await button(ada, "End turn").click();
  await expect(status(bo)).toHaveText("Your turn");
  await tile(bo, 0, 1).click();
  await tile(bo, 1, 1).click();
  await button(bo.locator(".tray"), "Join").click();
  await expectField(eve, "X RABBIT");
  await expect(eve.getByRole("button", { name: /Claim|Flip|Resign/ })).toHaveCount(0);
  await button(strand(bo, 1), "Claim").click();

  for (const page of [ada, bo, eve]) {
    await expect(status(page)).toHaveText("Bo wins");
    await expect(page.locator(".result")).toContainText("the longest word decides: 6 letters against 3");
    await expect(page.locator(".result .word")).toHaveText(["RABBIT", "CAT", "DOG"]);
  }
  await button(eve, "RABBIT").click();
  await expect(eve.getByRole("dialog")).toContainText(/long ears.*WordNet/);
});

test("the command line previews, explains and plays", async ({ duel }) => {
  const { ada, bo } = await duel(ingstr("ABCDEF GHIJKL"));
  await type(ada, "Command", "substring 1 2");
  await expect(ada.getByText("Usage: substring id low high")).toBeVisible();
  await ada.keyboard.type(" 4");
  await expect(ada.getByRole("img", { name: "This makes IJK" })).toBeVisible();
  await ada.keyboard.press("Enter");
  await expectField(bo, "ABCDEF GHL IJK");
  await type(ada, "Command", "help concat");
  await expect(ada.getByText("AB CD EF, concat 0 2 → CD ABEF")).toBeVisible();
  await type(bo, "Command", "reverse 0");
  await expect(bo.getByText("It is not your turn.")).toBeVisible();
  await button(bo, "Resign").click();
  await button(bo.getByRole("dialog"), "Resign").click();
  await expect(status(bo)).toHaveText("Ada wins");
});

test("a second tab is offered the free seat, a reload keeps each, and a latecomer watches", async ({
  server,
  visitor,
}) => {
  const ada = await visitor();
  const invite = await host(ada, server.url, "Ada", "ABC");
  const bo = await ada.context().newPage();
  await bo.goto(invite);
  await expect(button(bo, "Continue as Ada")).toBeVisible();
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join as a new player").click();
  await expect(status(bo)).toHaveText("Ada’s turn");
  await Promise.all([ada.reload(), bo.reload()]);
  await expect(status(ada)).toHaveText("Your turn");
  await expect(bo.locator(".player").nth(1)).toContainText("you");

  const cy = await visitor();
  await cy.goto(invite);
  await expect(cy.getByText("Every seat is taken, so you are watching.")).toBeVisible();
  await button(ada, "Flip").click();
  await expectField(cy, "CBA");
});

test("someone who loses the race for the last seat watches", async ({ server, visitor }) => {
  const [invite, ada, bo] = [await server.create({ ...ingstr("ABC"), humans: 1 }), await visitor(), await visitor()];
  await bo.goto(invite);
  await bo.getByLabel("Your name").fill("Bo");
  await join(ada, invite, "Ada");
  await button(bo, "Join the game").click();
  await expect(bo.getByText("Every seat is taken, so you are watching.")).toBeVisible();
});

test("a double click claims one string", async ({ duel }) => {
  const { ada } = await duel(ingstr("CAT XQZ DOGS"));
  await button(strand(ada, 0), "Claim").hover();
  for (const clickCount of [1, 2]) {
    await ada.mouse.down({ clickCount });
    await ada.mouse.up({ clickCount });
    await expectField(ada, "XQZ DOGS");
    await expect(button(ada, "End turn")).toBeEnabled();
  }
  await button(ada, "End turn").click();
  await expect(ada.getByRole("log").locator("span")).toHaveText(["Ada claimed CAT", "Ada ended the turn"]);
});

test("a name is only ever text", async ({ server, visitor }) => {
  const [ada, bo, name] = [await visitor(), await visitor(), "<img src=x onerror=alert(1)>"];
  await bo.goto(await host(ada, server.url, name, "ABC"));
  await expect(status(bo)).toHaveText(`${name} invites you to ingStr`);
  await expect(bo.locator("img")).toHaveCount(0);
  await bo.goto(`${server.url}/r/bcdfghjkmn`);
  await expect(bo.getByRole("alert")).toContainText("There is no such room");
});
