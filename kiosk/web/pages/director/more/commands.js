// Every command that the kiosk knows, each as a plain form: the way to whatever has no button of its own.

import { searching } from "../../common/lists.js";
import { ask, get, list, matches, row, spaced } from "../../kit/index.js";
import { playerChoices } from "../picker.js";

async function draw() {
  const commands = (await get("/api/commands")).filter((each) => !each.automatic);
  return searching("Find a command", ["entrants"], (typed, view, entrants) => {
    const choices = playerChoices(entrants);
    const line = ({ type, about }) => {
      const plain = about.replaceAll("`", "");
      return row({ title: spaced(type), about: plain.split("\n")[0], onclick: () => ask(type, {}, { about: plain, choices }) });
    };
    return list(commands.filter((each) => matches(`${spaced(each.type)} ${each.about}`, typed)).map(line));
  });
}

export default { draw };
