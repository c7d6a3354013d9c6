// The themes. One is tried in the preview first, so that the room does not watch the director make up their mind.

import { button, h, icon, live, section, send } from "../../kit/index.js";

/**
 * @param {import("./listing.js").Theme[]} themes
 * @param {import("./preview.js").Preview} preview
 */
export function themePicker(themes, preview) {
  /** @param {string} [theme] */
  function tryOn(theme) {
    preview.show({ theme });
    shown.redraw();
  }

  /** @param {import("./listing.js").View} view */
  function draw({ look }) {
    const tried = themes.find(({ name }) => name === (preview.trial.theme ?? look.theme));
    const swatch = (/** @type {import("./listing.js").Theme} */ { name, title, colours }) => {
      const style = Object.fromEntries(Object.entries(colours).map(([part, colour]) => [`--its-${part}`, colour]));
      const sample = h("span.sample", { "aria-hidden": "true" }, h("b", "12:00"), h("i", "50 / 100"));
      const words = h("span.name", name === look.theme && [icon("check"), h("span.unseen", "In use: ")], title);
      return button([sample, words], () => tryOn(name === look.theme ? undefined : name), "swatch", { style, "aria-pressed": String(name === tried.name) });
    };
    const use = async () => (await send("set_look", { theme: tried.name }, { done: `The walls are in ${tried.title}.` })) && tryOn();
    return [h(".grid", themes.map(swatch)), tried.name !== look.theme && button(`Use ${tried.title} on the walls`, use, "primary")];
  }

  const shown = live([], draw);
  return section("Theme", shown);
}
