import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { button, confirm, expect, ingstr, join, status, strand, test, type } from "./support/fixtures.js";
import { Program, ROOT } from "./support/processes.js";

async function validator(server) {
  const schema = await (await fetch(`${server.url}/api/schema`)).json();
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(schema, "protocol");
  return (value, type) => ajv.validate(type ? `protocol#/$defs/${type}` : "protocol", value) || ajv.errorsText();
}

test("a person plays against the example bot", async ({ server, visitor }) => {
  const [ada, invite] = [await visitor(), await server.create({ ...ingstr("DOG QHORSEQ"), first: 0 })];
  await join(ada, invite, "Ada");
  const bot = new Program(process.execPath, ["examples/bot.mjs", invite, "server/data/english.txt"], { cwd: ROOT });
  await button(strand(ada, 0), "Claim").click();
  await type(ada, "Command", "end_turn");
  await expect(ada.getByRole("log")).toContainText("Example bot claimed HORSE");
  await expect(status(ada)).toHaveText("Example bot wins");
  expect(await bot.ended).toEqual([0, null]);
});

test("every frame of every game fits the served schema, and a wrong one does not", async ({ server, visitor }) => {
  const [fits, frames] = [await validator(server), []];
  const ada = await visitor();
  ada.on("websocket", (socket) => {
    for (const way of ["framesent", "framereceived"]) socket.on(way, ({ payload }) => frames.push(JSON.parse(payload)));
  });
  const invite = await server.create({ ...ingstr("QCATQ DOG"), humans: 1, turn_seconds: 600 });
  await join(ada, invite, "Ada");
  await type(ada, "Command", "reverse 7");
  await expect(ada.locator(".tray")).toContainText("There is no string 7");
  for (const [done, line] of ["substring 0 1 3", "undo", "identify 1", "end"].entries()) {
    await type(ada, "Command", line);
    if (line === "end") await confirm(ada);
    await expect(ada.getByRole("log").locator("code")).toHaveCount(done + 1);
  }
  await join(ada, await server.create({ game: "chain", humans: 1, bots: ["easy"], first: 0 }), "Ada");
  await type(ada, "Your word", "apple");
  await expect(ada.getByRole("log")).toContainText("Snip: e");
  await join(ada, await server.create({ game: "interplayer" }), "Ada");
  await expect(ada.locator(".map.live")).toBeVisible();
  await ada.keyboard.press("ArrowRight");
  await expect.poll(() => JSON.stringify(frames)).toContain("walked");

  expect(frames.filter((frame) => fits(frame) !== true)).toEqual([]);
  const room = invite.replace("/r/", "/api/rooms/");
  expect(fits(await (await fetch(`${room}/replay`)).json(), "Replay")).toBe(true);
  expect(fits(await (await fetch(`${room}/review`)).json(), "Review")).toBe(true);
  for (const wrong of [{ type: "join" }, { type: "command", id: "c", command: { type: "reverse", string: "0" } }]) {
    expect(fits(wrong)).not.toBe(true);
  }
});

test("the frames that the manual prints fit the schema", async ({ server }) => {
  const fits = await validator(server);
  const frames = readFileSync(joinPath(ROOT, "docs/protocol.md"), "utf8").match(/(?<=^[→←] ).*/gm);
  expect(frames.length).toBeGreaterThan(10);
  for (const frame of frames) expect(fits(JSON.parse(frame)), frame).toBe(true);
});
