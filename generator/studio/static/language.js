// The language: a list that says which the source has, and a notice above the preview of what stays as written.

import { addSection } from "./bench.js";
import { control, fieldBox, textField } from "./controls.js";
import { $, el, fill, listItem } from "./page.js";
import { change, get, now, watch } from "./state.js";

const baseOf = (code) => code.split(/[-_]/)[0].toLowerCase();
const own = () => (now.about.table ? now.tableLanguages : now.about.languages) ?? [];
const chosen = () => get("language") ?? now.home.printing.language ?? "";
const shipped = () => now.home.languages.shipped.filter((code) => !own().includes(code));
const isListed = (code) => [...own(), ...shipped()].includes(code);

export function languageName(code) {
  const name = now.home.languages.names[baseOf(code)];
  if (!name) return code;
  return code === baseOf(code) ? name : `${name} (${code})`;
}

function codeOf(typed) {
  const named = Object.entries(now.home.languages.names).find(([, name]) => name.toLowerCase() === typed.toLowerCase());
  return named?.[0] ?? typed;
}

function listPart({ label, codes }) {
  if (!codes) return el("option", { value: "" }, label);
  return el("optgroup", { label }, codes.map((value) => el("option", { value }, languageName(value))));
}

function languageList() {
  const list = el("select", { id: "language", onchange: () => change({ language: list.value || null }) });
  return control(fieldBox("Language", list), "language", "Language", list, () => {
    const groups = [
      { label: `${now.about.name} has`, codes: own() },
      { label: "Headings and footers only", codes: shipped() },
      { label: "Typed", codes: chosen() && !isListed(chosen()) ? [chosen()] : [] },
    ];
    fill(list, [{ label: "As written" }, ...groups.filter(({ codes }) => codes.length)], listPart);
    list.value = chosen();
  });
}

const otherLanguage = () => textField("language", "Another one", {
  id: "language-typed",
  placeholder: "Polish, pt-BR",
  help: "By its name or its code.",
  faultLabel: "Language",
  read: (text) => codeOf(text.trim()),
  shown: () => (isListed(chosen()) ? "" : chosen()),
});

const fields = el("div", { className: "fields" }, languageList(), otherLanguage());
// Most sources have one language, and then the list is folded away here.
export const foldedLanguage = el("div", {}, fields);
const section = addSection(el("section", { id: "language-section", hidden: true }), 14);
const notice = el("ul", { id: "language-notice", role: "status" });
$("shown").before(notice);

export const isAboutLanguage = (note) =>
  Boolean(chosen()) && (note.includes(`(${chosen()})`) || /translated|are in English|is printed from/.test(note));

function lines({ about, kit, report }) {
  if (!chosen() || !kit || !report?.kit) return [];
  if (own().some((code) => baseOf(code) === baseOf(chosen()))) return kit.notes.filter(isAboutLanguage);
  const changes = now.home.languages.shipped.includes(baseOf(chosen())) ? " Only the cover's headings and the footers change." : "";
  return [`${about.name} has no translation into ${languageName(chosen())}, so its own words print as written.${changes}`];
}

watch(() => {
  const isTranslated = own().length > (now.about.table || now.about.language === "" ? 0 : 1);
  const place = isTranslated ? section : foldedLanguage;
  if (fields.parentNode !== place) place.append(fields);
  section.hidden = !isTranslated;
  foldedLanguage.hidden = isTranslated;
  fill(notice, lines(now), listItem);
});
