// What the club's pages share beyond the kit.

import { field, form, h, note, post, request, select, send, sheet, textInput, toast, withQuery } from "../kit/index.js";

document.head.append(h("link", { rel: "stylesheet", href: "/static/club/club.css" }));

const LONGEST_TRANSFER = 300000;

/** A table. A row may be {cells, kind}. The columns in `words` are set to the left, like the first. */
export function grid(headings, rows, { words = [] } = {}) {
  const cell = (tag) => (value, index) => h(tag, { class: words.includes(index) && "words" }, value);
  const line = (each) => h("tr", { class: each.kind }, (each.cells || each).map(cell("td")));
  return h(".table", h("table", h("thead", h("tr", headings.map(cell("th")))), h("tbody", rows.map(line))));
}

/** What `work` resolves with; or null, once the kiosk's refusal has been shown. */
export async function attempt(work) {
  try {
    return await work;
  } catch (failure) {
    if (!("status" in failure)) throw failure;
    toast(failure.message, { refused: true });
    return null;
  }
}

export const transfer = (method, path, query, body) => request(method, withQuery(path, query), body, { wait: LONGEST_TRANSFER });

/** Hand a file to the browser, under the name that the kiosk gives it. */
export async function save(path, query) {
  const response = await attempt(transfer("GET", path, query));
  if (!response) return;
  const [, download] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition"));
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** A button that asks for a file. */
export function fileButton(label, chosen, kind = "") {
  const onchange = () => {
    const [file] = input.files;
    if (file) chosen(file);
    // So that the same file, mended, can be chosen again.
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, onchange });
  return [h("button", { class: kind, onclick: () => input.click() }, label), input];
}

/** 25 Dec 2026, from an ISO date. */
export const day = (iso, year = "numeric") =>
  iso ? new Date(`${iso}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: year || undefined }) : "";

/** 3h05, which nobody takes for a time of day. */
export const hours = (minutes) => `${Math.floor(Math.round(minutes) / 60)}h${String(Math.round(minutes) % 60).padStart(2, "0")}`;

/** A tick box. Its `ticked()` is how it stands. */
export function tick(label, checked = false) {
  const box = h("input", { type: "checkbox", checked });
  return Object.assign(h("label.field.tick", h("span", label), box), { ticked: () => box.checked });
}

/** For a command that only works something out: {result} or {error}, with nothing shown. */
export const workOut = (type, fields) => post("/api/commands?view=summary", { type, ...fields }).catch((failure) => failure.answer);

export const trouble = (text) => h("p.panel.attention", { role: "alert" }, text);

/** Ask for a name, and send the command so that it makes a new house and leaves tonight alone. */
export async function saveAsHouse(type, fields) {
  const { result = { houses: [] } } = await workOut("list_houses");
  const bases = result.houses.filter((house) => !house.error).map((house) => [house.name, `${house.title} (${house.name})`]);
  return sheet("Save as a house", (close) => {
    const name = textInput({ autofocus: true, required: true, maxlength: 40 });
    const base = select([["", "Tonight's"], ...bases], "");
    const submit = async () => {
      const done = `Saved. Choose ${name.value} for a new night.`;
      if (await send(type, { ...fields, save_as: name.value.trim(), based_on: base.value || null }, { done })) close(true);
    };
    return form(submit, "Save", field("Name", name), field("All other rules from", base), note("Tonight does not change."));
  });
}
