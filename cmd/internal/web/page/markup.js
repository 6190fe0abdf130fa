// The inside of the element. Nothing from a file, a link or the machine gets into this.
import { own } from "./own.js";

/** @type {(name: string, label: string) => string} */
const program = (name, label) =>
  `<button data-program="${name}" aria-label="${label}"><img src="${own(`${name}.png`)}" alt="" loading="lazy"><span>${label}</span></button>`;

/** @type {(path: string) => string} */
const icon = (path) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;

/** @type {(id: string, label: string, path: string, more?: string) => string} */
const tool = (id, label, path, more = "") => `<button id="${id}" ${more}>${icon(path)}<span>${label}</span></button>`;

/** @type {(code: string, label?: string, more?: string) => string} */
const key = (code, label = code, more = "") => `<button data-code="${code}" ${more}>${label}</button>`;

/** @type {(code: string, label: string, path: string) => string} */
const drawnKey = (code, label, path) => key(code, icon(path), `aria-label="${label}"`);

/** @type {(letter: string, label: string) => string} */
const letterKey = (letter, label) => key(`Key${letter.toUpperCase()}`, label, `data-key="${letter}"`);

const latches = 'aria-pressed="false"';
const arrows = { left: "M11 3L4 8l7 5z", right: "M5 3l7 5-7 5z", up: "M3 11l5-7 5 7z", down: "M3 5l5 7 5-7z" };

export const markup = `
<link rel="stylesheet" href="${own("lorraine.css")}">
<link rel="stylesheet" href="${own("layout.css")}">
<div id="frame" hidden>
  <header>
    <slot name="title"></slot>
    <nav aria-label="Programs">
      ${program("workbench", "Workbench")}${program("pbswitch", "P.B.Switch")}${program("dice", "Dice Game")}${program("poptris", "PopTris")}
    </nav>
  </header>
  <div id="stage">
    <p id="loading">Switching on…</p>
    <textarea id="keyboard" inputmode="none" autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
      aria-label="The Amiga's keyboard. Shift+Tab leaves it. The screen's text and gadgets follow the tools."></textarea>
    <canvas aria-hidden="true"></canvas>
    <div id="cues"></div>
  </div>
  <div id="timeline" role="group" aria-label="The recording" hidden>
    <button aria-label="Back a field">${icon("M3 3v10M13 3.5L6 8l7 4.5z")}</button>
    <button id="play">${icon("M4 2.5L13 8l-9 5.5z")}${icon("M4 3h2v10H4zM10 3h2v10h-2z")}</button>
    <button aria-label="On a field">${icon("M13 3v10M3 3.5L10 8l-7 4.5z")}</button>
    <input type="range" aria-label="Place in the recording">
    <p aria-hidden="true"><time></time><small></small></p>
    <button id="take">Take over</button>
  </div>
  <div id="tools" role="group" aria-label="Tools">
    ${tool("sound", "Sound", "M2 6h3l4-3v10l-4-3H2z")}
    ${tool("menu", "Menu", "M2 3h12M2 8h12M2 13h8", 'aria-haspopup="dialog"')}
    ${tool("keys", "Keys", "M1 4h14v9H1zM4 7h1m2 0h2m2 0h1M5 10h6", 'aria-expanded="false"')}
    ${tool("shot", "Screenshot", "M1 5h3l1-2h6l1 2h3v8H1zM6 7h4v4H6z")}
    ${tool("open", "Open", "M2 2h10l2 2v10H2zM5 2v4h6V2M5 14v-4h6v4")}
    ${tool("files", "Files", "M1 4h14v8H1zM6 7v2h4V7", 'aria-haspopup="dialog"')}
    ${tool("crt", "CRT", "M2 2h12v9H2zM5 14h6M5 5h6M5 8h6", latches)}
    ${tool("full", "Fullscreen", "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4")}
  </div>
  <div id="strip" role="group" aria-label="Amiga keys" hidden>
    ${key("Escape", "Esc")}${key("Tab")}${key("ControlLeft", "Ctrl", latches)}${key("ShiftLeft", "Shift", latches)}
    ${key("AltLeft", "Left Amiga", latches)}${key("ControlRight", "Right Amiga", latches)}${key("Delete", "Del")}${key("Help")}
    ${drawnKey("ArrowLeft", "Left", arrows.left)}${drawnKey("ArrowUp", "Up", arrows.up)}
    ${drawnKey("ArrowDown", "Down", arrows.down)}${drawnKey("ArrowRight", "Right", arrows.right)}
    <div>${Array.from({ length: 10 }, (_, i) => key(`F${i + 1}`)).join("")}</div>
  </div>
  <div class="pad" id="left-thumb" role="group" aria-label="PopTris, left thumb">
    ${letterKey("p", "Pause")}${key("F9", "Pop up")}${key("Escape", "Hide")}
    ${drawnKey("ArrowLeft", "Move left", arrows.left)}${drawnKey("ArrowRight", "Move right", arrows.right)}
  </div>
  <div class="pad" id="right-thumb" role="group" aria-label="PopTris, right thumb">
    ${letterKey("z", "Down")}${letterKey("r", "Restart")}
    ${drawnKey("Enter", "Drop", "M4 3l4 6 4-6zM3 13h10")}${drawnKey("ArrowUp", "Rotate", "M13 9a5 5 0 1 1-2-5M12 1v4H8")}
  </div>
  <footer>
    <span class="mouse">Hold the right mouse button for the menus. Drop a screenshot or a disk to open it.</span>
    <span class="touch">Double-tap an icon to open it. Menu has the menus.</span>
    <slot name="footer"></slot>
  </footer>
  <div id="message" hidden><p></p><button>OK</button></div>
  <p id="spoken" class="unseen" role="alert"></p>
  <p id="news" class="unseen" aria-live="polite"></p>
  <section id="mirror" class="unseen" aria-label="The screen in words" tabindex="-1">
    <h2>The screen in words</h2>
    <button id="twice">Open what was last clicked</button>
    <div></div>
  </section>
  <dialog id="menus" aria-label="Menus"><form method="dialog"><h2>Menus</h2><button>Close</button></form><div></div></dialog>
  <dialog id="saved" aria-label="Files">
    <form method="dialog"><h2>Files</h2><button>Close</button></form>
    <p>Scores, preferences and Home: are kept in this browser, as the desktop's own files. The other volumes are the running machine's. Choose a file to download it.</p>
    <h3 aria-live="polite"></h3>
    <div></div>
    <p><button id="all">Download all</button> <button id="restore">Bring back…</button></p>
    <p>What is brought back replaces the file of its name. Any other file goes into Home.</p>
  </dialog>
  <input id="picker" type="file" hidden>
  <input id="restorer" type="file" multiple hidden>
</div>`;
