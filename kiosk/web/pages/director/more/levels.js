// Tonight's levels and breaks, as a table to type in.

import { button, fill, form, get, h, kiosk, note, numberInput, send, sheet } from "../../kit/index.js";

const doubled = (level) => ({ ...level, small_blind: level.small_blind * 2, big_blind: level.big_blind * 2, ante: level.ante * 2 });

async function draw() {
  const house = await get("/api/listings/house");
  const levels = house.levels.map((each) => ({ ...each }));
  const byHands = house.clock.level_hands > 0 || levels.some((each) => each.hands);
  const body = h("tbody");

  function cell(level, key, label, placeholder = "") {
    const optional = key === "minutes" || key === "hands";
    const input = numberInput({ value: level[key] || null, placeholder, "aria-label": label });
    input.addEventListener("input", () => (level[key] = input.number() ?? (optional ? null : 0)));
    return h("td", input);
  }

  function line(level, index) {
    const number = levels.slice(0, index + 1).filter((each) => !each.break).length;
    const name = level.break ? "Break" : `Level ${number}`;
    const now = !level.break && number === kiosk.view.clock.level;
    const stakes = ["small_blind", "big_blind", "ante"].map((key) => cell(level, key, `${name} ${key.replace("_", " ")}`));
    const timed = level.break || !byHands || level.minutes;
    return h(
      "tr",
      h("td", button(level.break ? "···" : number, () => change(index, name), now ? "primary" : "", { "aria-label": name })),
      level.break ? h("td.quiet.centre", { colspan: 3 }, "Break") : stakes,
      timed ? cell(level, "minutes", `${name} minutes`, house.clock.level_minutes) : cell(level, "hands", `${name} hands`, house.clock.level_hands),
    );
  }

  async function change(index, name) {
    const before = levels.slice(0, index + 1).findLast((each) => !each.break) ?? levels.find((each) => !each.break);
    const edits = [
      ["Add a level after it", () => levels.splice(index + 1, 0, doubled(before))],
      ["Add a break after it", () => levels.splice(index + 1, 0, { break: true, minutes: 10 })],
      levels.length > 1 && ["Remove it", () => levels.splice(index, 1), "danger"],
    ].filter(Boolean);
    const edit = await sheet(name, (close) => edits.map(([label, act, kind]) => button(label, () => close(act), kind)));
    edit?.();
    redraw();
  }

  const redraw = () => fill(body, levels.map(line));
  const headings = ["", "Small", "Big", "Ante", byHands ? "Lasts" : "Min"].map((each) => h("th", each));
  redraw();
  return form(
    () => send("edit_rules", { changes: { levels } }),
    null,
    note("Tap a number to add or remove a row. An empty length is the house's usual one."),
    h("table.levels", h("thead", h("tr", headings)), body),
    h("a.button", { href: "#rules/clock" }, "Change the length of every level"),
    h("button.primary.pinned", { type: "submit" }, "Use these levels"),
  );
}

export default { title: "Levels", about: "Change tonight's blinds and breaks", order: 6, draw };
