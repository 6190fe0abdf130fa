// Prints the page's figures, a value and a unit to a line. MUSIC is how many seconds to listen.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { launch, Tab } from "./rig.js";

const browser = await launch("chromium");

/** Returns the milliseconds of CPU that the browser's threads of some name have had. It works only on Linux. */
async function cpu(name) {
  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  const threads = processInfo.flatMap(({ id }) => readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`));
  return threads.reduce((sum, thread) => {
    try {
      return sum + (readFileSync(`${thread}/comm`, "utf8").startsWith(name) ? parseInt(readFileSync(`${thread}/schedstat`, "utf8")) / 1e6 : 0);
    } catch {
      return sum; // the thread has ended
    }
  }, 0);
}

/** Returns the Worker's CPU while time passes, and how many fields and seconds that was. */
async function measure(tab, seconds) {
  const read = async () => [await cpu("DedicatedWorker"), (await tab.run("dump state"))[0].frame, performance.now() / 1000];
  const before = await read();
  await pause(1000 * seconds);
  return (await read()).map((value, i) => value - before[i]);
}

/** Returns when a first visit, in a tab that was open and blank, has its picture and when it takes input, in ms. */
async function firstVisit() {
  const context = await browser.createBrowserContext();
  const tab = await Tab.open(context, "seed=1", { before: () => pause(2000) });
  const times = await tab.page.evaluate(() => [performance.getEntriesByName("lorraine-picture")[0].startTime, performance.now()]);
  await context.close();
  return times;
}

/** Keeps the pointer moving, and notes the gaps and the longest time in which the canvas was not painted. */
function watchPointer(machine) {
  const canvas = machine.shadowRoot.querySelector("canvas");
  const context = canvas.getContext("2d");
  const { left, top } = canvas.getBoundingClientRect();
  let [last, longest] = [performance.now(), 0];
  context.putImageData = (...args) => {
    CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  };
  const move = () => canvas.dispatchEvent(new PointerEvent("pointermove", { isPrimary: true, clientX: left + ((performance.now() / 4) % 150), clientY: top + 200 }));
  const timer = setInterval(move, 8);
  const { gaps } = machine;
  globalThis.stopWatching = () => (clearInterval(timer), { longest, gaps: machine.gaps - gaps });
}

/** Has the machine play both sides at level 3. Scripts rush to the moves that it solves, and those are watched. */
async function playEnding(tab, seed) {
  await tab.call((machine, text) => machine.setAttribute("seed", text), String(seed));
  await tab.call((machine) => machine.ready.then(() => machine.start("pbswitch")));
  await tab.run("key 3 f5 n\nwait idle");
  const moves = [];
  for (let swaps = 0; ; swaps++) {
    const { board, turn } = (await tab.state()).pbswitch;
    const [empty, key] = [board.split("-").length - 1, `F${2 + (swaps % 2)}`];
    if (turn === "none" || empty < 13) return moves;
    if (empty > 16) {
      await tab.run(`key ${key}\nwait idle`);
      continue;
    }
    await pause(500);
    await tab.call(watchPointer);
    await tab.page.keyboard.press(key);
    await pause(2000);
    moves.push(await tab.page.evaluate(() => globalThis.stopWatching()));
    await tab.run("wait idle");
  }
}

try {
  await pause(3000); // for the browser itself to finish starting
  const visits = [];
  while (visits.length < 5) visits.push(await firstVisit());
  const median = (i) => visits.map((times) => times[i]).sort((a, b) => a - b)[2]; // oxlint-disable-line no-array-sort -- for Node 18
  console.log(median(0), "ms-to-picture");
  console.log(median(1), "ms-to-ready");

  const tab = await Tab.open(browser, "seed=1");
  await pause(5000);
  const [idle, , idleSeconds] = await measure(tab, 10);
  console.log(idle / idleSeconds / 10, "%cpu-idle");

  await tab.click("[data-program=dice]");
  await tab.shows("#sound", /Sound on/);
  await tab.runs("dice");
  await tab.run("click play");
  await pause(10_000); // for the compiler to finish
  const gaps = () => tab.call((machine) => machine.gaps);
  const gapsBefore = await gaps();
  const [music, fields, seconds] = await measure(tab, Number(process.env.MUSIC));
  if (!(await tab.state()).dice.playing) throw new Error("the music has stopped");
  console.log(music / fields, "cpu-ms/field-music");
  console.log(fields / seconds, "fields/s");
  console.log((await gaps()) - gapsBefore, "gaps");

  const moves = [];
  for (const seed of [2, 3, 4]) moves.push(...(await playEnding(tab, seed)));
  if (moves.length === 0) throw new Error("no ending was reached");
  console.log(Math.max(...moves.map((move) => move.longest)), "ms-between-pointers-level3"); // a field is 20
  console.log(moves.reduce((sum, move) => sum + move.gaps, 0), "gaps-level3");
} finally {
  await browser.close();
}
