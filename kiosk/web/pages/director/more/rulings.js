// The house's ruling cards, and who is sitting out.

import { nameOf, rulingCards } from "../../common/lists.js";
import { ask, button, clockFace, counted, list, live, row, section, send } from "../../kit/index.js";
import { pickPlayer } from "../picker.js";
import { PENALTY } from "../player.js";

async function penalise() {
  const player = await pickPlayer("Who gets a penalty?");
  if (player) ask("penalise", { player: player.player }, { ...PENALTY, title: `Penalty: ${nameOf(player)}` });
}

const sittingOut = ({ name, player, hands, remaining }) =>
  row({
    title: name,
    about: `${hands === null ? clockFace(remaining) : counted(hands, "hand")} left`,
    action: [
      hands !== null && button("Missed one", () => send("miss_hand", { player }), "small"),
      button("Lift", () => send("lift_penalty", { player }), "small"),
    ],
  });

export default {
  title: "Rulings",
  about: "Ruling cards and penalties",
  order: 2,
  draw: () => [
    live(["penalties"], (view, penalties) => penalties.length > 0 && section("Sitting out", list(penalties.map(sittingOut)))),
    button("Give a penalty…", penalise),
    rulingCards(),
  ],
};
