// The house's settings in a director's words. One that is not here goes by its own name.

const NONE = "0 for none.";
const NO_LIMIT = "0 for no limit.";
const AS_ENTRY = "0 for the same as an entry.";

export const SECTIONS = {
  money: ["Prices and prizes", "Buy-in, fee, bounty, guarantee, deductions"],
  rebuys: ["Rebuys", "Until when, how many, the price"],
  add_ons: ["Add-ons", "When, the price, the chips"],
  entries: ["Entries", "The cap, late entry, re-entry, no-shows"],
  clock: ["Clock", "Level length, antes, calling the clock"],
  chips: ["Chips", "The starting stack and the colours"],
  seats: ["Seats", "Table size, balancing, the final table"],
  hand: ["In a hand", "The button, raises, showing cards"],
  penalties: ["Penalties", "Their unit and their steps"],
  deals: ["Deals", "Whether prizes may be split"],
  season: ["Points", "How a night is scored"],
  rulings: ["Ruling cards", "The house's own wording"],
  by_head_count: ["By head count", "What changes with the size of the field"],
};

export const LABELS = {
  money: {
    buy_in: ["Buy-in", "Goes to the prize pool."],
    fee: ["Fee", "On top of the buy-in, for the house."],
    bounty: ["Bounty", "On top of the buy-in, for whoever knocks them out."],
    guarantee: ["Guaranteed pool", NONE],
    banknote: "Round prizes to",
    payouts: ["Splits", "With none, the standard table is used."],
    fixed: "Fixed prizes",
    to_season: "Goes to the season's prizes",
  },
  rebuys: {
    until_level: ["Until the end of level", "0 for no rebuys."],
    per_player: ["Each player may have", NO_LIMIT],
    price: ["Price", AS_ENTRY],
    chips: ["Chips", AS_ENTRY],
    decide_minutes: ["Minutes to decide", NO_LIMIT],
    forfeit_percent: ["May give up a stack of at most", "As a percentage of the starting stack."],
    forfeit_to: "A stack that is given up goes",
  },
  add_ons: {
    until_level: ["Until the end of level", "0 for no add-ons."],
    per_player: "Each player may have",
    price: ["Price", AS_ENTRY],
    chips: ["Chips", AS_ENTRY],
  },
  entries: {
    cap: ["Most players", NO_LIMIT],
    late_until_level: "Late entry until the end of level",
    re_entries: ["Re-entries for each player", NONE],
    pay_first: "Pay before playing",
    conduct: "Players sign a code of conduct",
    no_show: "A no-show is",
    no_show_minutes: "A no-show after, in minutes",
    equal_stacks: "Out together with equal stacks",
    stack_after_ante: "Compare those stacks after the ante",
  },
  clock: {
    level_minutes: ["Minutes in a level", "For every level that has no length of its own."],
    level_hands: ["Hands in a level", "0 to go by time."],
    ante: "Who pays the ante",
    top_big_blind: ["Highest big blind", NO_LIMIT],
    warning_seconds: "Warn before a level ends, in seconds",
    call_seconds: "Seconds to act when the clock is called",
    call_count: "Then a count of",
  },
  chips: { stack: "Starting stack", colour_up: "Colour up by", found: "Chips that are found go to", in_case: "In the case" },
  seats: {
    table_size: "Seats at a table",
    single_table: ["One table holds up to", "0 for the same as any table."],
    open_above: ["Open a table above", "The head counts for the second table, the third, and so on."],
    merge_at: ["Break a table at", "Head counts, in the same order."],
    move_at_gap: "Move a player at a gap of",
    halt_at_gap: ["Halt a short table at a gap of", "0 for never."],
    final_redraw: "Redraw for the final table",
    confirm_moves: "The director confirms each move",
    seat_changes: "Players may change seats",
    stop_clock_for_final: "Pause for the final table",
    hand_for_hand_minutes: "Hand for hand: minutes a hand",
  },
  hand: { dealer: "Who deals", min_raise: "Minimum raise", auto_showdown: "Show all-ins without a press" },
  penalties: { steps: ["Steps", "The first offence, the second, and so on."] },
  deals: { allowed: "Deals are allowed", most_players: ["With at most this many left", NO_LIMIT] },
  season: { points: ["Points by place", "First place first."], knockout: "Points for a knockout", fee: "Season fee" },
};
