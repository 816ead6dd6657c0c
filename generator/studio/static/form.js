// The form's seed, options, printing and command.

import { settled } from "./build.js";
import { control, listField, strip, textField, tickField, typedInto } from "./controls.js";
import { $, capitalized, fill, say } from "./page.js";
import { all, change, get, now, watch } from "./state.js";

const PAPERS = { a4: "A4", letter: "Letter", a3: "A3", legal: "Legal", tabloid: "Tabloid", a5: "A5" };
const COPIED_MS = 2000;
const drawnElsewhere = [];

const typed = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));

// For a section that has controls of its own for some options. `test` is given each option.
export const takeOptions = (test) => drawnElsewhere.push(test);

function stepByArrows(input, { min = -Infinity, max = Infinity }) {
  input.onkeydown = (event) => {
    const next = Number(input.value) + { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (Number.isNaN(next)) return;
    event.preventDefault();
    input.value = Math.min(Math.max(next, min), max);
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name));
  };
}

export function optionField(option, family = "set") {
  const [key, label] = [`${family}.${option.name}`, capitalized(option.name.replaceAll("_", " "))];
  const given = { usual: typed(option.defaults?.kit ?? option.default), help: option.help };
  if (option.type === "flag") return tickField(key, label, given);
  if (option.type === "choice") return listField(key, label, option.choices.map((choice) => [choice, choice]), given);
  if (option.type === "text") return textField(key, label, { ...given, mayBeEmpty: true });
  // A phone's number pad has no minus.
  const pad = option.type === "integer" ? "numeric" : "decimal";
  const field = textField(key, label, { ...given, inputMode: option.min >= 0 ? pad : "text" });
  stepByArrows(field.querySelector("input"), option);
  return field;
}

function showOptions({ about }) {
  const options = (about.options ?? [])
    .filter((option) => !option.for || option.for.includes("kit"))
    .filter((option) => !drawnElsewhere.some((test) => test(option)));
  fill($("options"), options, optionField);
  $("options-section").hidden = !options.length;
}

// A new deal has new secrets.
export const deal = (seed) => change({ seed, keep: all("pin"), setup: null, reveal: null });

// Known before the first build, so that the form doesn't jump. Some games deal only with other options.
const willDeal = () => now.about.deals && !now.about.options.some((option) => option.defaults?.setup !== undefined);

function addSeed() {
  const show = typedInto($("seed"), (seed) => deal(seed || null));
  control($("dealing"), "seed", "Seed", $("seed"), () => {
    $("dealing").hidden = now.kit ? now.kit.seed === null && !get("setup") : !get("seed") && !willDeal();
    show(get("seed") ?? "");
  });
  $("reroll").onclick = () => deal(null);
}

// For paper that has no button.
function measuredPaper() {
  const paper = () => get("paper") ?? now.home.printing.paper;
  return textField("paper", "Other paper", {
    id: "paper-size",
    placeholder: "200x300mm",
    faultLabel: "Paper",
    read: (text) => text.trim(),
    shown: () => (Object.hasOwn(PAPERS, paper()) ? "" : paper()),
  });
}

function addPrinting() {
  const printing = (key, legend, labels) => strip(key, legend, labels, { usual: () => now.home.printing[key] });
  $("printing").append(
    printing("paper", "Paper", PAPERS),
    measuredPaper(),
    printing("ink", "Ink", { color: "Colour", low: "Low ink" }),
    printing("backs", "Backs", { duplex: "Two-sided", manual: "Refeed", fold: "Fold", none: "None" }),
    printing("flip", "Sheets turn on their", { long: "Long edge", short: "Short edge" }));
}

function addEssentials() {
  const input = $("essentials");
  input.onchange = () => change({ essentials: input.checked ? "1" : null });
  control($("essentials-section"), "essentials", "Essentials only", input, () => {
    input.checked = get("essentials") === "1";
    // A ticked box stays in sight, so that it can be cleared after the pack's last mark has gone.
    $("essentials-section").hidden = !now.about.essentials && !input.checked;
  });
}

// The click may come straight from a field, before the command for it is known.
async function copyCommand() {
  const known = new Promise((resolve) => {
    $("command").onknown = resolve;
    if (now.command) resolve(now.command);
    settled().then(() => resolve($("command").textContent));
  });
  const text = known.then((command) => new Blob([command], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    say($("copy"), "Copied");
    setTimeout(say, COPIED_MS, $("copy"), "Copy");
  } catch {
    await known;
    getSelection().selectAllChildren($("command"));
  }
}

function showCommand({ command }) {
  $("command").ariaBusy = String(!command);
  if (!command) return;
  say($("command"), command);
  $("command").onknown?.(command);
}

addSeed();
addPrinting();
addEssentials();
$("copy").onclick = copyCommand;
watch(showOptions);
watch(showCommand);
