import { readdirSync, readFileSync } from "node:fs";
import { expect } from "./fixtures.js";
import { ROOT } from "./processes.js";

export const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const FOLDER = `${ROOT}/shared/stages`;

/** Each shipped stage's solution, by its id. */
export const routes = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [
    name.slice(3, -6),
    readFileSync(`${FOLDER}/${name}`, "utf8").match(/route: (\w+)/)[1],
  ]),
);

export const lines = (page) => page.getByRole("group", { name: "The program" }).locator("li");

export async function walk(page, route, keys = ARROWS) {
  await expect(page.locator(".map.live")).toBeVisible();
  for (const step of route) await page.keyboard.press(keys[step]);
}
