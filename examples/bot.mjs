// An ingStr player for Node 22 or later, with no dependencies: node examples/bot.mjs INVITE-LINK WORD-LIST
// It claims the longest word that stands alone or that one cut frees.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";

const [invite, list] = process.argv.slice(2);
const words = new Set(readFileSync(list, "utf8").toUpperCase().split(/\s+/));
const socket = new WebSocket(`${invite.replace(/^http/, "ws").replace("/r/", "/ws/")}/play`);
const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
let seat = -1;

/** @param {{field: string[], ends: number[], turn: {commands_left: number}}} state */
function choose({ field, ends, turn }) {
  const found = field.flatMap((letters, string) =>
    [...letters].flatMap((_, low) => [...letters].map((_, high) => ({ string, low, high, letters }))),
  );
  const [best] = found
    .map((piece) => ({ ...piece, word: piece.letters.slice(piece.low, piece.high + 1) }))
    .filter(({ word, letters }) => word.length >= 3 && words.has(word) && (word === letters || turn.commands_left > 1))
    .sort((a, b) => b.word.length - a.word.length);
  if (!best) return { type: turn.commands_left === 3 && !ends.includes(seat) ? "end" : "end_turn" };
  const { string, low, high, word, letters } = best;
  return word === letters ? { type: "identify", string } : { type: "substring", string, low, high };
}

socket.onopen = () => send({ type: "join", name: "Example bot", key: randomUUID() });
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "seated") seat = message.seat;
  // A stale command needs nothing: the update that overtook it has been answered too.
  if (message.type === "refused" && message.code !== "stale") throw new Error(message.message);
  for (const event of message.events ?? []) {
    if (event.type === "word_missed") words.delete(event.word);
    if (event.type === "game_over") socket.close();
  }
  if (message.state?.turn?.seat === seat) {
    send({ type: "command", id: randomUUID(), rev: message.rev, command: choose(message.state) });
  }
};
