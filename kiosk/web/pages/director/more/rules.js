// Every setting of tonight's house, a section at a time, and saving the lot as a house of its own.

import { ask, button, editor, form, get, h, list, row, send, spaced, toast } from "../../kit/index.js";
import { LABELS, SECTIONS } from "./_settings.js";

const NAMING = ["title", "about"];

function contents(schema) {
  const unlisted = Object.keys(schema.properties).filter((key) => !(key in SECTIONS || ["name", "levels", ...NAMING].includes(key)));
  const link = (key, [title, about]) => row({ title, about, href: `#rules/${key}` });
  const about = "Tonight's levels, prices and rules, to start another night from.";
  return [
    list(
      link("title", ["Title", "What tonight is called"]),
      Object.entries(SECTIONS).map(([key, words]) => link(key, words)),
      unlisted.map((key) => link(key, [spaced(key)])),
    ),
    button("Save as a house…", () => ask("save_house", {}, { title: "Save as a house", submit: "Save", about }), "primary"),
  ];
}

/** Only what was changed is sent, so two directors in one section do not undo each other. */
function changes(before, after) {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}

async function draw(key) {
  const [schema, house] = await Promise.all([get("/api/house/schema"), get("/api/listings/house")]);
  if (!Object.hasOwn(schema.properties, key ?? "")) return contents(schema);
  const isTable = Boolean(schema.properties[key].$ref);
  const own = Object.fromEntries((key === "title" ? NAMING : [key]).map((name) => [name, schema.properties[name]]));
  const options = { labels: LABELS[key], definitions: schema.$defs };
  const fields = isTable ? editor(schema.properties[key], house[key], options) : editor({ properties: own }, house, options);
  const before = fields.read();

  async function save() {
    const changed = changes(before, fields.read());
    if (!Object.keys(changed).length) toast("Nothing has been changed.");
    else if (await send("edit_rules", { changes: isTable ? { [key]: changed } : changed })) location.hash = "rules";
  }

  const heading = h("h3", SECTIONS[key]?.[0] ?? spaced(key));
  return form(save, null, heading, fields.element, h("button.primary.pinned", { type: "submit" }, "Use these tonight"));
}

export default { title: "Prices and rules", about: "Change them tonight, or save them as a house", order: 7, draw };
