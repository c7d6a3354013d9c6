// A deal: count the chips, compare the splits, choose one, and vote.

import { grid, tick, trouble } from "../../club/parts.js";
import { button, buttons, chips, confirm, counted, empty, field, fill, form, h, list, live, money, note, numberInput, row, section, send, sheet } from "../../kit/index.js";

const SPLITS = { icm: "ICM", chip_chop: "Chip chop", even: "Even", custom: "Our own" };
const called = (player) => player.name || `Entry ${player.number}`;
const sum = (inputs) => inputs.reduce((total, input) => total + (Number(input.number()) || 0), 0);

function propose(view, left) {
  return sheet("Count the chips", (close) => {
    const stacks = left.map((player) => numberInput({ value: player.stack, inputmode: "numeric", oninput: tally }));
    const kept = numberInput({ placeholder: "Nothing", kind: "money" });
    const count = note("");
    function tally() {
      const total = sum(stacks);
      const verdict = total === view.chips_in_play ? "That is every chip." : `${chips(view.chips_in_play)} are in play.`;
      fill(count, total ? `${chips(total)} counted. ${verdict}` : "With no count, only an even split is shown.");
    }
    async function submit() {
      const typed = stacks.map((input) => input.number());
      const fields = { stacks: typed.every((stack) => stack === null) ? [] : typed, play_for: kept.number() || 0 };
      if (fields.stacks.includes(null)) stacks[typed.indexOf(null)].focus();
      else if (await send("propose_deal", fields, { quiet: true })) close();
    }
    tally();
    const each = left.map((player, index) => field(called(player), stacks[index]));
    return form(submit, "Show the splits", h(".fields", each), count, field("Money left to play for", kept));
  });
}

function ownSplit(deal, playOn) {
  const shared = Math.round((deal.total - deal.play_for) * 100);
  return sheet("Our own split", (close) => {
    const amounts = deal.rows.map((each) => numberInput({ value: each.icm === null ? each.even : each.icm, kind: "money", oninput: tally }));
    const left = note("");
    function tally() {
      const over = (Math.round(sum(amounts) * 100) - shared) / 100;
      fill(left, over ? `${money(Math.abs(over))} ${over > 0 ? "too much" : "still to share"}.` : `That is all of ${money(shared / 100)}.`);
    }
    const fields = () => ({ method: "custom", amounts: amounts.map((input) => input.number() || 0), play_on: playOn });
    const submit = async () => (await send("choose_deal", fields(), { quiet: true })) && close();
    tally();
    return form(submit, "Put it to the vote", h(".fields", deal.rows.map((each, index) => field(each.name, amounts[index]))), left);
  });
}

function offered(deal, playOn) {
  const methods = ["icm", "chip_chop", "even"].filter((method) => deal.rows[0][method] !== null);
  const who = (each) => [h("b", each.name), each.stack !== null && h("small.under", chips(each.stack))];
  const choose = (method) => send("choose_deal", { method, play_on: playOn.ticked() }, { quiet: true });
  return [
    grid(["Player", ...methods.map((method) => SPLITS[method])], deal.rows.map((each) => [who(each), ...methods.map((method) => money(each[method]))])),
    section(
      "Put one to the vote",
      !deal.play_for && playOn,
      h(
        ".grid",
        methods.map((method) => button(SPLITS[method], () => choose(method), "primary")),
        button("Our own…", () => ownSplit(deal, playOn.ticked())),
      ),
    ),
  ];
}

/** The answer is never left on the screen, so the phone can go on to the next player. */
async function ballot(deal, voter) {
  const agrees = await sheet(`${voter.name}, is it a deal?`, (close) => [
    h("p.huge.centre.gold.amount", money(voter.amount)),
    note(deal.secret ? "That is your share. Nobody is told how you voted." : "That is your share."),
    buttons(button("No", () => close(false), "large"), button("Yes", () => close(true), "large")),
  ]);
  if (agrees === undefined) return;
  const answer = await send("vote_on_deal", { player: voter.player, agrees }, { quiet: true });
  if (answer && !answer.view.deal) await sheet("There is no deal", () => h("p", "It needed everyone's yes. Play on."));
}

function voting(deal) {
  const line = (each) =>
    row({
      title: each.name,
      value: money(each.amount),
      action: button(each.voted ? "Voted" : "Vote", () => ballot(deal, each), each.voted ? "small ballot" : "small ballot primary", {
        disabled: each.voted,
        "aria-label": `${each.name} ${each.voted ? "has voted" : "votes"}`,
      }),
    });
  return [
    section(`${SPLITS[deal.method]} split · ${deal.votes} of ${deal.players} have voted`, list(deal.rows.map(line))),
    deal.secret
      ? note("The vote is secret. Pass the phone round, and each player taps their own button.")
      : button("Everyone said yes", () => send("accept_deal"), "primary"),
    note(deal.play_on ? "After a deal, play goes on." : "A deal ends the night, with places by chips."),
  ];
}

async function cancel(deal) {
  const about = "The prizes go by place again.";
  if (deal.state !== "agreed" || (await confirm("Cancel the agreed deal?", "Cancel the deal", about, { no: "Keep it", danger: true }))) {
    await send("cancel_deal");
  }
}

function draw() {
  const playOn = tick("Play on afterwards, for the places");
  return live(["deal", "players"], (view, deal, players) => {
    const left = players.filter((player) => player.status === "in");
    const start = (label, kind) => button(label, () => propose(view, left), kind);
    if (!deal) {
      if (view.clock.state === "finished" || left.length < 2) return empty("A deal needs a night in play, with two players or more.");
      const about = "The splits go on the wall side by side. Nothing is paid unless every player agrees.";
      return [h("p", `${counted(left.length, "player")} are left. ${about}`), start("Count the chips", "primary")];
    }
    const kept = deal.play_for ? `, and ${money(deal.play_for)} to play for` : "";
    const shares = () => list(deal.rows.map((each) => row({ title: each.name, value: money(each.prize) })));
    return [
      h("p", deal.state === "agreed" && h("b.gold", "It is a deal. "), `${money(deal.total - deal.play_for)} to share${kept}.`),
      deal.caution && trouble(deal.caution),
      { offered, voting, agreed: shares }[deal.state](deal, playOn),
      buttons(deal.state !== "agreed" && start("Start again"), button("Call it off", () => cancel(deal), "danger")),
    ];
  });
}

export default { draw };
