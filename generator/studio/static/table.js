// For a table: its sheet, the cards' size, and what each column is for. Each list shows what the build chose.

import { addSection } from "./bench.js";
import { control, fieldBox, listField, typedInto } from "./controls.js";
import { offer } from "./downloads.js";
import { takeOptions } from "./form.js";
import { ask, el, fill, say } from "./page.js";
import { change, get, kitQuery, now, update, watch } from "./state.js";

const ROLES = {
  title: "Title", subtitle: "Subtitle", text: "Text", flavor: "Flavour text", type: "Type", number: "Corner badge",
  picture: "Picture", back: "Back", copies: "Copies", labelled: "Labelled line", omit: "Left out",
};
const WORDED = ["title", "subtitle", "text", "flavor", "type", "number"];
const SIZES = { tcg: "Trading card", "mini-us": "Mini US", "mini-euro": "Mini Euro" };
const TAKEN = [...WORDED, "picture", "omit", "sheet", "size"];

let table = null; // The server's answer, for the latest report.
let answered = null;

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

// All the roles are written down, or the build would guess anew, and other lists would jump.
function giveRole(name, role) {
  const column = table.columns.find((each) => each.name === name);
  const touched = [...column.roles, role];
  const lost = moveRole(column, role);
  const holders = (wanted) => table.columns.filter(({ roles }) => roles.includes(wanted)).map((each) => each.name);
  const changes = {};
  for (const each of WORDED) changes[`set.${each}`] = holders(each)[0] ?? (holders("labelled").length ? "none" : null);
  for (const each of ["picture", "copies", "back"].filter((other) => touched.includes(other))) {
    changes[`set.${each}`] = holders(each)[0] ?? "none";
  }
  // Without "none", a column of working notes stays out.
  const printsNotes = (lost === "omit" && role === "labelled") || get("set.omit")?.split(",").includes("none");
  changes["set.omit"] = [...holders("omit"), ...(printsNotes ? ["none"] : [])].join(",") || null;
  change(changes);
}

// Another sheet has other columns.
function noRoles() {
  const isColumn = (key) => get(`set.${key}`) === "none" || table.columns.some(({ roles }) => roles.includes(key));
  const keys = [...WORDED, "picture", "omit", ...["copies", "back"].filter(isColumn)];
  return Object.fromEntries(keys.map((key) => [`set.${key}`, null]));
}

function columnField({ name, header, sample, isFocus }) {
  const list = el("select", { id: `column-${name}`, onchange: () => giveRole(name, list.value) },
    isFocus && el("option", { value: "focus" }, "Picture's focus"),
    Object.entries(ROLES).map(([value, label]) => el("option", { value }, label)));
  return fieldBox(header, list, sample);
}

function sheetField() {
  const list = el("select", { id: "set.sheet", onchange: () => change({ ...noRoles(), "set.sheet": list.value }) });
  const box = fieldBox("Sheet", list);
  return control(box, "set.sheet", "Sheet", list, () => {
    const sheets = table?.sheets ?? [];
    fill(list, sheets, (sheet) => el("option", { value: sheet }, sheet));
    list.value = sheets.includes(get("set.sheet")) ? get("set.sheet") : table?.sheet;
    box.hidden = !sheets.length;
  });
}

function sizeFields(sizes) {
  const label = (name) => SIZES[name] ?? name[0].toUpperCase() + name.slice(1);
  const choices = sizes.map(([name, across, down]) => [name, `${label(name)}, ${Number(across.toFixed(1))} × ${Number(down.toFixed(1))} mm`]);
  const input = el("input", { id: "card-size", placeholder: "40mm x 60mm", autocomplete: "off", spellcheck: false });
  const show = typedInto(input, (text) => change({ "set.size": text.trim() || null }));
  const measured = control(fieldBox("Other size", input), "set.size", "Size", input, () => {
    show(sizes.some(([name]) => name === get("set.size")) ? "" : (get("set.size") ?? ""));
  });
  return [listField("set.size", "Size", choices, { usual: "poker" }), measured];
}

const top = el("div", { className: "fields wide" }, sheetField());
const columns = el("div", { id: "columns", className: "fields" });
const again = el("button", { type: "button", className: "link", onclick: () => change(noRoles()) }, "guess again");
const keep = offer(el("button", { id: "keep", type: "button" }, "Keep as a pack"), "table/pack.zip");
const command = el("code", { id: "keep-command" });
const keepHelp = el("p", { className: "help" });
const section = addSection(el("section", { id: "table-section", hidden: true },
  top,
  el("div", { role: "group", ariaLabel: "Columns" }, el("div", { className: "titled" }, el("h2", {}, "Columns"), again), columns),
  el("div", {}, keep, keepHelp, command)), 15);

function showTable() {
  section.hidden = !now.about.table || !table;
  if (section.hidden) return;
  if (top.children.length === 1) top.append(...sizeFields(table.sizes));
  const fields = table.columns.map(({ name, header, sample, roles }) => ({ name, header, sample, isFocus: roles[0] === "focus" }));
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
  // The build says what is wrong, and the next one brings another try.
  const answer = await ask(`table?${query}`).catch(() => null);
  if (!answer || query !== kitQuery()) return;
  table = answer;
  update();
}

takeOptions((option) => now.about.table && TAKEN.includes(option.name));
watch(askAfterBuild);
watch(showTable);
