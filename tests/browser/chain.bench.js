// The page's figure in docs/performance.md.
import { expect, join, test } from "./support/fixtures.js";
import { RELEASE_BINARY } from "./support/processes.js";

test.use({ build: { binary: RELEASE_BINARY } });

test("what a chain move costs the page", async ({ server, visitor }) => {
  test.setTimeout(900_000);
  await server.start(["--rate-limits", "off"]);
  for (const length of [5, 200, 5000]) {
    const ada = await visitor();
    await join(ada, await server.create({ game: "chain", humans: 1 }), "Ada");
    await expect(ada.locator(".entry input")).toBeVisible();
    const median = await ada.evaluate(async (length) => {
      const play = async (text) => {
        const [field, began] = [document.querySelector(".entry input"), performance.now()];
        const counted = new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(document.querySelector(".score b"), { characterData: true, subtree: true });
        });
        field.value = text;
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        await counted;
        // Forces the layout, so that it is counted.
        document.body.getBoundingClientRect();
        return performance.now() - began;
      };
      for (let number = 0; number < length; number++) {
        await play(`a${String(number).replace(/\d/g, (digit) => "bcdefghijk"[digit])}a`);
      }
      const times = [];
      for (let round = 0; round < 41; round++) {
        times.push(await play("again"));
        await play("!undo");
      }
      return times.sort((a, b) => a - b)[20];
    }, length);
    console.log(`from Enter to the word laid out, after ${length} words: ${median.toFixed(1)} ms`);
  }
});
