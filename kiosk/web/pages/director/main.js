// The director's page. Each module in more/ is a further page, which more.js gives its title and its place.

import { strip } from "../common/clock.js";
import { connect, live, paired, showTabs } from "../kit/index.js";
import clock, { pauseButton } from "./clock.js";
import { dock } from "./dock.js";
import money from "./money.js";
import { furtherPages, more } from "./more.js";
import players from "./players.js";
import tables from "./tables.js";
import { keepOfferingTheTime } from "./time.js";

const me = await paired("director");
const [further] = await Promise.all([furtherPages(), connect({ table: me.table ?? 1 })]);
showTabs({ clock, players, tables, money, more, ...further }, strip(live([], pauseButton)));
document.body.append(dock());
keepOfferingTheTime();
