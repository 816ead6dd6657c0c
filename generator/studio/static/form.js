// The form. It is made once and then left alone, so that a rebuild never takes the focus or a half-typed word.

import { $, el, strip } from "./page.js";

const PRINTING = {
  paper: ["Paper", { a4: "A4", letter: "Letter", a3: "A3", legal: "Legal", tabloid: "Tabloid", a5: "A5" }],
  ink: ["Ink", { color: "Colour", low: "Low ink" }],
  backs: ["Backs", { duplex: "Two-sided", manual: "Refeed", fold: "Fold", none: "None" }],
  flip: ["Sheets turn on their", { long: "Long edge", short: "Short edge" }],
};
const YES = ["yes", "y", "true", "on", "1", "x"];

const typed = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));
const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

function control(option, value) {
  if (option.type === "flag") return el("input", { type: "checkbox", checked: YES.includes(value.toLowerCase()) });
  if (option.type === "choice") {
    return el("select", {}, option.choices.map((choice) => el("option", { value: choice, selected: choice === value }, choice)));
  }
  if (option.type === "text") return el("input", { value, autocomplete: "off", spellcheck: false });
  const step = option.type === "integer" ? 1 : "any";
  return el("input", { type: "number", value, step, min: option.min ?? "", max: option.max ?? "" });
}

function field(option, address, choose) {
  const key = `set.${option.name}`;
  const usual = typed(option.defaults?.kit ?? option.default);
  const input = Object.assign(control(option, address.get(key) ?? usual), { id: key });
  input.setAttribute("aria-describedby", `${key}-help`);
  input.onchange = () => {
    const value = option.type === "flag" ? typed(input.checked) : input.value;
    choose(key, value === usual || (value === "" && option.type !== "text") ? null : value);
  };
  return el("div", { className: "field" },
    el("label", { htmlFor: key }, titled(option.name)),
    input,
    el("p", { id: `${key}-help`, className: "help" }, option.help));
}

// Redraws a box only when what it stands for has changed.
function fill(box, data, draw) {
  const signature = JSON.stringify(data);
  if (box.signature !== signature) box.replaceChildren(...data.map(draw));
  box.signature = signature;
  box.parentElement.hidden = !data.length;
}

export function showOptions(options, address, choose) {
  fill($("options"), options.filter((option) => !option.for || option.for.includes("kit")), (option) => field(option, address, choose));
}

// For paper that has no button. Using either clears the other.
function measuredPaper(paper, choose) {
  const named = () => [...$("printing").querySelectorAll("[name=paper]")];
  const value = paper in PRINTING.paper[1] ? "" : paper;
  const input = el("input", { id: "paper-size", value, placeholder: "200x300mm", autocomplete: "off", spellcheck: false });
  input.onchange = () => {
    const wanted = input.value.trim() || "a4";
    for (const button of named()) button.checked = button.value === wanted;
    choose("paper", wanted);
  };
  for (const button of named()) button.addEventListener("change", () => (input.value = ""));
  return el("div", { className: "field" }, el("label", { htmlFor: "paper-size" }, "Other paper"), input);
}

export function showPrinting(usual, address, choose) {
  $("printing").append(...Object.entries(PRINTING).map(([key, [legend, labels]]) =>
    strip(key, legend, labels, address.get(key) ?? usual[key], (value) => choose(key, value))));
  $("printing").firstElementChild.after(measuredPaper(address.get("paper") ?? usual.paper, choose));
}

export function showParts(parts, address, choose) {
  const onchange = () => choose("skip", [...$("parts").querySelectorAll("input:not(:checked)")].map((input) => input.value));
  fill($("parts"), parts.length > 1 ? parts : [], (part) =>
    el("label", { className: "check" },
      el("input", { type: "checkbox", value: part.id, checked: !address.getAll("skip").includes(part.id), onchange }),
      part.title,
      el("span", { className: "quiet" }, String(part.count))));
  for (const input of $("parts").querySelectorAll("input")) input.checked = !address.getAll("skip").includes(input.value);
}
