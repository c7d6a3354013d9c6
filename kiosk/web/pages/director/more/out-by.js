// "We must be out by 11": new levels for the rest of the night, which change nothing until they are accepted.

import { blindCurve } from "../../club/charts.js";
import { levelTable } from "../../club/levels.js";
import { hours, trouble, workOut } from "../../club/parts.js";
import { button, field, fill, form, h, live, note, send, stat, stats, textInput } from "../../kit/index.js";

const range = ({ earliest, latest }) => (latest === null ? `${hours(earliest)} or more` : `${hours(earliest)} to ${hours(latest)}`);

function draw() {
  const by = textInput({ placeholder: "23:00", required: true, oninput: () => fill(outcome) });
  const outcome = h(".live");

  async function accept({ type, ...fields }) {
    if (await send(type, fields)) fill(outcome);
  }

  async function propose() {
    const { result, error } = await workOut("plan_finish", { by: by.value });
    if (!result) return fill(outcome, trouble(error));
    if (!result.accept) return fill(outcome, h("p.panel", `That is ${hours(result.minutes)} from now, and the night already fits.`));
    const facts = stats(stat("Would end in", range(result.finish), "gold"), stat("Time left", hours(result.minutes)));
    facts.classList.add("uneven");
    return fill(
      outcome,
      facts,
      blindCurve(result.levels, result.finish),
      button("Play these levels", () => accept(result.accept), "primary"),
      levelTable(result.levels, result.finish),
    );
  }

  const asItStands = live([], ({ finish }) => finish && note(`As it stands, the night ends in ${range(finish)}.`));
  return [form(propose, "Propose levels", field("We must be out by", by), asItStands), outcome];
}

export default { draw };
