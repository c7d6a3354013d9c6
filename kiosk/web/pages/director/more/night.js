// Opening the next night, by one of the houses.

import { workOut } from "../../club/parts.js";
import { ask, confirm, empty, get, h, kiosk, list, listed, live, money, row, section } from "../../kit/index.js";

const NAMED = 5;

async function open(house) {
  const { clock, entries } = kiosk.view;
  const keeping = clock.state === "ready" && entries > 0;
  const owing = !keeping && unsettled(await get("/api/listings/cash_box").catch(() => ({ accounts: [] })));
  if (owing && !(await confirm("Tonight's money is not settled", "Go on", `${owing} It stays under Money, to settle later.`, { no: "Not yet" }))) return;
  const only = ["buy_in", keeping ? "keep_players" : "players"];
  const options = { title: house.title, submit: clock.state === "ready" ? "Play this tonight" : "Open the night", about: house.about, only };
  if (await ask("new_night", { house: house.name }, { ...options, values: { buy_in: house.buy_in, keep_players: true } })) location.hash = "clock";
}

const houseRow = (house) =>
  house.error
    ? row({ title: house.title, about: house.error, kind: "faded" })
    : row({ title: house.title, about: house.about, value: money(house.buy_in), onclick: () => open(house) });

/** Tonight's house comes first, unless only the `others` are wanted. */
export async function houseList({ others = false } = {}) {
  const { result, error } = await workOut("list_houses");
  if (!result) return empty(error);
  const those = (tonights) => result.houses.filter((house) => (house.name === kiosk.view.house) === tonights);
  return list([...(others ? [] : those(true)), ...those(false)].map(houseRow));
}

/** Who still owes, and who is still owed, in words. Empty if nobody. */
function unsettled({ accounts }) {
  const debts = accounts.flatMap(({ name, owes, owed }) => (owed > 0 ? `${name} is owed ${money(owed)}` : owes > 0 ? `${name} owes ${money(owes)}` : []));
  const named = debts.length > NAMED + 1 ? [...debts.slice(0, NAMED), `${debts.length - NAMED} more have not settled`] : debts;
  return debts.length ? `${listed(named)}.` : "";
}

function looseEnds(view, box) {
  const panel = (text, href, label) => h(".panel.attention.stack", h("p", text), h("a.button", { href }, label));
  if (view.clock.state === "ready") return null;
  if (view.clock.state !== "finished") return panel("Tonight is still being played. Finish it first, so that its results are kept.", "#finish", "Finish tonight");
  return unsettled(box) && panel(unsettled(box), "#money", "Settle up");
}

export default { draw: async () => [live(["cash_box"], looseEnds), section("Pick a house", await houseList())] };
