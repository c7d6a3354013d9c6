// The structure designer. The plan follows the form as it is typed, and nothing is stored until it is used.

import { blindCurve } from "../../club/charts.js";
import { colourUps, levelTable } from "../../club/levels.js";
import { hours, saveAsHouse, trouble, workOut } from "../../club/parts.js";
import { button, buttons, chips, editing, field, fill, get, h, icon, kiosk, memory, note, numberInput, select, send, stat, stats, textInput } from "../../kit/index.js";

const TYPING = 300;
const MAIN = ["players", "hours", "stack", "rebuys", "add_ons"];
const TIMING = ["level_minutes", "break_every", "break_minutes"];
const UNSAID = { rebuys: "As now", add_ons: "As now", level_minutes: "Any", break_every: "90", break_minutes: "10" };

function chipCase(known, changed) {
  const lines = h(".stack");
  const add = ({ value, colour, in_case: count } = {}) => {
    const inputs = {
      value: numberInput({ value, kind: "whole", placeholder: "Value", "aria-label": "Chip value" }),
      colour: textInput({ value: colour, placeholder: "Colour", "aria-label": "Chip colour" }),
      count: numberInput({ value: count || null, kind: "whole", placeholder: "Plenty", "aria-label": "How many" }),
    };
    const remove = () => {
      line.remove();
      changed();
    };
    const line = h(".buttons", Object.values(inputs), button(icon("close"), remove, "plain narrow", { "aria-label": "Remove" }));
    line.chip = () => ({ value: inputs.value.number(), colour: inputs.colour.value.trim(), in_case: inputs.count.number() || 0 });
    lines.append(line);
  };
  known.forEach(add);
  const about = "Each chip's value, its colour, and how many you own. With none listed, the usual casino chips are used.";
  const element = h("details", h("summary", "The chip case"), h(".stack", note(about), lines, button("Add a colour", () => add())));
  element.chips = () => [...lines.children].map((line) => line.chip()).filter((chip) => chip.value !== null);
  return element;
}

function plan(design, brief) {
  const { finish, levels } = design;
  const rebuys = brief.rebuys > 0 && `Rebuys run to the end of level ${design.rebuys_until_level}.`;
  const facts = stats(
    stat("Ends after", `${hours(finish.earliest)} to ${hours(finish.latest)}`, "gold"),
    stat("Most likely", hours(finish.likely)),
    stat("Starts", `${chips(design.depth)} big blinds`),
    stat("Levels", `${chips(levels[0].minutes)} min`),
  );
  facts.classList.add("uneven");
  return [
    facts,
    blindCurve(levels, finish),
    buttons(
      button("Save as house", () => saveAsHouse("use_design", { brief })),
      button("Use tonight", () => send("use_design", { brief }, { done: "Tonight plays by this structure." }), "primary"),
    ),
    h("div", [...design.notes, rebuys, ...colourUps(levels)].filter(Boolean).map(note)),
    levelTable(levels, finish),
  ];
}

async function draw() {
  const { properties } = (await get("/api/commands/design_structure")).$defs.Brief;
  const { view } = kiosk;
  const last = memory.get("brief") || { hours: 4, stack: view.starting_stack, chips: view.chips };
  const given = { ...last, players: view.entries > 1 ? view.entries : last.players || 9 };
  const inputs = {};
  const number = (name) => numberInput({ value: given[name], placeholder: UNSAID[name], kind: name === "hours" ? "decimal" : "whole" });
  const numbers = (names) => names.map((name) => field(properties[name].title, (inputs[name] = number(name))));
  const antes = select(Object.entries(properties.antes["x-options"]), given.antes);
  const box = chipCase(given.chips, soon);
  const outcome = editing(h(".live"));
  let timer = null;
  let latest = null;

  async function design() {
    const typed = Object.entries(inputs).map(([name, input]) => [name, input.number()]);
    const brief = { ...Object.fromEntries(typed.filter(([, value]) => value !== null)), antes: antes.value, chips: box.chips() };
    latest = brief;
    const { result, error } = await workOut("design_structure", { brief });
    if (latest !== brief) return;
    if (result) memory.set("brief", brief);
    fill(outcome, result ? plan(result, brief) : trouble(error));
  }

  function soon() {
    // What is on the page no longer matches the form, so it must not be used.
    latest = null;
    outcome.querySelectorAll("button").forEach((each) => (each.disabled = true));
    clearTimeout(timer);
    timer = setTimeout(design, TYPING);
  }

  const three = { style: { "--columns": 3 } };
  const questions = h(
    "div",
    { oninput: soon },
    h(".fields", three, numbers(MAIN), field(properties.antes.title, antes)),
    h("details", h("summary", "Levels and breaks"), h(".fields", three, numbers(TIMING))),
    box,
  );
  design();
  return [questions, outcome];
}

export default { draw };
