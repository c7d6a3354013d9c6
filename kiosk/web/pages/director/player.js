// One player's sheet: the usual things first, and the rare ones a tap further.

import { nameOf, seatOf } from "../common/lists.js";
import { ask, askNumber, button, chips, counted, h, live, money, note, ordinal, send, sheet } from "../kit/index.js";
import { bust, buyBack, nameKnockout } from "./outs.js";
import { playerChoices } from "./picker.js";
import { chooseSeat } from "./tables.js";

const LABELS = {
  amount: "Amount",
  stack: ["Their chips", "Leave it empty for the last count."],
  winner: "Who beat them in the all-in",
  won: "They won the all-in",
  dealt_since: "The next hand has begun",
  uncovered: "The part that the winner could not have matched",
  tied: "Shared with whoever holds that place",
};

const COUNT_FIRST = { ...LABELS, stack: ["Their chips", "Count them now. At a tracked table, leave it empty."] };

export function penalise(player, { penalties: { steps, unit } }) {
  const ladder = `Leave it empty for the house's own: ${steps.join(", then ") || 1} ${unit}.`;
  const form = { only: ["length", "unit", "reason"], labels: { length: ["How long", ladder] }, values: { unit } };
  return ask("penalise", { player: player.player }, { ...form, title: `Penalty: ${nameOf(player)}`, submit: "Give the penalty" });
}

function facts(player) {
  const where = player.status === "in" ? seatOf(player) : player.place ? `Out in ${ordinal(player.place)}` : "Out";
  return [
    where,
    player.status === "in" && player.stack !== null && counted(player.stack, "chip"),
    player.entries > 1 && counted(player.entries, "entry", "entries"),
    player.rebuys > 0 && counted(player.rebuys, "rebuy"),
    player.add_ons > 0 && counted(player.add_ons, "add-on"),
    player.knockouts > 0 && counted(player.knockouts, "knockout"),
  ].filter(Boolean).join(" · ");
}

/** Each is [label, action, kind], or false where it makes no sense now. */
function actions(player, { clock }, house, choices) {
  const who = { player: player.player };
  const isIn = player.status === "in";
  const isOut = player.status === "out";
  const plain = (label, type, fields = {}, kind = "") => [label, () => send(type, { ...who, ...fields }), kind];
  const asking = (label, type, only, options = {}) => [
    `${label}…`,
    () => ask(type, who, { title: `${label}: ${nameOf(player)}`, submit: label, only, labels: LABELS, ...options }),
  ];
  const count = async () => {
    const stack = await askNumber(nameOf(player), "Chip count", { value: player.stack && chips(player.stack), submit: "Set" });
    if (stack !== undefined) send("set_stack", { ...who, stack });
  };
  const forfeit = isIn && house.rebuys.forfeit_percent > 0 && asking("Give up chips to rebuy", "rebuy", ["stack"], { labels: COUNT_FIRST });
  const usual = [
    player.owes > 0 && plain(`Take ${money(player.owes)}`, "take_payment"),
    player.owed > 0 && plain(`Pay out ${money(player.owed)}`, "pay_out"),
    !player.name && asking("Name", "name_entry", ["name"]),
    house.entries.conduct && !player.signed && plain("Conduct signed", "sign_conduct"),
    isIn && player.presence !== "here" && plain(player.presence === "late" ? "Has arrived" : "Is back", "mark_back"),
    player.penalised && plain("Missed a hand", "miss_hand"),
    player.penalised && plain("Lift penalty", "lift_penalty"),
    isIn && ["Chip count…", count],
    isIn && ["Move…", () => chooseSeat(player)],
    isIn && house.add_ons.until_level > 0 && plain("Add-on", "add_on"),
    isIn && clock.rebuys_open && ["Out and rebuys", () => buyBack(player)],
    clock.rebuys_open && forfeit,
    isIn && !player.penalised && ["Penalty…", () => penalise(player, house)],
    isOut && ["Knocked out by…", () => nameKnockout(player)],
    isOut && player.may_rebuy && plain("No rebuy", "decline_rebuy"),
    !isIn && asking("Reinstate", "reinstate", ["stack"], { about: "For a bust that was a mistake. Nothing is paid." }),
    isOut && [player.may_re_enter && !player.may_rebuy ? "Re-enter" : "Rebuy", () => buyBack(player), "primary"],
    isIn && ["Out", () => bust(player), "primary"],
  ];
  const rare = [
    player.name && asking("Rename", "name_entry", ["name"], { values: { name: player.name } }),
    isIn && player.presence === "here" && plain("Is away", "mark_away"),
    isIn && player.table && plain(player.locked ? "Unlock seat" : "Lock seat", "lock_seat", { locked: !player.locked }),
    !clock.rebuys_open && forfeit,
    isOut && player.may_rebuy && plain("Rebuy, to pay later", "rebuy", { paid: false }),
    isIn && house.add_ons.until_level > 0 && plain("Add-on, to pay later", "add_on", { paid: false }),
    isIn && house.rebuys.until_level > 0 && plain("Out in the last hand of rebuys", "bust", { last_hand: true }),
    isOut && player.may_re_enter && player.may_rebuy && ["Re-enter", () => send("register", { name: player.name })],
    isOut && asking("Change place", "set_place", ["place", "tied"], { values: { place: player.place } }),
    asking("Take some money", "take_payment", ["amount"]),
    asking("Pay some money", "pay_out", ["amount"]),
    isIn && asking("Add or take chips", "adjust_chips", ["amount", "why"], { about: "A minus takes chips out of play." }),
    asking("Chips found", "found_chips", ["chips", "winner", "won", "dealt_since", "uncovered"], { choices, hidden: ["name"] }),
    isIn && asking("No-show", "remove_no_show", ["stack"], { about: "Their chips leave play, and they take no place.", labels: COUNT_FIRST }),
    isIn && asking("Disqualify", "disqualify", ["stack", "reason"], { labels: COUNT_FIRST }),
    plain("Unregister", "unregister", {}, "danger"),
  ];
  return [usual.filter(Boolean), rare.filter(Boolean)];
}

export const openPlayer = (opened) =>
  sheet(nameOf(opened), (close) => {
    let showRare = false;
    const content = live(["entrants", "house"], (view, entrants, house) => {
      const player = entrants.find((each) => each.player === opened.player);
      if (!player) return note("They are no longer registered.");
      const [usual, rare] = actions(player, view, house, playerChoices(entrants));
      const closing = ([label, act, kind]) => button(label, () => [close(), act()], kind);
      const toggle = () => {
        showRare = !showRare;
        content.redraw();
      };
      return [
        note(facts(player)),
        h(".grid.fill-last", (showRare ? rare : usual).map(closing)),
        button(showRare ? "Back" : "More…", toggle, "plain"),
      ];
    });
    return content;
  });
