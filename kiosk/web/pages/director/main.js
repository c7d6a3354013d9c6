// The director's page. Each module in more/ is a further page: it exports {title, about, order, draw}.

import { connect, get, list, paired, row, showTabs } from "../kit/index.js";

async function furtherPages() {
  const load = async (file) => [file.replace(".js", ""), { under: "more", ...(await import(`./more/${file}`)).default }];
  const loaded = await Promise.all((await get("/static/director/more.json")).map(load));
  return loaded.sort(([, one], [, other]) => one.order - other.order);
}

const [, further] = await Promise.all([paired("director"), furtherPages(), connect()]);
const more = {
  title: "More",
  icon: "more",
  draw: () => list(further.map(([name, page]) => row({ title: page.title, about: page.about, href: `#${name}` }))),
};
showTabs({ more, ...Object.fromEntries(further) });
