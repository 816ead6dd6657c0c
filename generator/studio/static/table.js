// For a table: its sheet, the cards' size, and what each column is for. Each list shows what the build chose.

import { addSection } from "./bench.js";
import { control, fieldBox, tickField } from "./controls.js";
import { offer } from "./downloads.js";
import { takeOptions } from "./form.js";
import { languageName } from "./language.js";
import { ask, capitalized, el, fill, link, say } from "./page.js";
import { offerFixes } from "./problems.js";
import { sizeFields } from "./sizes.js";
import { change, get, kitQuery, now, update, watch } from "./state.js";

const ROLES = {
  title: "Title", subtitle: "Subtitle", text: "Text", flavor: "Flavour text", type: "Type", number: "Corner badge",
  picture: "Picture", back: "Back", copies: "Copies", labelled: "Labelled line", omit: "Left out",
};
const WORDED = ["title", "subtitle", "text", "flavor", "type", "number"];
const TAKEN = [...WORDED, "picture", "omit", "sheet", "size", "header"];
const FIXES = {
  "set.header=no": "Read the first row as a card",
  "set.markup=no": "Print such marks as typed",
  "set.copies=none": "Print each row once",
  "set.block=all": "Print all the tables",
};
const LEAVE_OUT_LINES = "Leave out all the labelled lines";

let table = null; // The server's answer, for the latest report.
let answered = null;
let unanswered = 0;

function moveRole(column, role) {
  const lost = column.roles[0];
  const isShared = (each) => each !== "labelled" && each !== "omit";
  for (const other of table.columns.filter(() => isShared(role))) {
    other.roles = other.roles.filter((each) => each !== role);
    // File names make poor reading.
    if (!other.roles.length) other.roles = [role === "picture" ? "omit" : "labelled"];
  }
  column.roles = [role];
  return lost;
}

function giveRole(name, role) {
  const column = table.columns.find((each) => each.name === name);
  const touched = [...column.roles, role];
  const lost = moveRole(column, role);
  change(writtenRoles(touched, lost === "omit" && role === "labelled"));
}

// The lists may still be those of the build before.
async function withoutLines() {
  table = await ask(`table?${kitQuery()}`);
  for (const column of table.columns.filter(({ roles }) => roles[0] === "labelled")) column.roles = ["omit"];
  return writtenRoles([], false);
}

// All the roles are written down, or the build would guess anew, and other lists would jump.
function writtenRoles(touched, isBroughtBack) {
  const holders = (wanted) => table.columns.filter(({ roles }) => roles.includes(wanted)).map((each) => each.name);
  const changes = {};
  for (const each of WORDED) changes[`set.${each}`] = holders(each)[0] ?? (holders("labelled").length ? "none" : null);
  for (const each of ["picture", "copies", "back"].filter((other) => touched.includes(other))) {
    changes[`set.${each}`] = holders(each)[0] ?? "none";
  }
  // Without "none", a column of working notes stays out.
  const printsNotes = isBroughtBack || get("set.omit")?.split(",").includes("none");
  changes["set.omit"] = [...holders("omit"), ...(printsNotes ? ["none"] : [])].join(",") || null;
  return changes;
}

function fixFor(key, value) {
  if (key === "lines") return [LEAVE_OUT_LINES, withoutLines];
  if (key === "set.omit") return ["Leave the column out", () => ({ [key]: [get(key), value].filter(Boolean).join(",") })];
  const text = key === "set.copies" ? `Take the copies from “${value}”` : `Set ${capitalized(key.slice("set.".length))} to “${value}”`;
  // Other rows may have other columns.
  const others = () => (table && ["set.header", "set.block"].includes(key) ? noRoles() : {});
  return [FIXES[`${key}=${value}`] ?? text, () => ({ ...others(), [key]: value })];
}

// Another sheet has other columns.
function noRoles() {
  const isColumn = (key) => get(`set.${key}`) === "none" || table.columns.some(({ roles }) => roles.includes(key));
  const keys = [...WORDED, "picture", "omit", ...["copies", "back"].filter(isColumn)];
  return Object.fromEntries(keys.map((key) => [`set.${key}`, null]));
}

