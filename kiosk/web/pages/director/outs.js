// Going out, and buying back in.

import { nameOf } from "../common/lists.js";
import { button, field, form, h, note, numberInput, send, sheet } from "../kit/index.js";
import { pickPlayer, stillIn } from "./picker.js";

const named = (entrants) => entrants.some((each) => each.name);
const except = (players) => (entrants) => stillIn(entrants).filter((each) => !players.some(({ player }) => player === each.player));

export async function out(entrants) {
  if (!named(entrants)) return send("bust");
  const others = [["several", "Several in one hand"], ["unknown", "Name them later"]];
  const picked = await pickPlayer("Who is out?", stillIn, { others, none: "Nobody is in." });
  if (picked === "several") return severalOut();
  if (picked === "unknown") return send("bust");
  return picked && bust(picked);
}

export const bust = (player) => send("bust", { player: player.player }, { actions: { "By whom?": () => nameKnockout(player) } });

export async function nameKnockout(player) {
  const winner = await pickPlayer(`Who knocked out ${nameOf(player)}?`, except([player]));
  if (winner) send("name_knockout", { player: player.player, by: [{ player: winner.player }] });
}

/** Those who are out and may come back are offered first. With none, it is someone who has only just lost. */
export async function rebuy(entrants) {
  if (!named(entrants)) return send("rebuy");
  const mayComeBack = (all) => all.filter((each) => each.status === "out" && (each.may_rebuy || each.may_re_enter));
  const anyone = (all) => all.filter((each) => each.status !== "removed");
  let picked = "anyone";
  if (mayComeBack(entrants).length) picked = await pickPlayer("Who rebuys?", mayComeBack, { others: [["anyone", "Someone else"]] });
  if (picked === "anyone") picked = await pickPlayer("Who has lost everything, and rebuys?", anyone);
  return picked && buyBack(picked);
}

export function buyBack(player) {
  if (player.status === "in") return send("rebuy", { player: player.player, stack: 0 });
  if (player.may_re_enter && !player.may_rebuy) return send("register", { name: player.name });
  return send("rebuy", { player: player.player });
}

/** The bigger stack at the start of the hand takes the better place. */
async function severalOut() {
  const chosen = [];
  for (const title of ["Who is out? The first", "And the second"]) {
    const picked = await pickPlayer(title, except(chosen));
    if (!picked) return;
    chosen.push(picked);
  }
  await sheet("Out in one hand", (close) => {
    const rows = h(".stack");
    const stacks = new Map();
    const add = (player) => {
      stacks.set(player, numberInput({ kind: "whole", required: true }));
      rows.append(field(nameOf(player), stacks.get(player)));
    };
    const another = async () => {
      const picked = await pickPlayer("Who else?", except([...stacks.keys()]));
      if (picked) add(picked);
    };
    const submit = async () => {
      const players = [...stacks].map(([{ player }, input]) => ({ player, stack: input.number() }));
      if (await send("bust_together", { players })) close();
    };
    chosen.forEach(add);
    const about = note("Type each stack as the hand began. The bigger one finishes higher.");
    return form(submit, "They are out", about, rows, button("Add another", another));
  });
}
