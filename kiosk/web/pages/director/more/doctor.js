// What is wrong with the hardware, and its cure.

import { button, empty, fill, get, h, list, row } from "../../kit/index.js";

const STATES = { fault: "FAULT", warning: "Warning", ok: "OK" };
const rank = (finding) => Object.keys(STATES).indexOf(finding.state);

function draw() {
  const report = h("div");
  async function check() {
    fill(report, empty("Checking…"));
    try {
      const { findings } = await get("/api/doctor");
      findings.sort((one, other) => rank(one) - rank(other));
      fill(report, list(findings.map(({ name, state, detail }) => row({ title: name, about: detail, value: STATES[state] }))));
    } catch (failure) {
      fill(report, empty(failure.message));
    }
  }
  check();
  return h(".stack", report, button("Check again", check));
}

export default { draw };
