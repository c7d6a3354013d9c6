// This screen's layout: from the address, or else as it was last chosen here. A TV's remote can choose it.

import { h, memory } from "../kit/dom.js";

const LAYOUTS = { standard: "Standard", far: "Far", lobby: "Lobby" };
const CLOSES_AFTER = 8000;
// Old TVs give no name for a key.
const ENTER = 13;
/** @type {Record<number, number>} */
const STEPS = { 37: -1, 38: -1, 39: 1, 40: 1 };

export const isPreview = window.self !== window.top;
const names = Object.keys(LAYOUTS);
const wanted = [new URLSearchParams(location.search).get("layout"), !isPreview && memory.get("layout")];
export const chosen = { layout: wanted.find((each) => names.includes(each)) || names[0] };

/** It stays out of sight until a key is pressed or the pointer moves. @param {() => void} changed */
export function chooser(changed) {
  const buttons = Object.entries(LAYOUTS).map(([name, title]) => h("button", { onclick: () => choose(name) }, title));
  const bar = h("nav.chooser", { hidden: true, "aria-label": "Layout" }, "Layout", buttons);
  let timer = 0;

  /** @param {boolean} open */
  function show(open) {
    const opening = open && bar.hidden;
    bar.hidden = !open;
    document.body.classList.toggle("choosing", open);
    buttons.forEach((button, at) => {
      button.setAttribute("aria-pressed", String(names[at] === chosen.layout));
    });
    if (opening) buttons[names.indexOf(chosen.layout)].focus();
    clearTimeout(timer);
    if (open) timer = setTimeout(() => show(false), CLOSES_AFTER);
  }

  /** @param {string} name */
  function choose(name) {
    const address = new URL(location.href);
    address.searchParams.set("layout", name);
    history.replaceState(null, "", address.href);
    memory.set("layout", name);
    chosen.layout = name;
    show(false);
    changed();
  }

  addEventListener("mousemove", (event) => event.movementX !== 0 || event.movementY !== 0 ? show(true) : null);
  addEventListener("keydown", (event) => {
    const step = STEPS[event.keyCode];
    if (event.altKey || !(step || (event.keyCode === ENTER && bar.hidden))) return;
    event.preventDefault();
    if (!bar.hidden) buttons[(buttons.indexOf(document.activeElement) + step + names.length) % names.length].focus();
    show(true);
  });
  return bar;
}
