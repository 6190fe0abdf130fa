import assert from "node:assert/strict";
import { test } from "node:test";
import { file, launch, lorraine, Tab, until } from "./rig.js";

test("once through in Firefox", async (t) => {
  const browser = await launch("firefox-esr");
  t.after(() => browser.close());
  const tab = await Tab.open(browser, "program=pbswitch&seed=3");
  await tab.page.mouse.click(...(await tab.pixel(20, 100)));
  await tab.page.keyboard.press("n");
  await until("a game", async () => (await tab.state()).pbswitch.turn !== "none");
  assert.match(lorraine("verify", await tab.screenshot("firefox.png")), /OK \(pbswitch, seed 3,/);

  await (await tab.part("#restorer")).uploadFile(file("Note.txt", "Kept\n"));
  await tab.says(/Note.txt is back/);
  await (await tab.part("#picker")).uploadFile(file("first.png"));
  await tab.says(/first.png is verified/);
  await tab.click("#files");
  await tab.shows("#saved", /Home\/Note.txt/);
  assert.deepEqual(tab.errors, []);
});
