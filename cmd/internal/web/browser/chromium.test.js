import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { file, launch, lorraine, phone, site, Tab, until } from "./rig.js";

let browser;
before(async () => (browser = await launch("chromium")));
after(() => browser.close());

/** Gives the tests of a suite one tab, with storage of its own. */
function visit(hash, options) {
  const shared = {};
  before(async () => {
    shared.context = await browser.createBrowserContext();
    shared.tab = await Tab.open(shared.context, hash, options);
  });
  after(async () => {
    await shared.context.close();
    assert.deepEqual(shared.tab.errors, []);
    assert.deepEqual(shared.tab.requests.filter((url) => !url.startsWith(site) && !url.startsWith("blob:")), []);
  });
  return shared;
}

/** Lets a test hear what the page plays. */
function listen() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    globalThis.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    return connect.call(this, target);
  };
}

const loudness = (tab) => tab.page.evaluate(() => {
  const samples = new Float32Array(32768);
  globalThis.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
});

const focused = (tab) => tab.call((machine) => machine.shadowRoot.activeElement?.id);

describe("at a desk", () => {
  const desk = visit("seed=1&look=2.0", { before: (page) => page.evaluateOnNewDocument(listen) });

  test("the canvas has the Workbench, in its shape and a pixel to a pixel", async () => {
    const seen = await until("the host's picture", () => desk.tab.call((machine) => {
      const canvas = machine.shadowRoot.querySelector("canvas");
      const { width, height } = canvas.getBoundingClientRect();
      const corner = [...canvas.getContext("2d").getImageData(canvas.width - 9, canvas.height - 9, 1, 1).data];
      return Math.abs(canvas.width - width) <= 1 && { shape: (width / height).toFixed(2), corner };
    }));
    assert.deepEqual(seen, { shape: "1.25", corner: [170, 170, 170, 255] });
    assert.equal(await desk.tab.text("#sound"), "Sound locked");
  });

  test("Tab passes through the machine, and Shift+Tab leaves it when it is in use", async () => {
    const { tab } = desk;
    await until("the focus", async () => (await focused(tab)) === "keyboard");
    await tab.page.keyboard.press("Tab");
    assert.equal(await focused(tab), "sound");
    await tab.page.mouse.click(...(await tab.pixel(600, 240)));
    await tab.page.keyboard.press("Tab");
    assert.equal(await focused(tab), "keyboard");
    await tab.page.keyboard.down("Shift");
    await tab.page.keyboard.press("Tab");
    await tab.page.keyboard.up("Shift");
    assert.notEqual(await focused(tab), "keyboard");
  });

  test("a double-click opens the dice game, whose gadgets work from the mirror and are heard", async () => {
    const { tab } = desk;
    await tab.page.mouse.click(...(await tab.place("Dice Game")), { count: 2 });
    await tab.runs("dice");
    await tab.shows("#sound", /Sound on/);
    await tab.shows("#mirror", /Musical Dice Game/);
    await (await tab.button("#mirror", /^play/i)).press("Enter");
    await until("music", async () => (await loudness(tab)) > 0.02);
  });

  test("a hidden tab stands still and falls silent", async () => {
    const other = await desk.context.newPage();
    await until("silence", async () => (await loudness(desk.tab)) === 0);
    const { frame } = await desk.tab.dump();
    await other.goto(`${site}NOTICES.txt`);
    assert.equal((await desk.tab.dump()).frame, frame);
    await other.close();
    await desk.tab.page.bringToFront();
    await until("music", async () => (await loudness(desk.tab)) > 0.02);
  });

  test("keys and the mouse play a game, whose screenshot verifies on the desktop", async () => {
    const { tab } = desk;
    await tab.click("[data-program=pbswitch]");
    await tab.runs("pbswitch");
    await until("a game", async () => (await tab.state()).pbswitch.turn !== "none");
    await tab.page.keyboard.press("3");
    await until("level 3", async () => (await tab.state()).pbswitch.level === 3);
    await tab.page.mouse.move(...(await tab.pixel(20, 4)));
    await tab.page.mouse.down({ button: "right" });
    await until("the menus", async () => (await tab.dump()).screens[0].text.join().includes("Action"));
    await tab.page.mouse.up({ button: "right" });
    assert.match(lorraine("verify", await tab.download(() => tab.page.keyboard.press("F12"))), /OK \(pbswitch, seed 1,/);
  });

  test("F11 gives the picture the whole display, and takes it back", async () => {
    const { tab } = desk;
    const fills = () => tab.call((machine) => machine.shadowRoot.querySelector("canvas").width === innerWidth);
    await tab.page.keyboard.press("F11");
    await until("fullscreen", fills);
    await tab.page.keyboard.press("F11");
    await until("a window", async () => !(await fills()));
  });

  test("bad files get a message, as text, and the machine runs on", async () => {
    const { tab } = desk;
    await tab.drop(file("<img src=x>.bin", Buffer.from([0, 1, 2, 3, 0, 255])));
    await tab.says(/^<img src=x>\.bin: it is no screenshot/);
    await tab.drop(file("cut.png", readFileSync(await tab.screenshot("whole.png")).subarray(0, 900)));
    await tab.says(/cut short/);
    await assert.rejects(tab.call((machine) => machine.open(new Blob([new Uint8Array(129 << 20)]), "huge")), /limit of 128 MB/);
    await assert.rejects(tab.run("clack"), /line 1/);
    assert.ok((await tab.state()).pbswitch);
  });

  test("a desktop's screenshot of the first edition is verified, and play goes on", async () => {
    const { tab } = desk;
    await tab.drop(file("first.png"));
    await tab.says(/first.png is verified \(poptris, seed 7, field 60\)/);
    await until("time to pass", async () => (await tab.dump()).frame > 70);
    assert.match(lorraine("verify", await tab.screenshot("later.png")), /OK \(poptris, seed 7,/);
  });

  test("the timeline winds, steps and plays, and what is played from there verifies", async () => {
    const { tab } = desk;
    const reaches = (field) => until(`field ${field}`, async () => (await tab.dump()).frame === field);
    const slider = await tab.part("#timeline input");
    await slider.press("Home");
    await reaches(0);
    await tab.click("#play");
    await tab.shows("#timeline small", /^field 60$/);
    await slider.click();
    await reaches(30);
    await tab.click("#timeline button");
    await reaches(29);
    assert.match(lorraine("verify", await tab.screenshot("wound.png")), /OK .*\b29\b/);
    await tab.click("#take");
    await tab.part("[data-mode=yours]");
    await tab.page.keyboard.press("Escape");
    await until("PopTris to hide", async () => !(await tab.state()).poptris.shown);
    assert.match(lorraine("verify", await tab.screenshot("taken.png")), /OK \(poptris, seed 7,/);
  });

  test("a link opens a file of the site, and no other site's", async () => {
    const { tab } = desk;
    await tab.page.evaluate(() => (location.hash = `src=http://localhost:${location.port}/amiga/first.png`));
    await tab.says(/only a file of this site/);
    await tab.page.evaluate(() => (location.hash = "src=first.png&crt"));
    await tab.says(/is verified/);
    await tab.part("#crt[aria-pressed=true]");
  });

  test("files that were brought back are there offline, in another tab, and download unchanged", async () => {
    const { tab } = desk;
    await tab.click("#files");
    await tab.part("#saved[open]");
    await tab.pick("#restore", file("Note.txt", "Grüße\n"));
    await tab.says(/Note.txt is back/);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    await fetch(`${site}?down=1`);
    try {
      const other = await Tab.open(desk.context, "program=dice");
      await other.runs("dice");
      await other.click("#files");
      const button = await other.button("#saved", /^Home\/Note.txt/);
      assert.equal(readFileSync(await other.download(() => button.click()), "utf8"), "Grüße\n");
    } finally {
      await fetch(`${site}?down=0`);
    }
  });
});

describe("with two tabs", () => {
  const first = visit("program=shell");

  test("what both write to Home: at once is kept, and a waltz in RAM: downloads", async () => {
    const tabs = [first.tab, await Tab.open(first.context, "program=shell")];
    const names = ["a", "b"].map((tab) => Array.from({ length: 12 }, (_, i) => `${tab}${i}`));
    await Promise.all(tabs.map(async (tab, i) => {
      for (const name of names[i]) await tab.run(`wait idle\ntype "echo >Home:${name} x"\nkey return\nwait idle`);
    }));
    const tab = tabs[1];
    await tab.page.reload();
    await tab.ready();
    await tab.click("[data-program=dice]");
    await tab.runs("dice");
    await tab.run('menu Project "Save as MIDI"\nwait idle\nkey ctrl+x\ntype "RAM:Waltz.mid"\nkey return\nwait idle');
    await tab.click("#files");
    const drawer = await tab.button("#saved", /^Ram Disk:/);
    assert.deepEqual((await tab.text("#saved > div")).match(/(?<=Home\/)[ab]\d+/g), names.flat().sort()); // oxlint-disable-line no-array-sort -- for Node 18
    await drawer.click();
    const waltz = await tab.button("#saved", /^Waltz.mid/);
    assert.equal(readFileSync(await tab.download(() => waltz.click()), "latin1").slice(0, 4), "MThd");
  });
});

describe("on a stand", () => {
  const stand = visit("kiosk&idle=3&program=poptris");

  test("it has no tools, and a controller that is plugged in ends the demonstration and plays", async () => {
    const { tab } = stand;
    await tab.runs("demo");
    assert.equal(await (await tab.part("#tools")).isVisible(), false);
    await tab.page.evaluate(() => {
      globalThis.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [1, 0, 0, 0] };
      navigator.getGamepads = () => [null, globalThis.pad];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await until("the pointer to travel", async () => (await tab.dump()).pointer.x > 600);
    assert.equal((await tab.state()).demo, undefined);
    await tab.page.evaluate(() => (globalThis.pad.buttons[2].pressed = true));
    await until("a drop", async () => (await tab.state()).poptris.score > 0);
    await tab.page.evaluate(() => (navigator.getGamepads = () => []));
    await tab.runs("demo");
  });

  test("a key takes the whole display, and only the chord gives the tools back", async () => {
    const { tab } = stand;
    const { keyboard } = tab.page;
    const fills = () => tab.call((machine) => machine.matches(":fullscreen"));
    await keyboard.press("F11");
    await until("fullscreen", fills);
    for (const key of ["Control", "Alt", "Shift", "KeyQ"]) await keyboard.down(key);
    await until("the tools", async () => !(await fills()) && (await tab.part("#tools")).isVisible());
  });
});

describe("on a phone whose storage is refused", () => {
  const hand = visit("seed=1", { viewport: phone });

  test("the page says so, and plays on", async () => {
    await hand.tab.page.workers()[0].evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException("refused", "SecurityError");
      };
    });
    await hand.tab.tap("[data-program=workbench]");
    await hand.tab.says(/will not keep your files \(refused\)/);
    await hand.tab.tap("#message button");
    await hand.tab.runs("workbench");
  });

  test("Menu has the menus, and the phone's keyboard types", async () => {
    const { tab } = hand;
    await tab.tap("#files");
    await tab.tap("#saved[open] form button");
    await tab.part("#saved:not([open])");
    await tab.tap("#menu");
    await tab.part("#menus[open]");
    await (await tab.button("#menus", /^Say/)).tap();
    await tab.runs("say");
    await tab.tap("#keys");
    await tab.page.keyboard.sendCharacter("Héllo");
    await until("the text", async () => JSON.stringify(await tab.dump()).includes("Héllo"));
    await tab.tap("#keys");
  });

  test("a finger drags a window", async () => {
    const { tab } = hand;
    const front = async () => (await tab.dump()).screens[0].windows[0];
    const { x, y } = await front();
    await tab.page.touchscreen.touchStart(...(await tab.pixel(x + 100, y + 4)));
    await tab.page.touchscreen.touchMove(...(await tab.pixel(x + 100, y + 34)));
    await tab.page.touchscreen.touchEnd();
    await until("the window to move", async () => (await front()).y > y + 20);
  });

  test("a double tap opens an icon", async () => {
    const { tab } = hand;
    await tab.run("click Close\nwait idle");
    await tab.doubleTap(...(await tab.place("Dice Game")));
    await tab.runs("dice");
  });

  test("P.B.Switch offers a game to a finger", async () => {
    const { tab } = hand;
    await tab.call((machine) => machine.start("pbswitch"));
    await tab.tap("#cues button");
    await until("a game", async () => (await tab.state()).pbswitch.turn !== "none");
    await tab.part("#cues:empty");
  });

  for (const [name, size] of Object.entries({ upright: {}, sideways: { width: 844, height: 360 } })) {
    test(`thumbs play PopTris ${name}, and all is on the display`, async () => {
      const { tab } = hand;
      await tab.page.setViewport({ ...phone, ...size });
      await tab.tap("[data-program=poptris]");
      await tab.part("[data-poptris=shown]");
      const { score } = (await tab.state()).poptris;
      await tab.tap(".pad [data-code=Enter]");
      await until("a drop", async () => (await tab.state()).poptris.score > score);
      assert.deepEqual(await tab.call((machine) => [...machine.shadowRoot.querySelectorAll("canvas, :is(nav, #tools, .pad) button")]
        .map((part) => part.getBoundingClientRect().toJSON())
        .filter((box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight)), []);
      await tab.tap("[data-program=workbench]");
      await tab.runs("workbench");
    });
  }
});

describe("in a browser that lacks something", () => {
  const old = visit("", { before: (page) => page.evaluateOnNewDocument(() => delete globalThis.DecompressionStream) });
  test("the page says what", async () => {
    assert.match(await old.tab.call((machine) => machine.shadowRoot.textContent), /lacks DecompressionStream/);
  });
});
