// The Odds view: the report of `analyze`. Its own options are the keys `odds.NAME`, which the kit doesn't depend on.

import { addLead, addView } from "./bench.js";
import { offer } from "./downloads.js";
import { coverButton } from "./figures.js";
import { optionField } from "./form.js";
import { el, fill, say } from "./page.js";
import { Result, showPages } from "./results.js";
import { all, now, pageOnly } from "./state.js";

const SECRET = "odds:report";
const result = new Result("odds", ["odds."]);
const view = {
  hint: el("p", { className: "hint" }, "Worked out with the seed and options on this page."),
  save: offer(el("button", { type: "button", id: "download-report" }, "Download the report"), "results/odds/file"),
  cover: coverButton("reveal-odds", SECRET, "The odds may spoil the game. Show them"),
  fields: el("div", { className: "fields" }),
  pages: el("div", { className: "sheets" }),
  tables: el("div", { className: "figures" }),
  text: el("pre", { tabIndex: 0 }),
};
view.options = el("details", { className: "panel" }, el("summary", {}, "How it is worked out"), view.fields);
view.figures = el("details", { className: "panel" }, el("summary", {}, "The figures, as text"), view.text);

// A report with no pages is only lines: each a sentence, or a heading over an indented table.
function sections(text) {
  const found = [];
  for (const line of text.split("\n").filter(Boolean)) {
    if (line.startsWith(" ") && found.length) found.at(-1).rows.push(line.trim().split(/ {2,}/));
    else found.push({ title: line, rows: [] });
  }
  return found;
}

function cell(text) {
  const node = el("td", { className: /^[\d.]+%$/.test(text) ? "share" : "" }, text);
  if (node.className) node.style.setProperty("--share", text);
  return node;
}

function sectionBox({ title, rows: [header, ...rows] }) {
  if (!header) return el("p", {}, title);
  return el("section", { className: "panel" }, el("h2", {}, title),
    el("table", {}, el("tr", {}, header.map((text) => el("th", {}, text))), rows.map((row) => el("tr", {}, row.map(cell)))));
}

function showOdds(box, { about }) {
  if (!box.children.length) {
    const bar = el("div", { className: "actions" }, view.hint, result.status);
    box.append(bar, view.options, result.problems, view.cover, view.pages, view.tables, view.figures);
  }
  const options = (about.options ?? []).filter((option) => option.for?.includes("analyze") && !option.for.includes("kit"));
  fill(view.fields, options, (option) => optionField(option, "odds"));
  view.options.hidden = !options.length;
  result.keepUp(box);
  const { answer } = result;
  now.viewProblems = answer?.problems.filter((problem) => problem.control?.startsWith("odds.")) ?? [];
  view.cover.hidden = !answer?.secret || all("reveal").includes(SECRET);
  const shown = view.cover.hidden ? answer : null;
  showPages(view.pages, shown, "Report");
  view.figures.hidden = !shown?.pages.length;
  fill(view.tables, shown?.text && !shown.pages.length ? sections(shown.text) : [], sectionBox);
  say(view.text, shown?.text ?? "");
}

pageOnly("odds.");
addLead("odds", view.save, () => result.answer?.name && (result.answer.name.endsWith(".txt") ? "The report, as plain text" : "The report"));
addView({ id: "odds", label: "Odds", order: 40, applies: ({ about }) => about.odds || about.table, draw: showOdds });
