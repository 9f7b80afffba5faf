import { button, expect } from "./fixtures.js";

export const bead = (page, place) => page.locator(".bead").nth(place);
export const slot = (page, index) => page.locator(".slot").nth(index);
export const answer = (page) => page.locator(".puzzle-line [role=status]");

export async function expectString(page, text) {
  await expect(page.locator(".bead-face")).toHaveText([...text]);
}

export async function pull(page, from, to) {
  await bead(page, from).click();
  await bead(page, to).click();
}

/** Opens a level from the map. */
export async function openLevel(page, url, level) {
  await page.goto(`${url}/g/puzzle`);
  await button(page, `Level ${level}`).click();
  await expect(bead(page, 0)).toBeEnabled();
}

export async function openDaily(page, url) {
  await page.goto(`${url}/daily`);
  await button(page, "Start").click();
  await expect(bead(page, 0)).toBeEnabled();
}

/** Clears the puzzle that the page shows, from another socket of its player's. Hints tell it the words. */
export async function clearWithHints(page) {
  await page.evaluate(async () => {
    const address = new URL(`ws/${location.pathname.split("/").pop()}/play`, document.baseURI);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    let state;
    const send = (message, answers) =>
      new Promise((done) => {
        socket.onmessage = ({ data }) => {
          const frame = JSON.parse(data);
          state = frame.state ?? state;
          if (answers.includes(frame.type)) done();
        };
        socket.send(JSON.stringify(message));
      });
    const token = () => crypto.getRandomValues(new Uint32Array(8)).join("").slice(0, 32);
    const play = (command) => send({ type: "command", id: token(), command }, ["accepted", "refused"]);
    await new Promise((open) => socket.addEventListener("open", open));
    await send({ type: "join", name: "", key: token() }, ["snapshot"]);
    for (const slot of state.slots.keys()) {
      while (!state.slots[slot].word) await play({ type: "hint", slot });
    }
    while (state.text) {
      const words = state.slots.filter((slot) => !slot.is_out).map((slot) => slot.word);
      const runs = words.flatMap((word) => [word, [...word].reverse().join("")]);
      const run = runs.find((run) => state.text.includes(run));
      const low = state.text.indexOf(run);
      await play({ type: "pull", low, high: low + run.length - 1 });
    }
    socket.close();
  });
  await expect(page.locator(".puzzle-result")).toBeVisible();
}
