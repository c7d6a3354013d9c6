// Under the thumb on every tab: the three things that happen all night, and whatever waits for an answer.

import { askNumber, button, buttons, empty, h, list, live, row, send, sheet, spaced } from "../kit/index.js";
import { enter } from "./entry.js";
import { askingToPair, pairingPrompt } from "./more/phones.js";
import { out, rebuy } from "./outs.js";

async function act({ label, command: { type, ...fields }, needs }) {
  if (needs) {
    fields[needs] = await askNumber(label, spaced(needs));
    if (fields[needs] === undefined) return;
  }
  await send(type, fields);
}

export const promptCard = (prompt) =>
  h(
    ".panel.attention.stack",
    h("p", prompt.text),
    prompt.actions.length > 0 &&
      h(".wrap", prompt.actions.map((action, index) => button(action.label, () => act(action), !index && leads(prompt) ? "primary" : ""))),
  );

/** Whether its first action is the usual answer, and not just one of a row of seats or names. */
const leads = ({ actions }) => actions.length > 0 && actions[0].command.type !== actions[1]?.command.type;

const showAll = () =>
  sheet("Waiting for you", (close) =>
    live(["prompts", "phones"], (view, prompts, phones) => {
      if (prompts.length + phones.waiting.length) return [prompts.map(promptCard), phones.waiting.map(askingToPair)];
      queueMicrotask(close);
      return empty("Nothing.");
    }),
  );

function first(view, prompts, phones) {
  const all = [...prompts, ...phones.waiting.map(pairingPrompt)];
  if (!all.length) return null;
  // A player who has reported their own bust is standing there, waiting.
  const prompt = all.find((each) => each.actions[0]?.command.type === "bust") ?? all[0];
  const action = leads(prompt) ? button(prompt.actions[0].label, () => act(prompt.actions[0]), "small") : button("Answer", showAll, "small");
  return list(row({ title: prompt.text, about: all.length > 1 && `and ${all.length - 1} more`, onclick: showAll, action }));
}

const actions = (view, entrants) =>
  view.clock.state !== "finished" &&
  buttons(
    button("Entry", enter, view.clock.state === "ready" ? "primary" : ""),
    button("Rebuy", () => rebuy(entrants)),
    button("Out", () => out(entrants), view.clock.state === "ready" ? "" : "primary"),
  );

export function dock() {
  const element = h(".dock", live(["prompts", "phones"], first), live(["entrants"], actions));
  const measure = () => document.documentElement.style.setProperty("--dock", `${element.offsetHeight}px`);
  new ResizeObserver(measure).observe(element);
  return element;
}
