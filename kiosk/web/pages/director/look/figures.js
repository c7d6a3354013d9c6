// Which figures and lists the walls show.

import { button, h, live, note, section, send } from "../../kit/index.js";

/** @param {import("./listing.js").Figure[]} figures */
export function figurePicker(figures) {
  const change = (/** @type {object} */ fields) => send("set_look", fields, { quiet: true, repeatable: true });

  /** @param {import("./listing.js").View} view */
  function draw({ look }) {
    const line = (/** @type {import("./listing.js").Figure} */ { key, title }) => {
      const box = h("input", { type: "checkbox", checked: !look.hidden.includes(key) });
      box.addEventListener("change", () => change({ [box.checked ? "show" : "hide"]: key }));
      return h("label.field.tick", h("span", title), box);
    };
    return [h(".panel", figures.map(line)), button("Show them all", () => change({ hidden: [] }), "", { disabled: !look.hidden.length })];
  }

  return section("Figures", note("Each shows when tonight has it. The clock and the blinds always show."), live([], draw));
}
