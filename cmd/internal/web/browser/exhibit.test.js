import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { desktop, file, launch, lorraine, phone, site, Tab, until } from "./rig.js";

const pictures = ["game.png", "first.png", "disk.png"];
const single = pathToFileURL(file("one.html")).href;
const disk = file("Blank.adf", Buffer.alloc(901_120));
lorraine("pbswitch", "--headless", "--script", file("game.txt", "key h f2 f5 n\nwait 50\nclick d3\nwait idle\n"), "--screenshot", "game.png");
lorraine("--disk", disk, "--headless", "--frames", "5", "--screenshot", "disk.png");
lorraine("exhibit", ...pictures, "--out", "one.html");
lorraine("exhibit", "--out", "tour");

/** Opens an exhibit, in which nothing is alive yet. */
async function visit(browser, address, viewport = desktop) {
  const tab = new Tab();
  tab.page = await browser.newPage();
  tab.page.setDefaultTimeout(240_000);
  tab.page.on("pageerror", (error) => tab.errors.push(error));
  tab.page.on("request", (request) => tab.requests.push(request.url()));
  await tab.page.setViewport(viewport);
  await tab.page.goto(address);
  await tab.page.waitForSelector(".alive:not([hidden])");
  return tab;
}

async function wake(tab, selector) {
  await tab.page.click(selector);
  await tab.call((machine) => machine.ready);
}

const transcript = async (tab) => (await tab.state()).pbswitch.transcript;

async function playOn(tab) {
  await wake(tab, "#item-game picture");
  assert.equal(await transcript(tab), "d3");
  await tab.page.mouse.click(...(await tab.place("c3")));
  await until("a move", async () => (await transcript(tab)) === "d3c3");
}

test("exhibits in Chromium", async (t) => {
  const browser = await launch("chromium");
  t.after(() => browser.close());

  await t.test("one file from a disk: played on, wound back, in two editions, and with the visitor's disk", async () => {
    const tab = await visit(browser, single);
    await playOn(tab);
    await tab.shows("#sound", /on/);
    assert.match(lorraine("verify", await tab.screenshot("on.png")), /OK \(pbswitch/);
    await (await tab.part("#timeline input")).click({ offset: { x: 4, y: 10 } });
    await tab.shows("#timeline small", /field 0$/);

    await wake(tab, "#item-first button");
    assert.equal((await tab.page.$$("lorraine-machine")).length, 1);
    await tab.page.keyboard.press("Escape");
    await until("the keys to be the machine's", async () => !(await tab.state()).poptris.shown);

    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.page.click("#item-disk label")]);
    await chooser.accept([disk]);
    await tab.page.waitForSelector("#item-disk lorraine-machine");
    await tab.call((machine) => machine.ready);
    assert.match(lorraine("verify", await tab.download(() => tab.page.click("#item-game .original"))), /OK \(pbswitch/);
    assert.deepEqual([...tab.errors, ...tab.requests.filter((url) => url !== single && !/^(data|blob):/.test(url))], []);
    await tab.page.close();
  });

  await t.test("the tour on a phone: a caption plays the film from there", async () => {
    const tab = await visit(browser, new URL("../tour/", site).href, phone);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), phone.width);
    assert.deepEqual(tab.requests.filter((url) => /\.(gz|wav)$/.test(url)), [], "the machine waits for a click");
    await wake(tab, ".cues li:nth-child(4) button");
    await tab.page.waitForSelector(".cues li:nth-child(5) [aria-current]");
    assert.deepEqual(tab.errors, []);
    await tab.page.close();
  });

  await t.test("without JavaScript the pictures and the text show", async () => {
    const page = await browser.newPage();
    await page.setJavaScriptEnabled(false);
    await page.goto(single);
    assert.deepEqual(await page.$$eval("picture img", (all) => all.map((img) => img.naturalWidth)), pictures.map(() => 640));
    const text = await page.$eval("body", (body) => body.innerText);
    assert.match(text, /come alive with JavaScript[^]*Les E. Lamb[^]*Blank.adf” is not part/);
    assert.doesNotMatch(text, /Bring to life/);
  });
});

test("one file from a disk in Firefox", async (t) => {
  const browser = await launch("firefox-esr");
  t.after(() => browser.close());
  const tab = await visit(browser, single);
  await playOn(tab);
  assert.deepEqual(tab.errors, []);
});