// With a language chosen, a translation is printed in place of its original, or not at all.
function columnField({ name, header, sample, isFocus, language, isTranslation }) {
  const roles = Object.entries(ROLES).filter(([role]) => !isTranslation || WORDED.includes(role));
  const list = el("select", { id: `column-${name}`, onchange: () => giveRole(name, list.value) },
    isFocus && el("option", { value: "focus" }, "Picture's focus"),
    isTranslation && el("option", { value: "translation" }, "Translation"),
    roles.map(([value, label]) => el("option", { value }, label)));
  return fieldBox(header, list, language ? `${languageName(language)}: ${sample}` : sample);
}

function sheetField() {
  const list = el("select", { id: "set.sheet", onchange: () => change({ ...noRoles(), "set.sheet": list.value }) });
  const box = fieldBox("Sheet", list);
  return control(box, "set.sheet", "Sheet", list, () => {
    const sheets = table?.sheets ?? [];
    fill(list, sheets, (sheet) => el("option", { value: sheet }, sheet));
    list.value = sheets.includes(get("set.sheet")) ? get("set.sheet") : table?.sheet;
    box.hidden = !sheets.length;
    say(box.querySelector("label"), table?.sheet_label ?? "Sheet");
  });
}

const top = el("div", { className: "fields wide" }, sheetField());
const columns = el("div", { id: "columns", className: "fields" });
const again = link("guess again", { onclick: () => change(noRoles()) });
const noLines = el("button", { type: "button", id: "no-lines", onclick: async () => change(await withoutLines()) }, LEAVE_OUT_LINES);
const keep = offer(el("button", { id: "keep", type: "button" }, "Keep as a pack"), "table/pack.zip");
const command = el("code", { id: "keep-command" });
const keepHelp = el("p", { className: "help" });
const section = addSection(el("section", { id: "table-section", hidden: true },
  top,
  el("div", { role: "group", ariaLabel: "Columns" }, el("div", { className: "titled" }, el("h2", {}, "Columns"), again), noLines, columns),
  el("div", {}, keep, keepHelp, command)), 15);

function showTable() {
  section.ariaBusy = String(Boolean(now.about.table) && (now.busy || unanswered > 0));
  section.hidden = !now.about.table || !table;
  if (section.hidden) return;
  if (top.children.length === 1) top.append(...sizeFields(table.sizes, "poker"), tickField("set.header", "First row is headers", { usual: "yes" }));
  const fields = table.columns.map(({ roles: [role], ...column }) => ({ ...column, isFocus: role === "focus", isTranslation: role === "translation" }));
  noLines.hidden = table.columns.filter(({ roles }) => roles[0] === "labelled").length < 2;
  fill(columns, fields, columnField);
  columns.querySelectorAll("select").forEach((list, index) => (list.value = table.columns[index].roles[0]));
  again.hidden = Object.keys(noRoles()).every((key) => get(key) === null);
  keep.hidden = !table.can_download;
  command.hidden = table.can_download;
  say(command, table.command);
  say(keepHelp, table.can_download
    ? "A zip file of the table, its pictures, and a layout that you can edit."
    : "To keep it as a pack, with a layout that you can edit, drop the table on this page; or run:");
}

async function askAfterBuild({ about, report, busy }) {
  if (!about.table || busy || !report || report === answered) return;
  answered = report;
  const query = kitQuery();
  unanswered += 1;
  // The build says what is wrong, and the next one brings another try.
  const answer = await ask(`table?${query}`).catch(() => null);
  unanswered -= 1;
  if (answer && query === kitQuery()) table = answer;
  update({ tableLanguages: table?.languages ?? [] });
}

offerFixes(fixFor);
takeOptions((option) => now.about.table && TAKEN.includes(option.name));
watch(askAfterBuild);
watch(showTable);
