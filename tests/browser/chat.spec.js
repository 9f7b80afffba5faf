import { expect, ingstr, link, PHONE, resign, status, test, type } from "./support/fixtures.js";

test("lines that are sent too fast all arrive, in order", async ({ duel }) => {
  const { ada, bo } = await duel({ game: "chain" });
  const lines = ["one", "two", "three", "four", "five", "six", "seven"];
  for (const line of lines) await type(ada, "Say something", line);
  for (const page of [bo, ada]) await expect(page.locator(".chat li")).toHaveText(lines.map((line) => `Ada ${line}`));
});

test("a phone shows a new line where it can be seen", async ({ duel }) => {
  const { ada, bo } = await duel({ game: "chain" }, { adaOptions: PHONE, prepare: (page) => page.clock.install() });
  await type(bo, "Say something", "hello");
  await expect(ada.locator(".toast")).toBeInViewport();
  await expect(bo.locator(".chat li:not(.unsent)")).toHaveText("Bo hello");
  expect(await bo.locator(".toast").count()).toBe(0);
  await ada.clock.fastForward(5000);
  await expect(ada.locator(".toast")).toHaveCount(0);
});

test("the turn's arrival leaves the cursor in the chat, and clears the warning that it had not come", async ({
  duel,
}) => {
  const { ada, bo } = await duel({ game: "chain" });
  await type(bo, "Your word", "early");
  await expect(bo.locator(".entry").getByRole("alert")).toHaveText("It is not your turn.");
  await link(bo, "Say something").focus();
  await type(ada, "Your word", "apple");
  await expect(status(bo)).toHaveText("Your turn");
  await expect(bo.locator(".entry").getByRole("alert")).toHaveText("");
  await expect(link(bo, "Say something")).toBeFocused();
});

test("a rematch keeps the chat", async ({ duel }) => {
  const { ada, bo } = await duel(ingstr("CAT DOG"));
  await type(bo, "Say something", "again?");
  await resign(bo);
  for (const page of [ada, bo]) await page.getByRole("button", { name: /rematch/i }).click();
  await expect(status(bo)).toHaveText("Your turn");
  await expect(bo.locator(".chat li")).toHaveText(["Bo again?"]);
});
