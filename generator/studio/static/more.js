// What is seldom needed, folded away: finer printing, and the other downloads.

import { addSection } from "./bench.js";
import { listField, textField, tickField } from "./controls.js";
import { foldedLanguage } from "./language.js";
import { el, isError, say } from "./page.js";
import { offsetField, rememberRow } from "./printer.js";
import { offerResult, saidList } from "./results.js";
import { change, get, now, pageOnly, watch } from "./state.js";

const MARKS = [["", "Automatic"], ["both", "Corners and lines"], ["corners", "Corners"], ["lines", "Lines"], ["none", "None"]];
const CUTTERS = [["none", "None"], ["silhouette", "Silhouette"], ["cricut", "Cricut"]];
const FINER = ["bleed", "marks", "language", "booklet", "cutter", "offset"];

const saved = (key, otherwise) => () => String(now.home.printing[key] || otherwise);

function folded(id, title, ...children) {
  const summary = el("summary", {}, el("h2", {}, title), el("span", { className: "quiet" }));
  return el("details", { id, className: "folded" }, summary, el("div", { className: "fields" }, children));
}

function downloadRow(kind, title, help, ownKeys) {
  const said = saidList();
  const button = el("button", { type: "button", id: `download-${kind}`, ariaLabel: `Download: ${title}` }, "Download");
  return el("div", { className: "result" },
    el("b", {}, title), offerResult(button, kind, said, ownKeys), el("p", { className: "help" }, help), said);
}

function cutterField() {
  const usual = saved("cutter", "none");
  const field = listField("cutter", "Cutter", CUTTERS, { usual, help: "Lays the sheets out for a cutting machine." });
  // A Cricut can't have backs printed behind its pieces, so the form must not go on saying that it will.
  field.querySelector("select").onchange = ({ target: { value } }) => {
    const backs = value === "cricut" && get("backs") !== "none" ? "fold" : get("backs");
    change({ cutter: value === usual() ? null : value, backs });
  };
  return field;
}

const cutFiles = downloadRow("cut", "Cut files", "A zip of the PDF, with each sheet's files for the machine.");
const reference = downloadRow("reference", "Reference sheets", "The rules and aids, without the pieces.");
const finer = folded("finer", "More printing",
  textField("bleed", "Bleed", { usual: saved("bleed", 0), help: "Millimetres of colour beyond each cut.", inputMode: "decimal" }),
  listField("marks", "Marks", MARKS, { help: "What shows where to cut." }),
  foldedLanguage,
  tickField("booklet", "Booklet", { usual: saved("booklet", "no"), help: "Orders the rules' pages to fold and staple." }),
  cutterField(),
  cutFiles,
  downloadRow("calibration", "Calibration sheet", "Backs out of line? Print this on both sides, hold it to the light, and type what it shows."),
  offsetField(),
  rememberRow());

addSection(finer, 31);
addSection(folded("others", "More downloads",
  reference,
  downloadRow("tgc", "The Game Crafter", "A zip of card pictures to order from."),
  downloadRow("mpc", "MakePlayingCards", "A zip of card pictures to order from."),
  downloadRow("tts", "Tabletop Simulator", "A zip to play on screen, with the steps to load it.", ["hosted"]),
  textField("hosted", "Pictures online", {
    help: "To play with others: the web address where you will put its pictures.",
    placeholder: "https://",
    inputMode: "url",
  })), 60);

let faultsSeen = "";

pageOnly("hosted");
watch(({ about, problems }) => {
  const set = FINER.filter((key) => get(key));
  say(finer.querySelector("summary span"), set.join(", "));
  reference.hidden = !about.parts?.some((part) => part.in.includes("reference"));
  cutFiles.hidden = (get("cutter") ?? saved("cutter", "none")()) === "none";
  // An error unfolds its field, once.
  const faults = problems.filter((problem) => isError(problem) && FINER.includes(problem.control)).map((problem) => problem.message).join();
  if (faults && faults !== faultsSeen) finer.open = true;
  faultsSeen = faults;
});
