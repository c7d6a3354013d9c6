// Every table's tracked hands.

import { handList } from "../../club/hands.js";
import { h } from "../../kit/index.js";

export default {
  draw: () => [h("a.button", { href: "/dealer" }, "Deal from this phone"), handList()],
};
