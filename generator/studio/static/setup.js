// The Setup view. `pin` lists what the next reroll keeps, and `keep` what this setup was dealt around.
// They are two keys so that pinning a part leaves the setup on the table as it is.

import { addLead, addSection, addView } from "./bench.js";
import { layOut, paint } from "./boards.js";
import { control } from "./controls.js";
import { offer } from "./downloads.js";
import { coverButton } from "./figures.js";
import { deal } from "./form.js";
import { countOf, el, fill, link, listItem, say } from "./page.js";
import { Result, showPages } from "./results.js";
import { all, change, get, now, pageOnly } from "./state.js";

const SECRET = "setup";
const FEW = 6; // With no more parts than this, the sheet gets the most room.
const BROAD = 9; // Spaces across. The sheet has no room beside a board of more.
const WORDY = 80; // Letters.
const result = new Result("setup");

const pinOf = (part) => `${part.key}:${part.value}`;
const keyOf = (pin) => pin.split(":")[0];
const pinnable = (group) => group.parts.filter((part) => !part.is_fixed);
const groups = () => result.answer?.groups ?? [];
const isRevealed = () => all("reveal").includes(SECRET);

function setPins(parts, pinned) {
  const others = all("pin").filter((pin) => !parts.some((part) => part.key === keyOf(pin)));
  change({ pin: pinned ? [...others, ...parts.map(pinOf)] : others });
}

// Pins that the kit can't keep go too.
const isDealtWell = () => now.report?.ok;
const unpinAll = () => change(isDealtWell() ? { pin: null } : { pin: null, keep: null });

// The seed is drawn here, so that the sheet need not wait for the whole kit.
const reroll = () => deal(String(100_000 + Math.floor(Math.random() * 900_000)));

function partButton(part, shape, names) {
  const node = el(part.is_fixed ? "div" : "button", { className: part.name ? "spot" : "spot empty" },
    el("small", {}, part.is_fixed && part.name ? "fixed" : part.label), " ", el("b", {}, part.name), " ", part.detail && el("span", {}, part.detail));
  if (!part.is_fixed) {
    const onclick = () => setPins([part], node.ariaPressed !== "true");
    Object.assign(node, { type: "button", id: `pin-${part.key}`, value: pinOf(part), onclick });
  }
  paint(node, part, shape, names);
  return node;
}

const revealButton = (id, text) => coverButton(id, SECRET, text);

function groupBox({ group, number, isCovered }) {
  const names = [...new Set(group.parts.map((part) => part.name))].sort();
  const parts = el("div", { className: `spots ${group.shape}` }, group.parts.map((part) => partButton(part, group.shape, names)));
  parts.classList.toggle("wordy", group.parts.some((part) => part.detail.length > WORDY));
  if (group.parts[0]?.at) layOut(parts, group);
  const every = (text, pinned) =>
    link(text, { id: `pins-${number}-${pinned}`, ariaLabel: `${text}: ${group.title}`, onclick: () => setPins(pinnable(group), pinned) });
  return el("section", { className: group.shape },
    el("header", {}, el("h2", {}, group.title), every("pin all", true), every("none", false)),
    group.note && el("p", {}, group.note),
    isCovered ? revealButton(`reveal-${number}`, "Show, to pin some") : el("div", { className: "scrolls" }, parts));
}

// Options with which this source would deal, if those of its kit don't.
const dealingOptions = () =>
  Object.fromEntries((now.about.options ?? []).filter((option) => option.defaults?.setup !== undefined)
    .map((option) => [`set.${option.name}`, String(option.defaults.setup)]));

const view = {
  reroll: el("button", { type: "button", id: "reroll-rest", className: "gold", onclick: reroll }),
  deal: el("button", { type: "button", className: "gold", onclick: () => change({ ...dealingOptions(), reveal: null }) }, "Deal a new one"),
  hint: el("p", { className: "hint" }),
  sheet: offer(el("button", { type: "button", id: "download-sheet" }, "Download the sheet"), "results/setup/file"),
  groups: el("div", { className: "groups" }),
  cover: revealButton("reveal-sheet", "Show the sheet"),
  pages: el("div", { className: "sheets" }),
  notes: el("ul", { className: "notes" }),
};

