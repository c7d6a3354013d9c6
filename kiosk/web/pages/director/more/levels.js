// Tonight's levels and breaks, as a table to type in.

import { button, field, fill, forgetDrafts, form, get, h, keptData, kiosk, live, note, numberInput, send, sheet, textInput } from "../../kit/index.js";
import { merged, same } from "../merge.js";

const storedLevels = () => get("/api/listings/house").then((house) => house.levels, () => null);
const doubled = (level) => ({ ...level, small_blind: level.small_blind * 2, big_blind: level.big_blind * 2, ante: level.ante * 2 });

async function draw() {
  const house = await get("/api/listings/house");
  const copy = (rows) => rows.map((each) => ({ ...each }));
  // `base` is what the kiosk had when these `levels` were begun.
  let [base, levels] = [house.levels, copy(house.levels)];
  const byHands = house.clock.level_hands > 0 || levels.some((each) => each.hands);
  const body = h("tbody", { "data-draft": "no" });
  const untouched = { base, levels: base };
  const kept = keptData("Levels", untouched, (data) => {
    ({ base, levels } = data);
    redraw();
  });
  const keep = () => kept.keep({ base, levels });

  function cell(level, key, label, placeholder = "") {
    const optional = key === "minutes" || key === "hands";
    const kind = key === "minutes" ? "decimal" : "whole";
    const input = numberInput({ value: level[key] || null, kind, required: key === "big_blind", placeholder, "aria-label": label });
    input.addEventListener("input", () => [(level[key] = input.number() ?? (optional ? null : 0)), keep()]);
    return h("td", input);
  }

  function line(level, index) {
    const number = levels.slice(0, index + 1).filter((each) => !each.break).length;
    const name = level.break ? "Break" : `Level ${number}`;
    const now = !level.break && number === kiosk.view.clock.level;
    const stakes = ["small_blind", "big_blind", "ante"].map((key) => cell(level, key, `${name} ${key.replace("_", " ")}`));
    const timed = level.break || !byHands || level.minutes;
    const length = timed ? cell(level, "minutes", `${name} minutes`, house.clock.level_minutes) : cell(level, "hands", `${name} hands`, house.clock.level_hands);
    const words = level.game || level.note;
    const cells = h(
      "tr",
      h("td", button(level.break ? "···" : number, () => change(index, name), now ? "primary" : "", { "aria-label": name })),
      level.break ? h("td.quiet.centre", { colspan: 3 }, "Break") : stakes,
      level.untimed ? h("td.quiet.centre", "To the end") : length,
    );
    return [cells, words && h("tr", h("td"), h("td.gold.centre", { colspan: 3, dir: "auto" }, words), h("td"))];
  }

  async function askWords(level, name) {
    const [key, label, about, maxlength] = level.break
      ? ["note", "Note", "It is shown and spoken: Pizza in the bar.", 60]
      : ["game", "Game", "Its name, for the wall: Pot-limit Omaha.", 30];
    const input = textInput({ value: level[key] ?? "", maxlength, autofocus: true });
    const title = `${name}: its ${key}`;
    const typed = await sheet(title, (close) => form(() => close(input.value.trim()), "OK", field(label, input, about)));
    if (typed === undefined) return;
    level[key] = typed;
    forgetDrafts([title]);
  }

  /** Only the last row can go without a time. */
  function add(index, row) {
    levels[index].untimed = false;
    levels.splice(index + 1, 0, row);
  }

  async function change(index, name) {
    const before = levels.slice(0, index + 1).findLast((each) => !each.break) ?? levels.find((each) => !each.break);
    const level = levels[index];
    const timing = level.untimed ? ["Give it a time", { untimed: false }] : ["Play it with no time limit", { untimed: true, minutes: null, hands: null }];
    const edits = [
      ["Add a level after it", () => add(index, doubled(before))],
      ["Add a break after it", () => add(index, { break: true, minutes: 10 })],
      [level.break ? "Write a note on it" : "Name its game", () => askWords(level, name)],
      !level.break && index === levels.length - 1 && [timing[0], () => Object.assign(level, timing[1])],
      levels.length > 1 && ["Remove it", () => levels.splice(index, 1), "danger"],
    ].filter(Boolean);
    const edit = await sheet(name, (close) => edits.map(([label, act, kind]) => button(label, () => close(act), kind)));
    await edit?.();
    keep();
    redraw();
  }

  function startFrom(saved) {
    [base, levels] = [saved, copy(saved)];
    kept.keep(untouched);
    redraw();
  }

  /** Where another director's changes and these cannot both be kept, the kiosk asks before it wipes theirs. */
  async function save() {
    const { revision } = kiosk.view;
    const stored = await storedLevels();
    const both = stored && (same(base, stored) ? levels : merged(base, levels, stored));
    if (await send("edit_rules", { changes: { levels: both ?? levels }, ...(both && { from_revision: revision }) })) {
      startFrom((await storedLevels()) ?? levels);
      theirs.redraw();
    }
  }

  const theirs = live(["house"], (view, now) => {
    if (same(base, now.levels) || same(levels, now.levels)) return null;
    const show = () => [startFrom(now.levels), theirs.redraw()];
    return h(".draft", h("span", "Someone else has changed the levels."), button(same(base, levels) ? "Show theirs" : "Drop mine", show, "small"));
  });

  const redraw = () => fill(body, levels.map(line));
  const headings = ["", "Small", "Big", "Ante", byHands ? "Lasts" : "Min"].map((each) => h("th", each || h("span.unseen", "Level")));
  redraw();
  return form(
    save,
    null,
    kept,
    note("Tap a number to add or remove a row, name its game or put a note on a break. An empty length is the house's usual one."),
    h("table.levels", h("thead", h("tr", headings)), body),
    h("a.button", { href: "#rules/clock" }, "Change the length of every level"),
    h(".stack.pinned", theirs, h("button.primary", { type: "submit" }, "Use these levels")),
  );
}

export default { draw };
