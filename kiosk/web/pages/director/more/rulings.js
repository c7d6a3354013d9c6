// The house's ruling cards, and who is sitting out.

import { rulingCards } from "../../common/lists.js";
import { button, clockFace, counted, list, live, row, section, send } from "../../kit/index.js";
import { pickPlayer } from "../picker.js";
import { penalise } from "../player.js";

async function pickOffender(house) {
  const player = await pickPlayer("Who gets a penalty?");
  if (player) penalise(player, house);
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
  draw: () => [
    live(["penalties"], (view, penalties) => penalties.length > 0 && section("Sitting out", list(penalties.map(sittingOut)))),
    live(["house"], (view, house) => button("Give a penalty…", () => pickOffender(house))),
    rulingCards(),
  ],
};