function hint(isDealt) {
  if (!isDealt) return "With these options nothing is left to chance.";
  const shown = groups().flatMap(pinnable).map(pinOf);
  const absent = all("pin").filter((pin) => !shown.includes(pin)).length;
  if (absent && !result.busy) return `${all("pin").length} pinned, ${absent} of them not in this setup.`;
  return all("pin").length ? `${all("pin").length} pinned.` : "Click what you like to pin it, then reroll the rest.";
}

function showSetup(box) {
  if (!box.children.length) {
    const bar = el("div", { className: "actions" }, view.reroll, view.deal, view.hint, result.status);
    box.append(bar, result.problems, el("div", { className: "halves" }, view.groups, el("div", {}, view.cover, view.pages)), view.notes);
  }
  result.keepUp(box);
  const { answer } = result;
  // A pack whose kit can't be built has had no seed from it.
  if (answer?.seed && !result.busy && !now.busy && !get("seed")) return change({ seed: answer.seed }, { replace: true });
  const isDealt = !answer?.ok || answer.seed !== null || get("setup") !== null;
  say(view.reroll, all("pin").length ? "Reroll the rest" : "Reroll all");
  say(view.hint, hint(isDealt));
  view.reroll.hidden = !isDealt;
  view.deal.hidden = isDealt || !Object.keys(dealingOptions()).length;
  fill(view.groups, groups().map((group, number) => ({ group, number, isCovered: group.is_secret && !isRevealed() })), groupBox);
  view.groups.classList.toggle("few", groups().flatMap((group) => group.parts).length <= FEW);
  view.groups.classList.toggle("broad", groups().some((group) => group.parts.some((part) => part.at?.[0] > BROAD)));
  const pins = new Set(all("pin"));
  for (const button of view.groups.querySelectorAll("button.spot")) button.ariaPressed = String(pins.has(button.value));
  view.cover.hidden = !answer?.secret || isRevealed();
  showPages(view.pages, answer, "Setup sheet", !view.cover.hidden);
  fill(view.notes, answer?.notes ?? [], listItem);
}

// Pins hold in every view, so the form tells of them.
function addPinsNote() {
  const [count, unpin] = [el("strong"), link("Unpin all", { id: "unpin", onclick: unpinAll })];
  const file = offer(link("save its setup file"), "results/setup-file/file");
  const kept = el("p", { className: "help" },
    "This setup was dealt around pins, so its seed alone won't bring it back. Bookmark this page, or ", file, ".");
  const box = el("section", { id: "pins", hidden: true }, el("div", { className: "titled" }, count, unpin), kept);
  addSection(control(box, "keep", "Pins", box, () => {
    const nothingIsDealt = now.report?.ok && now.kit.seed === null && !get("setup");
    box.hidden = nothingIsDealt || (!get("pin") && !get("keep"));
    say(count, get("pin") ? `Reroll keeps ${countOf(all("pin").length, "pin")}` : "Nothing is pinned");
    unpin.hidden = !get("pin") && (now.busy || isDealtWell());
    kept.hidden = !get("keep");
  }), 11);
}

function addFileNote() {
  const file = offer(link("save it as a file"), "results/setup-file/file");
  const box = el("section", { id: "setup-file", hidden: true },
    el("div", { className: "titled" }, el("strong", {}, "From your setup file"), link("Put it away", { onclick: () => deal(null) })),
    el("p", { className: "help" }, "A reroll deals a new one. For the command below, ", file, "."));
  addSection(control(box, "setup", "Setup file", box, () => (box.hidden = !get("setup"))), 11);
}

pageOnly("pin");
addLead("setup", view.sheet, () => result.answer?.name && "The setup sheet");
addView({ id: "setup", label: "Setup", order: 30, applies: ({ about }) => about.deals, draw: showSetup });
addPinsNote();
addFileNote();
