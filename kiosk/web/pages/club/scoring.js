// The form for a season's rules.

import { field, h, note, numberInput, numbersInput, select, spaced, textInput } from "../kit/index.js";

const PRESETS = { linear: "A point for each player outlasted", dr_neau: "Dr. Neau's", pokerstars: "PokerStars'", tournament_director: "The Tournament Director's" };
const TIE_BREAKS = { "": "Nothing", wins: "Most wins", best_night: "Best night", knockouts: "Most knockouts", nights: "Most nights", last_night: "Last night" };
const NUMBERS = {
  weeks: "Nights in all",
  drop_lowest: "Drop the lowest",
  best_of: "Count the best",
  knockout: "Points a knockout",
  turned_up: "Points for turning up",
  reached_break: "Points at the break",
  fee: "Season fee",
  dispute_days: "Days to dispute",
};

/** Its `rules()` are as `start_season` and `edit_season` take them. */
export function scoringForm(rules, presets) {
  const listOf = (name, placeholder, kind) => numbersInput({ kind, value: rules[name] || [], placeholder });
  const named = Object.keys(presets).map((name) => [name, PRESETS[name] || spaced(name)]);
  const given = rules.formula ? (rules.formula in presets ? rules.formula : "formula") : "table";
  const method = select([["table", "A table of points"], ...named, ["formula", "Our own formula"]], given, { onchange: reveal });
  const lists = { points: listOf("points", "10 7 5 3 1"), prizes: listOf("prizes", "None", "money"), remainder_split: listOf("remainder_split", "Any", "decimal") };
  const formula = textInput({ value: given === "formula" ? rules.formula : "", placeholder: "10 * sqrt(n / r)", autocapitalize: "off" });
  const inputs = Object.keys(NUMBERS).map((name) => [name, numberInput({ kind: name === "fee" ? "money" : "any", value: rules[name] || null, placeholder: "–" })]);
  const ties = [0, 1].map((index) => select(Object.entries(TIE_BREAKS), (rules.tie_breaks || [])[index] || ""));
  const tableField = field("Points by place, first place first", lists.points);
  const formulaField = field("Formula", formula);
  const legend = note("");

  function reveal() {
    tableField.hidden = method.value !== "table";
    formulaField.hidden = method.value !== "formula";
    legend.hidden = method.value === "table";
    const letters = "n is the entries, r the place, b the buy-in, e what the player spent, and k their knockouts.";
    legend.textContent = method.value in presets ? `${presets[method.value]}, where ${letters}` : letters;
  }

  reveal();
  const element = h(
    ".stack",
    field("Scoring", method),
    tableField,
    formulaField,
    legend,
    h(".fields", inputs.map(([name, input]) => field(NUMBERS[name], input)), field("Ties go by", ties[0]), field("And then by", ties[1])),
    h(".fields", field("Fixed prizes", lists.prizes), field("The rest, in percent", lists.remainder_split)),
  );
  element.rules = () => ({
    ...Object.fromEntries(inputs.map(([name, input]) => [name, input.number() || 0])),
    ...Object.fromEntries(Object.entries(lists).map(([name, input]) => [name, input.numbers()])),
    ...(method.value === "table" ? {} : { points: [], formula: method.value === "formula" ? formula.value : method.value }),
    tie_breaks: [...ties.map((each) => each.value), ...(rules.tie_breaks || []).slice(2)].filter(Boolean),
  });
  return element;
}
