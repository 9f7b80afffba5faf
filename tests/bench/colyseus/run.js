// node run.js SERVER RATE: one run against that server. Prints its figures as JSON.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { servers } from "./servers.js";

const ROOMS = 3000;
const MOVES_PER_TURN = 3;
const WARM_UP_MOVES = 3;
const MEASURED_MOVES = 24;
const ROOMS_OPENED_AT_ONCE = 20;
/** Timers are coarse, which is no server's fault. A move that is later than this is timed from then. */
const TIMER_SLACK_MS = 2;
const MICROSECONDS_PER_CLOCK_TICK = 10_000;

const server = servers[process.argv[2]];
const commandsPerSecond = Number(process.argv[3]);

async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), "ingstr-bench-"));
  const [program, ...flags] = server.command(folder);
  const env = { ...process.env, NODE_ENV: "production", INGSTR_LOG: "warn" };
  const child = spawn(program, flags, { env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return { pid: child.pid, url };
  }
  throw new Error(`${program} ended before it was ready`);
}

function cpuMicroseconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MICROSECONDS_PER_CLOCK_TICK;
}

function residentMiB(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
}

/** A move is sent when it is due, whatever the spectator has read. Only the mover has to have seen the one before. */
class Room {
  /** When each move was due. */
  dueAt = [];
  sent = 0;
  updatesBySocket = [0, 0, 0];
  /** From each move being due to its reaching all three sockets. */
  latencies = [];

  static async open(url) {
    const room = new Room();
    room.flip = await server.openRoom(url, (socket) => room.receive(socket));
    return room;
  }

  move(due) {
    this.dueAt.push(Math.min(performance.now(), due + TIMER_SLACK_MS));
    this.sendIfReady();
  }

  sendIfReady() {
    const seat = Math.floor(this.sent / MOVES_PER_TURN) % 2;
    if (this.sent < this.dueAt.length && this.updatesBySocket[seat] === this.sent) {
      this.flip(seat, `move ${this.sent}`);
      this.sent += 1;
    }
  }

  receive(socket) {
    this.updatesBySocket[socket] += 1;
    const move = this.latencies.length;
    if (Math.min(...this.updatesBySocket) > move) this.latencies.push(performance.now() - this.dueAt[move]);
    this.sendIfReady();
  }
}

/** The rooms take turns, at a fixed rate in all. */
async function play(rooms, moves) {
  const began = performance.now();
  for (let number = 0; number < moves * rooms.length; number += 1) {
    const due = began + (1000 * number) / commandsPerSecond;
    const wait = due - performance.now();
    if (wait > 0) await sleep(wait);
    rooms[number % rooms.length].move(due);
  }
  while (rooms.some((room) => room.latencies.length < room.dueAt.length)) await sleep(10);
}

const { pid, url } = await startServer();
const rooms = [];
while (rooms.length < ROOMS) {
  rooms.push(...(await Promise.all(Array.from({ length: ROOMS_OPENED_AT_ONCE }, () => Room.open(url)))));
}
await play(rooms, WARM_UP_MOVES);
const cpuBefore = cpuMicroseconds(pid);
await play(rooms, MEASURED_MOVES);
const cpu = cpuMicroseconds(pid) - cpuBefore;

const latencies = Float64Array.from(rooms.flatMap((room) => room.latencies.slice(WARM_UP_MOVES))).sort();
const percentile = (percent) => latencies[Math.floor((latencies.length * percent) / 100)];
const figures = {
  "CPU a command, µs": cpu / latencies.length,
  "Resident memory, MiB": residentMiB(pid),
  "Median latency, ms": percentile(50),
  "99th percentile, ms": percentile(99),
};
process.stdout.write(JSON.stringify(figures), () => process.exit());
