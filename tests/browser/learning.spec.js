import {
  button,
  choose,
  confirm,
  cut,
  expect,
  expectField,
  ingstr,
  join,
  link,
  resign,
  rigDeal,
  status,
  strand,
  test,
  tile,
  type,
} from "./support/fixtures.js";

test("from the home page through a game against a bot to its review", async ({ server, visitor }) => {
  await server.start(["--rate-limits", "off"]);
  const ada = await visitor();
  await rigDeal(ada, "QESROHQ QQ DOG QCATQ");
  await choose(ada, server.url, "", "A bot");
  await button(ada, "Play").click();
  await expect(status(ada)).toHaveText("Your turn");
  await expect(ada.locator(".player").nth(1)).toContainText("easy bot");

  await button(strand(ada, 2), "Flip").click();
  await expectField(ada, "QESROHQ QQ GOD QCATQ");
  await button(ada, "Undo").click();
  await expectField(ada, "QESROHQ QQ DOG QCATQ");
  await expect(ada.locator(".commands-left")).toHaveText("3 moves left");

  await button(ada, "Hint").click();
  await expect(ada.locator(".coach")).toHaveText("There are 2 words, 6 letters in all.");
  await button(ada, "Show the word").click();
  await expect(ada.locator(".coach")).toContainText("DOG");
  await button(ada, "Show the moves").click();
  await expect(ada.locator(".cell.suggested")).toHaveCount(3);

  await cut(ada, 0, 1, 5);
  await expect(ada.locator(".coach")).toHaveCount(0);
  await button(strand(ada, 4), "Flip").click();
  await expectField(ada, "QQ QQ DOG QCATQ HORSE");
  await button(strand(ada, 4), "Claim").click();
  await expect(ada.getByRole("log")).toContainText(/Snip claimed (DOG|CAT|GOD)/);
  await expect(status(ada)).toHaveText("Your turn");
  await resign(ada);

  await ada.getByRole("link", { name: "Review" }).click();
  const first = ada.locator(".review-turns li").first();
  await expect(first).toContainText("1 letter short");
  await expect(first.getByRole("button")).toHaveText([/HORSE \+5/, /\+6/]);
  await expect(ada.getByRole("img", { name: "The score after each turn" })).toBeVisible();
  await expectField(ada, "QESROHQ QQ DOG QCATQ");
  await first.getByRole("button").nth(1).click();
  await expectField(ada, "QESROHQ QQ QQ");
  await expect(ada.locator(".demonstration .word")).toHaveCount(2);
  await ada.reload();
  await expect(first).toBeVisible();
});

test("the daily puzzle: one attempt, a line to share, and the solution", async ({ server, visitor }) => {
  const ada = await visitor();
  await ada.goto(server.url);
  await ada.getByRole("link", { name: "Daily puzzle" }).click();
  await button(ada, "Start").click();
  await expect(ada.locator(".countdown")).toHaveText("Turn 1 of 3");
  await expect(ada.getByRole("button", { name: /Hint|Undo/ })).toHaveCount(0);
  const attempt = ada.url();

  // A second browser gives its attempt away to learn the solution, which the first then plays.
  const bo = await visitor();
  await bo.goto(`${server.url}/g/ingstr`);
  await button(bo, "Start").click();
  await type(bo, "Command", "end");
  await confirm(bo);
  await bo.getByRole("link", { name: "See the solution" }).click();
  await expect(bo.getByRole("heading", { name: "The solver’s three turns" })).toBeVisible();
  const solution = await bo.locator(".script code").allTextContents();
  for (const [played, command] of solution.entries()) {
    await type(ada, "Command", command);
    await expect(ada.getByRole("log").locator("code")).toHaveCount(played + 1);
  }
  if (solution.length < 9) {
    await type(ada, "Command", "end");
    await confirm(ada);
  }

  await expect(ada.locator(".result")).toContainText("You matched the solver.");
  await expect(ada.locator(".result")).toContainText("Streak: 1 day");
  const line = await link(ada, "Your result, with no spoilers").inputValue();
  expect(line).toMatch(/^ingStr \d{4}-\d\d-\d\d (\d+)\/\1 🟩+ http:\S+\/g\/ingstr$/u);
  await ada.goto(line.split(" ").at(-1));
  await button(ada, "See my result").click();
  await expect(ada).toHaveURL(attempt);
});

test("the tutorial keeps a newcomer on its path, and is highlighted only until it is done", async ({
  server,
  visitor,
}) => {
  const ada = await visitor();
  await ada.goto(server.url);
  await expect(ada.locator(".action-card.lead")).toContainText("Learn ingStr");
  await ada.locator(".action-card.lead").click();
  await button(strand(ada, 0), "Flip").click();
  await expect(ada.locator(".coach")).toContainText("Not that one yet.");
  await cut(ada, 0, 1, 4);
  await button(strand(ada, 2), "Flip").click();
  await expectField(ada, "XQ T STAR");
  await tile(ada, 2, 0).click();
  await tile(ada, 1, 0).click();
  await button(ada.locator(".tray"), "Join").click();
  await expect(ada.locator(".coach")).toContainText("Step 4 of 4");
  await button(strand(ada, 1), "Claim").click();
  await expect(ada.locator(".result")).toContainText("That is the whole game");
  await ada.goto(server.url);
  await expect(ada.getByRole("button", { name: "Learn ingStr" })).not.toHaveClass(/lead/);
});

test("a tutorial that was given up stays highlighted", async ({ server, visitor }) => {
  const ada = await visitor();
  await ada.goto(server.url);
  await ada.locator(".action-card.lead").click();
  await button(ada, "Finish").click();
  await button(ada.getByRole("dialog"), "Finish").click();
  await expect(ada.locator(".result")).toBeVisible();
  await ada.goto(server.url);
  await expect(ada.locator(".action-card.lead")).toContainText("Learn ingStr");
});

test("hints and reviews lead with an everyday word, and a turn with a miss can be tried again", async ({
  server,
  visitor,
}) => {
  const ada = await visitor();
  await join(ada, await server.create({ ...ingstr("QQTETTERQ QQFOXQ"), humans: 1 }), "Ada");
  await button(ada, "Hint").click();
  await button(ada, "Show the word").click();
  await expect(ada.locator(".coach")).toHaveText("You can claim FOX. Rarer, but longer: TETTER.");
  await button(strand(ada, 1), "Claim").click();
  await expect(ada.getByRole("log")).toContainText("missed");
  await resign(ada);
  await ada.getByRole("link", { name: "Review" }).click();
  await expect(ada.locator(".review-line")).toHaveText([/No word/, /FOX \+3/, /A rarer wordTETTER/]);
  await expect(ada.locator(".review-turns")).toContainText("Not in the dictionary: QQFOXQ");
  await button(ada, "Try this turn again").click();
  await expect(ada.locator(".countdown")).toHaveText("Turn 1 of 1");
  await expectField(ada, "QQTETTERQ QQFOXQ");
});
