import { expect, join, test, type } from "./support/fixtures.js";

// The server folds a word to choose the next letter, and the page folds it to mark that letter. Each of these endings
// folds to a letter in SKIP, so both must pass over it to the "a" before. A page that folded one otherwise would mark it.
const SKIP = "sσiǆéᎠθkὠ";
const SKIPPED_ENDINGS = ["ß", "ẞ", "ſ", "ς", "Σ", "İ", "I", "ǅ", "Ǆ", "E\u0301", "ꭰ", "Ꭰ", "ϑ", "\u212a", "Ὠ"];

test("the page and the server fold letters alike", async ({ server, visitor }) => {
  const invite = await server.create({ game: "chain", humans: 1, options: { skip: SKIP } });
  const ada = await visitor();
  await join(ada, invite, "Ada");
  const links = ada.locator(".chain .link:not(.pending) .link-word");

  // The dotless ı is not an i, so it is not skipped.
  const cases = [...SKIPPED_ENDINGS.map((ending) => [ending, "a", "A"]), ["ı", "ı", "ı"]];
  for (const [index, [ending, marked, next]] of cases.entries()) {
    await test.step(ending, async () => {
      await type(ada, "Your word", `a${"b".repeat(index)}a${ending}`);
      await expect(links).toHaveCount(index + 1);
      await expect(ada.getByRole("img", { name: "A word that starts with" })).toHaveText(next);
      await expect(links.last().locator("mark")).toHaveText(marked);
    });
  }
});
