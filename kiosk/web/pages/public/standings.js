// The season, for anyone in the room.

import { nightPage, playerPage, standingsPage, within } from "../club/standings.js";
import { h, icon } from "../kit/index.js";

const back = () => h("a.back", { href: within() }, icon("back"), "Standings");

export default {
  draw(what = "", which = "") {
    if (what === "player") return [back(), playerPage(which)];
    return what === "night" ? [back(), nightPage(which)] : standingsPage(what, undefined, { played: true });
  },
};
