// Drives a browser as a user would. browser_test.go sets the environment:
// TOOLS has node_modules, LORRAINE is the command, and SITE is the site's address.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const puppeteer = createRequire(`${process.env.TOOLS}/`)("puppeteer-core");
const patience = Number(process.env.PATIENCE ?? 240_000); // ms, for a loaded machine

export const site = process.env.SITE;
export const desktop = { width: 1280, height: 800 };
export const phone = { width: 390, height: 750, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const lorraine = (...args) => execFileSync(process.env.LORRAINE, args, { encoding: "utf8" });

export function file(name, content) {
  if (content !== undefined) writeFileSync(name, content);
  return join(process.cwd(), name);
}

export function launch(browser) {
  const chromium = browser === "chromium";
  return puppeteer.launch({
    browser: chromium ? "chrome" : "firefox",
    executablePath: execFileSync("sh", ["-c", `command -v ${browser}`], { encoding: "utf8" }).trim(),
    args: chromium ? ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] : [],
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true }, // as users have it
    timeout: patience,
    protocolTimeout: patience,
  });
}

/** Returns the first result of a function that is true. */
export async function until(what, get) {
  for (const start = Date.now(); Date.now() - start < patience; await pause(50)) {
    const result = await get();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** A tab that shows the site. */
export class Tab {
  /** What has gone wrong in the page, and what it has fetched. */
  errors = [];
  requests = [];

  static async open(context, hash, { viewport = desktop, address = site, before } = {}) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(patience);
    tab.page.on("pageerror", (error) => tab.errors.push(error));
    tab.page.on("request", (request) => tab.requests.push(request.url()));
    await tab.page.setViewport(viewport);
    await before?.(tab.page);
    await tab.page.goto(`${address}#${hash}`);
    await tab.ready();
    return tab;
  }

  /** Calls a function in the page, with the element as its first argument. */
  call(action, ...args) {
    return this.page.$eval("lorraine-machine", action, ...args);
  }

  ready = () => this.call((machine) => machine.ready.catch(() => {}));
  run = (script) => this.call((machine, text) => machine.run(text), script);
  dump = async () => (await this.run("dump"))[0];
  state = async () => (await this.dump()).state;
  part = (selector) => until(selector, () => this.page.$(`lorraine-machine >>> ${selector}`));
  click = async (selector) => (await this.part(selector)).click();
  tap = async (selector) => (await this.part(selector)).tap();
  text = (selector) => this.call((machine, part) => machine.shadowRoot.querySelector(part).textContent, selector);
  shows = (selector, pattern) => until(`${pattern} in ${selector}`, async () => pattern.test(await this.text(selector)));
  says = (pattern) => this.shows("#spoken", pattern);
  runs = (program) => until(program, async () => program in (await this.state()));

  /** Returns the button whose label matches. */
  button(within, label) {
    return until(label, async () => (await this.page.evaluateHandle((part, text) =>
      [...document.querySelector("lorraine-machine").shadowRoot.querySelectorAll(`${part} button`)].find((b) => new RegExp(...text).test(b.textContent)),
    within, [label.source, label.flags])).asElement());
  }

  /** Returns where in the page a pixel of the front screen is. */
  async pixel(x, y) {
    const [{ width, height }] = (await this.dump()).screens;
    const box = await (await this.part("canvas")).boundingBox();
    return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
  }

  /** Returns where in the page something is that scripts know by a name. */
  async place(name) {
    const [{ pointer }] = await this.run(`move "${name}"\ndump\nmove 0 0`);
    return this.pixel(pointer.x, pointer.y);
  }

  /** Gives the taps their own times, so that a slow machine cannot turn them into two single taps. */
  async doubleTap(x, y) {
    const session = await this.page.createCDPSession();
    const start = Date.now() / 1000;
    for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: i % 2 ? [] : [{ x: x + i, y }], timestamp: start + i / 20 });
    }
  }

  async drop(path) {
    const session = await this.page.createCDPSession();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }

  async pick(selector, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.click(selector)]);
    await chooser.accept([path]);
  }

  /** Returns the path of the file that an action downloads. */
  async download(action) {
    const downloadPath = mkdtempSync(file("downloads"));
    const session = await this.page.browser().target().createCDPSession();
    await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, browserContextId: this.page.browserContext().id });
    await action();
    return join(downloadPath, await until("a download", () => readdirSync(downloadPath).find((name) => !/^\.|\.crdownload$/.test(name))));
  }

  /** Returns the path of a screenshot that the element takes. */
  async screenshot(name) {
    return file(name, Buffer.from(await this.call(async (machine) => [...new Uint8Array(await (await machine.screenshot()).arrayBuffer())])));
  }
}
