// Controls that follow one key of the address, and show the errors that are about it.
// `usual` is what holds when the address is silent: text, or a function that gives it.

import { el, isError, problemsInWords, say } from "./page.js";
import { change, get, now, watch } from "./state.js";

const YES = ["yes", "y", "true", "on", "1", "x"];

const valueOf = (usual) => (typeof usual === "function" ? usual() : usual);
const controls = () => [...document.querySelectorAll("[data-key]")];

export const controlFor = (key) => controls().findLast((node) => node.dataset.key === key && node.checkVisibility());

// Makes `box` the place of a key's errors. `draw` runs after every change, while the box is in the page.
export function control(box, key, label, input, draw) {
  const error = el("p", { className: "fault", id: `${input.id || key}-fault`, hidden: true, role: "alert" });
  const help = box.querySelector(".help");
  if (help) help.id ||= `${input.id || key}-help`;
  input.setAttribute("aria-describedby", [error.id, help?.id].filter(Boolean).join(" "));
  box.append(error);
  Object.assign(box.dataset, { key, label });
  box.draw = () => {
    draw();
    const errors = [...now.problems, ...now.viewProblems].filter((problem) => problem.control === key && isError(problem));
    const isNew = error.hidden;
    error.hidden = !errors.length || controlFor(key) !== box;
    input.ariaInvalid = error.hidden ? null : "true";
    say(error, error.hidden ? "" : problemsInWords(errors));
    if (isNew && !error.hidden && box.contains(document.activeElement)) error.scrollIntoView({ block: "nearest" });
  };
  if (now.home) draw();
  return box;
}

// What is being typed is the user's until they leave the field, or press Enter.
export function typedInto(input, commit) {
  let isTyping = false;
  const finish = () => {
    if (!isTyping) return;
    isTyping = false;
    commit(input.value);
  };
  input.addEventListener("input", () => (isTyping = true));
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  return (value) => {
    if (isTyping || input.value === value) return;
    // Whoever was about to type over it, or into an empty field, still does.
    const isSelected = document.activeElement === input && input.selectionEnd - input.selectionStart === input.value.length;
    input.value = value;
    if (isSelected) input.select();
  };
}

export function fieldBox(label, input, help) {
  return el("div", { className: "field" },
    el("label", { htmlFor: input.id }, label), input, help && el("p", { className: "help" }, help));
}

const choose = (key, value, usual) => change({ [key]: value === valueOf(usual) ? null : value });

// Numbers are typed as text too: a number field would hide a slip such as "3e" from the check.
// With `mayBeEmpty`, an empty field is a value, and not a return to the usual one.
// `read` makes a value of what was typed, `shown()` is the text for the present one, and errors call it `faultLabel`.
export function textField(key, label, options = {}) {
  const present = () => get(key) ?? valueOf(usual);
  const { usual = "", help, mayBeEmpty = false, read = String, shown = present, faultLabel = label, ...properties } = options;
  const input = el("input", { id: key, autocomplete: "off", spellcheck: false, ...properties });
  const show = typedInto(input, (text) => choose(key, text.trim() || mayBeEmpty ? read(text) : null, usual));
  return control(fieldBox(label, input, help), key, faultLabel, input, () => show(shown()));
}

// `choices` are pairs: a value and its label.
export function listField(key, label, choices, { usual = "", help } = {}) {
  const other = el("option", { hidden: true });
  const input = el("select", { id: key, onchange: () => choose(key, input.value, usual) },
    choices.map(([value, text]) => el("option", { value }, text)), other);
  return control(fieldBox(label, input, help), key, label, input, () => {
    const value = get(key) ?? valueOf(usual);
    // The address may hold what the list doesn't offer.
    if (!choices.some(([known]) => known === value)) other.value = other.textContent = value;
    if (input.value !== value) input.value = value;
  });
}

export function tickField(key, label, { usual = "no", help } = {}) {
  const input = el("input", { id: key, type: "checkbox", onchange: () => choose(key, input.checked ? "yes" : "no", usual) });
  return control(fieldBox(label, input, help), key, label, input, () => {
    input.checked = YES.includes((get(key) ?? valueOf(usual)).toLowerCase());
  });
}

export function stripButton(key, value, label) {
  const onchange = () => change({ [key]: value });
  return el("label", {},
    el("input", { type: "radio", className: "unseen", id: `${key}-is-${value}`, name: key, value, onchange }),
    el("span", {}, label));
}

// Radio buttons drawn as one strip, so the arrow keys work as they do anywhere. `labels` are by value.
export function strip(key, legend, labels, { usual = "" } = {}) {
  const buttons = Object.entries(labels).map(([value, label]) => stripButton(key, value, label));
  const box = el("fieldset", { className: "strip" }, el("legend", {}, legend), el("div", {}, buttons));
  return control(box, key, legend, box, () => {
    for (const input of box.querySelectorAll("input")) input.checked = input.value === (get(key) ?? valueOf(usual));
  });
}

// After the other watchers, which may add controls or hide them.
watch(() => queueMicrotask(() => controls().forEach((box) => box.draw())));
