// The browser wall itself, made small. It stays in sight while the rest of the page scrolls.

import { choice, fill, h, withQuery } from "../../kit/index.js";

const WIDTH = 1280;
const HEIGHT = 720;

/** @typedef {{layout?: string, theme?: string, colour?: string, slide?: string}} Trial What only this phone sees. */
/** @typedef {ReturnType<typeof wallPreview>} Preview */

/** @param {import("./listing.js").Layout[]} layouts */
export function wallPreview(layouts) {
  /** @type {Trial} */
  const trial = {};
  const glass = h(".glass");
  new ResizeObserver(() => glass.style.setProperty("--scale", String(glass.clientWidth / WIDTH))).observe(glass);

  /** @param {Trial} change */
  function show(change) {
    const query = Object.entries(Object.assign(trial, change)).filter(([, value]) => value);
    const src = withQuery("/wall", Object.fromEntries(query));
    // A new frame, since a new address in the old one would be a step for the Back button.
    if (glass.querySelector("iframe")?.getAttribute("src") !== src) {
      fill(glass, h("iframe", { src, title: "The wall", width: WIDTH, height: HEIGHT, tabindex: -1 }));
    }
  }

  const options = layouts.map(({ name, title }) => [name, title]);
  const picker = choice(options, layouts[0].name, /** @type {() => void} */ ((/** @type {string} */ layout) => show({ layout })));
  show({ layout: layouts[0].name });
  return { trial, show, elements: [h(".wall-preview", glass), picker] };
}
