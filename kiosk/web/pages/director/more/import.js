// Bringing a file. What was understood is shown first, and nothing is stored until the director says so.

import { fileButton, grid, saveAsHouse, transfer, trouble } from "../../club/parts.js";
import { button, buttons, chips, choice, field, fill, get, h, keptData, note, select, send, textInput } from "../../kit/index.js";

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_ROWS = 300;
const KINDS = {
  structure: ["Blinds", "A level to a row: blinds, and any ante and minutes.", "25/50 20 min\n50/100 20 min\nBreak 10 min"],
  roster: ["Players", "A name to a row.", "Ann\nBob\nCy"],
  payouts: ["Payouts", "Percentages or prizes by place, or a table by the number of entries.", "1st 50%\n2nd 30%\n3rd 20%"],
  results: ["Results", "A row for each player's night, or a grid of players by weeks.", "Date, Name, Place\n2025-01-31, Ann, 1"],
};

function table({ columns, rows }) {
  const used = columns.map((_, index) => index).filter((index) => rows.some((row) => row[index] !== null && row[index] !== ""));
  const written = (cell) => (typeof cell === "number" ? chips(cell) : cell);
  const words = used.filter((index) => rows.every((row) => typeof row[index] === "string")).map((index) => used.indexOf(index));
  return [
    grid(used.map((index) => columns[index]), rows.slice(0, MOST_ROWS).map((row) => used.map((index) => written(row[index]))), { words }),
    rows.length > MOST_ROWS && note(`And ${chips(rows.length - MOST_ROWS)} more rows.`),
  ];
}

async function waysToStore(kind, { type, ...fields }, stored) {
  const store = (more, done) => async () => (await send(type, { ...fields, ...more() }, { done })) && stored();
  const nothing = () => ({});
  if (kind === "roster") return button("Add them to the roster", store(nothing, "They are in the roster."), "primary");
  if (kind !== "results") {
    const keep = async () => (await saveAsHouse(type, fields)) && stored();
    return buttons(button("Save as house", keep), button("Use tonight", store(nothing, "It is in force tonight."), "primary"));
  }
  const { seasons } = await get("/api/listings/seasons");
  const season = select([["", "No season"], ...seasons.map((each) => [each.number, each.name]).reverse()], "");
  const chosen = () => ({ season: Number(season.value) || null });
  return [seasons.length > 0 && field("They count towards", season), button("Store these nights", store(chosen, "They are stored."), "primary")];
}

function draw() {
  const kind = choice(Object.entries(KINDS).map(([name, [label]]) => [name, label]), "structure", changeKind);
  const kept = keptData("Kind", kind.chosen, (name) => kind.pick(name));
  const about = note("");
  const pasted = h("textarea", { rows: 4, "aria-label": "Pasted text", spellcheck: "false", oninput: () => read(null) });
  const outcome = h(".live");
  const answers = {
    sheet: textInput({ placeholder: "Any", onchange: () => read(source) }),
    day_first: select([["", "Work it out"], ["true", "Day first: 31/01"], ["false", "Month first: 01/31"]], "", { onchange: () => read(source) }),
    grid: select([["", "Work it out"], ["points", "Points"], ["places", "Places"]], "", { onchange: () => read(source) }),
  };
  const ofResults = h(".fields", field("Dates", answers.day_first), field("A grid of weeks holds", answers.grid));
  const questions = h("details", h("summary", "If it is unclear"), h(".stack", field("The workbook's sheet", answers.sheet), ofResults));
  let source = null;
  let reads = 0;

  function changeKind() {
    const [, words, example] = KINDS[kind.chosen];
    fill(about, `${words} From CSV, TSV, XLSX, a .tdt save or pasted text, up to 5 MB.`);
    pasted.placeholder = `Or paste it here:\n${example}`;
    kept.keep(kind.chosen);
    ofResults.hidden = kind.chosen !== "results";
    read(source);
  }

  function stored() {
    pasted.value = "";
    read(null);
  }

  async function read(file) {
    const mine = ++reads;
    source = file;
    fill(outcome, file && note("Reading…"));
    const shown = file && (await preview(file));
    if (mine === reads) fill(outcome, shown);
  }

  async function preview(file) {
    const name = file.name || "The text";
    if (file.size > MOST_BYTES) return trouble(`${name} is larger than the limit of 5 MB. Check that it is the right file.`);
    const given = Object.entries(answers).map(([key, input]) => [key, input.value]).filter(([, value]) => value);
    try {
      const found = await (await transfer("POST", "/api/preview", { kind: kind.chosen, name, ...Object.fromEntries(given) }, file)).json();
      const ways = await waysToStore(kind.chosen, found.command, stored);
      return [h("h2", found.summary), h("div", [...found.notes, "Nothing is stored yet."].map(note)), ways, table(found)];
    } catch (failure) {
      if (!("status" in failure)) throw failure;
      questions.open = questions.open || /sheet|day or the month|points or places/.test(failure.message);
      return trouble(failure.message);
    }
  }

  // A copy, since the chosen file is forgotten when the input is cleared, and may be read again.
  const chosen = async (file) => read(file.size > MOST_BYTES ? file : new File([await file.arrayBuffer()], file.name));
  changeKind();
  const ways = buttons(fileButton("Choose a file", chosen), button("Read the text", () => read(new Blob([pasted.value]))));
  return [kind, h(".stack", about, pasted, ways, questions), outcome, kept];
}

export default { draw };
