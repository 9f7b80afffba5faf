import { readFileSync } from "node:fs";
import { button, choose, confirm, expect, join, link, PHONE, status, test, type } from "./support/fixtures.js";

const field = (page) => page.locator(".entry input");
const words = (page) => page.locator(".chain .link:not(.pending) .link-word");

test("three play to elimination while a fourth watches", async ({ server, visitor }) => {
  const invite = await server.create({ game: "chain", humans: 3, first: 0 });
  const [ada, bo, cy, eve] = [await visitor(), await visitor(), await visitor(), await visitor()];
  await eve.goto(`${invite}/watch`);
  for (const [name, page] of Object.entries({ Ada: ada, Bo: bo, Cy: cy })) await join(page, invite, name);
  await expect(field(ada)).toBeFocused();
  await type(ada, "Your word", "apple");
  await expect(eve.getByRole("img", { name: "A word that starts with E" })).toHaveText("E");

  await type(cy, "Your word", "early");
  await expect(cy.locator(".entry").getByRole("alert")).toHaveText("It is not your turn.");
  await expect(field(cy)).toHaveValue("early");
  await expect(status(bo)).toHaveText("Your turn");
  await type(bo, "Your word", "cho");
  await expect(bo.locator(".entry").getByRole("alert")).toHaveText("The word must start with “e”.");
  await expect(field(bo)).toHaveValue("cho");
  await bo.keyboard.press("Home");
  await bo.keyboard.type("e\n");
  await expect(words(eve)).toHaveText(["apple", "echo"]);
  await button(bo, "Undo").click();
  await expect(words(bo)).toHaveText(["apple"]);
  await expect(field(bo)).toBeFocused();
  await type(bo, "Your word", "elk");
  await expect(status(cy)).toHaveText("Your turn");
  await type(cy, "Your word", "!exit");
  await confirm(cy);
  await expect(eve.locator(".player").nth(2)).toContainText("out");
  await expect(button(cy, "Resign")).toHaveCount(0);
  await expect(status(ada)).toHaveText("Your turn");
  await type(ada, "Your word", "kiwi");
  await expect(status(bo)).toHaveText("Your turn");
  await type(bo, "Your word", "!#");
  await confirm(bo);
  for (const page of [ada, bo, cy, eve]) await expect(status(page)).toHaveText("Ada wins");
  await expect(eve.locator(".result .who bdi")).toHaveText(["Ada", "Bo", "Cy"]);

  const download = eve.waitForEvent("download");
  await button(eve, "Download the words").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("apple\nelk\nkiwi\n");
});

test("a Russian chain in the Russian interface, with a switch that is remembered", async ({ server, visitor }) => {
  const ada = await visitor({ locale: "ru-RU" });
  await choose(ada, server.url, "Аня", "Цепочка слов", "Соло");
  await ada.getByRole("switch", { name: "Простой судья" }).check();
  await button(ada, "Играть").click();
  await type(ada, "Ваше слово", "конь");
  await expect(ada.locator(".chain mark")).toHaveText("н");
  await type(ada, "Ваше слово", "сон");
  await expect(ada.getByText("Слово должно начинаться на «н».")).toBeVisible();
  await type(ada, "Ваше слово", "нос");
  await expect(words(ada)).toHaveText(["конь", "нос"]);
  await expect(ada.getByText("В цепочке 2 слова")).toBeVisible();
  await expect(ada.locator("html")).toHaveAttribute("lang", "ru");
  expect(await ada.getByRole("main").innerText()).not.toMatch(/[a-z]/i);

  await ada.getByLabel("Язык").selectOption("English");
  await ada.reload();
  await expect(ada.getByText("2 words in the chain")).toBeVisible();
});

test("every house rule is in the form", async ({ server, visitor }) => {
  const ada = await visitor();
  await choose(ada, server.url, "Ada", "Word chain");
  await ada.getByRole("combobox", { name: "Players" }).selectOption("8");
  await ada.getByLabel("Turn clock").selectOption("15 seconds a turn");
  await ada.getByRole("combobox", { name: "Dictionary" }).selectOption("English (built-in list)");
  await ada.getByLabel("Fewest letters").fill("4");
  await ada.getByLabel("Undo depth").fill("0");
  await ada.getByLabel("Skip letters").fill("X, y");
  await ada.getByLabel("No dead ends").check();
  await button(ada, "Play").click();
  expect(await server.snapshot(await link(ada, "Invite link").inputValue())).toMatchObject({
    seat_count: 8,
    turn_seconds: 15,
    dictionary: "default",
    options: { shortest: 4, undo_depth: 0, skip: "xy", no_dead_ends: true },
  });
});

test("the Enter that confirms an input method sends nothing, and the field stays above the keyboard", async ({
  server,
  visitor,
}) => {
  const [invite, ada] = [await server.create({ game: "chain", humans: 1 }), await visitor(PHONE)];
  await join(ada, invite, "Ada");
  await expect(field(ada)).toBeFocused();
  await expect(field(ada)).toHaveAttribute("autocorrect", "off");
  const keyboard = await ada.context().newCDPSession(ada);
  await keyboard.send("Input.imeSetComposition", { text: "しり", selectionStart: 2, selectionEnd: 2 });
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await keyboard.send("Input.insertText", { text: "しり" });
  // Safari ends the composition first, and marks the key only by its code.
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await ada.keyboard.insertText("とり");
  await ada.setViewportSize({ width: 360, height: 280 });
  await expect(field(ada)).toBeInViewport({ ratio: 1 });
  await button(ada, "Send").tap();
  await expect(words(ada)).toHaveText(["しりとり"]);
  await expect(field(ada)).toBeFocused();
  await expect(field(ada)).toBeInViewport({ ratio: 1 });
});

test("a long chain draws only its end until more is asked for", async ({ server, visitor }) => {
  await server.start(["--rate-limits", "off"]);
  const [invite, ada] = [await server.create({ game: "chain", humans: 1 }), await visitor()];
  await join(ada, invite, "Ada");
  const chain = Array.from(
    { length: 105 },
    (_, number) => `a${String(number).replace(/\d/g, (digit) => "bcdefghijk"[digit])}a`,
  );
  await expect(field(ada)).toBeFocused();
  await field(ada).evaluate((input, words) => {
    for (const word of words) {
      input.value = word;
      input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  }, chain);
  await expect(words(ada)).toHaveText(chain.slice(5));
  await expect(words(ada).last()).toBeInViewport();
  await button(ada, "Show earlier words (5)").click();
  await expect(words(ada)).toHaveText(chain);
});

test("a turn that comes in the middle of a line of chat leaves the cursor there", async ({ duel }) => {
  const { ada, bo } = await duel({ game: "chain" });
  await bo.locator(".chat input").fill("good");
  await type(ada, "Your word", "apple");
  await expect(status(bo)).toHaveText("Your turn");
  await bo.keyboard.type(" luck\n");
  await expect(ada.locator(".chat li")).toHaveText("Bo good luck");
});

test("a referee finishes, and does not resign", async ({ server, visitor }) => {
  const ada = await visitor();
  await join(ada, await server.create({ game: "chain", humans: 1 }), "Ada");
  await button(ada, "Finish").click();
  await confirm(ada);
  await expect(ada.getByRole("log")).toContainText("Ada finished the game");
});
