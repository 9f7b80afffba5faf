// Work that must not be lost, and a page that must not stay blank.
import { button, expect, join, link, status, test } from "./support/fixtures.js";
import { makeGroup, socketMember } from "./support/groups.js";
import { routes, walk } from "./support/stages.js";

test("a list is replaced only after a question, and Start saves it first", async ({ server, visitor }) => {
  const host = await visitor();
  await socketMember(server, await makeGroup(host, server.url), "Ada");
  const words = host.getByLabel("Your own words");
  const name = link(host, "Save these words as");
  const lists = host.locator(".saved-lists li bdi");
  await words.fill("cat, dog, hen");
  await host.getByText("Saved lists (0)").click();
  await name.fill("Pets");
  await button(host.locator(".saved-lists"), "Save").click();
  await expect(lists).toHaveText(["Pets"]);

  await words.fill("rat, eel, cow");
  await expect(name).toHaveValue("");
  await name.fill("Pets");
  await button(host.locator(".saved-lists"), "Save").click();
  await button(host, "Keep both").click();
  await expect(lists).toHaveText(["Pets", "Pets (2)"]);

  await host.route("**/api/groups/*/events", (route) => route.abort());
  for (const last of ["plum", "lime", "lime"]) {
    await words.fill(`pineapple, watermelon, strawberry, blackberry, grapefruit, ${last}`);
    await Promise.all([host.waitForEvent("requestfailed"), button(host, "Start round 1").click({ clickCount: 1 })]);
    await expect(button(host, "Start round 1")).toHaveAttribute("aria-disabled", "false");
  }
  await host.reload();
  await expect(host.getByText("Saved lists (4)")).toBeVisible();
});

test("steps and a clear that were made offline outlive their tab", async ({ server, visitor }) => {
  const first = await visitor();
  const context = first.context();
  const invite = await server.create({ game: "interplayer", options: { stage: "echo" } });
  await join(first, invite, "Ada");
  await context.setOffline(true);
  await walk(first, routes.echo.slice(0, 2));
  await first.close();
  await context.setOffline(false);

  const second = await context.newPage();
  await second.goto(invite);
  await expect.poll(async () => (await server.snapshot(invite)).state.walkers[0].route).toBe(routes.echo.slice(0, 2));
  await context.setOffline(true);
  await walk(second, routes.echo.slice(2));
  await button(second, "Run").click();
  await second.close();
  await context.setOffline(false);

  const third = await context.newPage();
  await third.goto(server.url);
  await expect.poll(async () => (await server.snapshot(invite)).outcome?.reason).toBe("cleared");
  await expect.poll(() => third.evaluate(() => JSON.stringify(localStorage))).not.toContain("unsent");
});

test("the editor cuts no story short, and wipes no outputs", async ({ server, visitor }) => {
  const page = await visitor();
  await page.goto(`${server.url}/s/echo`);
  await button(page, "Edit a copy").click();
  const outputs = page.locator(".pair-fields li").first().getByRole("textbox").last();
  await expect(outputs).toHaveValue("7");
  await button(page, "Fill in the outputs").click();
  await expect(page.getByText("The pairs are unchanged.")).toBeVisible();
  await expect(outputs).toHaveValue("7");

  await link(page, "Story").fill("a".repeat(601));
  await expect(page.locator(".mistakes")).toContainText("600");
  await page.reload();
  await expect(link(page, "Story")).toHaveValue("a".repeat(601));
});

for (const file of ["wasm", "js"]) {
  test(`a page whose ${file} does not arrive says so, and starts when it does`, async ({ server, visitor }) => {
    const page = await visitor();
    await page.route(new RegExp(`\\.${file}(\\?|$)`), (route) => route.abort());
    await page.goto(server.url);
    await expect(page.getByRole("alert")).toHaveText(/^\s*The page could not be downloaded/, { useInnerText: true });
    await page.unrouteAll();
    await expect(status(page)).toHaveText("Play with strings");
  });
}
