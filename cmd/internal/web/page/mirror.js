// The display in words and buttons, for screen readers, keyboards and fingers.
// All of it is the machine's text, and is set only as textContent.

/** @typedef {{label: string, script: string, selected?: boolean, disabled?: boolean, types?: boolean}} Control */
/** @typedef {{title: string, text?: string[], controls?: Control[]}} Section */
/** @typedef {{windows: Section[], menus: Section[], cues: Control[], news: string[], poptris: string}} Outline */

/**
 * Gives a parent a child for each item. It reuses existing children, so the focus is kept.
 * @template T
 * @param {Element} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(child: HTMLElement, item: T) => void} fill
 */
export function list(parent, tag, items, fill) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(document.createElement(tag));
  items.forEach((item, i) => fill(/** @type {HTMLElement} */ (parent.children[i]), item));
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} parent
 * @param {Section[]} sections
 * @param {(control: Control) => void} run
 */
export function showSections(parent, sections, run) {
  list(parent, "section", sections, (section, { title, text = [], controls = [] }) => {
    if (!section.firstChild) section.append(...["h3", "div", "div"].map((tag) => document.createElement(tag)));
    const [heading, lines, buttons] = section.children;
    setText(heading, title);
    list(lines, "p", text, setText);
    list(buttons, "button", controls, (button, control) => {
      const { label, selected, disabled } = control;
      setText(button, label);
      button.ariaPressed = selected ? "true" : null;
      button.ariaDisabled = disabled ? "true" : null; // a button that is really disabled would lose the focus
      button.onclick = () => disabled || run(control);
    });
  });
}
