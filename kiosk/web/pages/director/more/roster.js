// Everyone who has ever played here.

import { longList, searching } from "../../common/lists.js";
import { ask, button, confirm, empty, h, kiosk, matches, row, send, sheet } from "../../kit/index.js";

const members = (onPick, except = null, shown = {}) =>
  searching("Find a name", ["roster"], (typed, view, roster) => {
    const found = roster.filter((each) => each.member !== except && matches([each.name, ...each.also_known_as].join(" "), typed));
    const line = (each) =>
      row({
        title: each.name,
        about: each.also_known_as.length > 0 && `Also ${each.also_known_as.join(", ")}`,
        value: each.player !== null && h("small", "Tonight"),
        onclick: () => onPick(each),
      });
    return found.length ? longList(found, line, shown) : empty(typed ? "Nobody has that name." : "Names join the roster as they play.");
  });

async function merge({ member, name }) {
  const into = await sheet(`${name} is the same person as`, (close) => members(close, member));
  const about = into && `Every result of ${name} becomes one of ${into.name}.`;
  if (into && (await confirm("Merge them?", "Merge", about))) send("merge_members", { member, into: into.member });
}

const open = (each) =>
  sheet(each.name, (close) => {
    const act = (label, action, kind) => button(label, () => [close(), action()], kind);
    const rename = () => ask("rename_member", { member: each.member }, { title: `Rename ${each.name}`, submit: "Rename", values: { name: each.name } });
    const mayEnter = each.player === null && kiosk.view.clock.state !== "finished";
    return h(
      ".grid.fill-last",
      act("Rename…", rename),
      act("Merge into…", () => merge(each)),
      each.also_known_as.map((name) => act(`Unmerge ${name}`, () => send("unmerge_member", { name }))),
      mayEnter && act("Enter tonight", () => send("register", { name: each.name }), "primary"),
    );
  });

export default { draw: () => members(open) };
