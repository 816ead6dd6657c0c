// The Odds view: the report of `analyze`. Its own options are the keys `odds.NAME`, which the kit doesn't depend on.

import { addView } from "./bench.js";
import { offer } from "./downloads.js";
import { optionField } from "./form.js";
import { el, fill, say } from "./page.js";
import { Result, showPages } from "./results.js";
import { now, pageOnly } from "./state.js";

const result = new Result("odds", ["odds."]);
const view = {
  hint: el("p", { className: "hint" }, "Worked out with the seed and options on this page."),
  save: offer(el("button", { type: "button", id: "download-report" }, "Download the report"), "results/odds/file"),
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
    const bar = el("div", { className: "actions" }, view.hint, result.status, view.save);
    box.append(bar, view.options, result.problems, view.pages, view.tables, view.figures);
  }
  const options = (about.options ?? []).filter((option) => option.for?.includes("analyze") && !option.for.includes("kit"));
  fill(view.fields, options, (option) => optionField(option, "odds"));
  view.options.hidden = !options.length;
  result.keepUp(box);
  const { answer } = result;
  now.viewProblems = answer?.problems.filter((problem) => problem.control?.startsWith("odds.")) ?? [];
  view.save.hidden = !answer?.name;
  showPages(view.pages, answer, "Report");
  view.figures.hidden = !answer?.pages.length;
  fill(view.tables, answer?.text && !answer.pages.length ? sections(answer.text) : [], sectionBox);
  say(view.text, answer?.text ?? "");
}

pageOnly("odds.");
addView({ id: "odds", label: "Odds", order: 40, applies: ({ about }) => about.odds || about.table, draw: showOdds });
