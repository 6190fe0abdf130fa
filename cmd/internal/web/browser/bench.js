// Prints the page's figures, a value and a unit to a line. MUSIC is how many seconds to listen.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { launch, Tab, until } from "./rig.js";

const browser = await launch("chromium");

/** Returns the milliseconds of CPU that the browser's threads of some name have had. Only Linux tells. */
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

try {
  const tab = await Tab.open(browser, "seed=1");
  const [picture, ready] = await tab.page.evaluate(() => [performance.getEntriesByName("lorraine-picture")[0].startTime, performance.now()]);
  console.log(picture, "ms-to-picture");
  console.log(ready, "ms-to-ready");
  await pause(5000);
  const [idle, , idleSeconds] = await measure(tab, 10);
  console.log(idle / idleSeconds / 10, "%cpu-idle");

  await tab.click("[data-program=dice]");
  await tab.shows("#sound", /Sound on/);
  await tab.runs("dice");
  await tab.run("click play");
  await pause(5000); // for the compiler to finish
  const gaps = () => tab.call((machine) => machine.gaps);
  const gapsBefore = await gaps();
  const [music, fields, seconds] = await measure(tab, Number(process.env.MUSIC));
  if (!(await tab.state()).dice.playing) throw new Error("the music has stopped");
  console.log(music / fields, "cpu-ms/field-music");
  console.log(fields / seconds, "fields/s");
  console.log((await gaps()) - gapsBefore, "gaps");

  // The machine plays itself at level 3, and the Worker is asked for a sign of life in each field.
  await tab.click("[data-program=pbswitch]");
  await tab.runs("pbswitch");
  await tab.run("key 3 f5 n");
  await until("level 3", async () => (await tab.state()).pbswitch.level === 3);
  const gapsSoFar = await gaps();
  const stall = await tab.call(async (machine) => {
    let [longest, turn] = [0, 0];
    for (const end = performance.now() + 30_000; performance.now() < end; await new Promise((resolve) => setTimeout(resolve, 20))) {
      const asked = performance.now();
      await machine.run("");
      longest = Math.max(longest, performance.now() - asked);
      if (++turn % 25 === 0) await machine.run(`key f${2 + (turn / 25) % 2}`); // swaps the sides
    }
    return longest;
  });
  console.log(stall, "ms-stall-level3");
  console.log((await gaps()) - gapsSoFar, "gaps-level3");
} finally {
  await browser.close();
}
