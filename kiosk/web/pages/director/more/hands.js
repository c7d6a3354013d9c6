// Every table's tracked hands.

import { handList } from "../../club/hands.js";
import { h } from "../../kit/index.js";

export default {
  title: "Hands",
  about: "Tonight's tracked hands, and the dealer's pad",
  order: 44,
  draw: () => [h("a.button", { href: "/dealer" }, "Deal from this phone"), handList()],
};
