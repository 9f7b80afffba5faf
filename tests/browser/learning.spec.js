import {
  button,
  choose,
  cut,
  expect,
  expectField,
  ingstr,
  join,
  resign,
  rigDeal,
  status,
  strand,
  test,
  tile,
} from "./support/fixtures.js";
import { clearWithHints, openLevel } from "./support/puzzles.js";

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
  await expect(ada.locator(".script li").last()).toHaveText(/^Claim (DOG|CAT)/);
  await ada.reload();
  await expect(first).toBeVisible();
});

test("the last level hands over to the tutorial, which keeps a newcomer on its path to the easy bot", async ({
  server,
  visitor,
}) => {
  await server.start(["--rate-limits", "off"]);
  const ada = await visitor();
  await openLevel(ada, server.url, 60);
  await clearWithHints(ada);
  await button(ada, "Learn ingStr").click();
  await button(strand(ada, 0), "Flip").click();
  await expect(ada.locator(".coach")).toContainText("Not that one yet.");
  await cut(ada, 0, 3, 6);
  for (const [string, action, field] of [
    [3, "Claim", "PLUM LE NOM"],
    [0, "Claim", "LE NOM"],
    [1, "Flip", "LE MON"],
  ]) {
    await button(strand(ada, string), action).click();
    await expectField(ada, field);
  }
  await tile(ada, 0, 0).click();
  await tile(ada, 1, 0).click();
  await button(ada.locator(".tray"), "Join").click();
  await expect(ada.locator(".coach")).toContainText("Step 6 of 6");
  await button(strand(ada, 0), "Claim").click();
  await expect(status(ada)).toHaveText("You are ready to play");
  await button(ada, "Play a bot").click();
  await expect(ada.locator(".player").nth(1)).toContainText("easy bot");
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
