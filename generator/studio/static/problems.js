// Problems, and the way out of those that a choice has caused.

import { controlFor } from "./controls.js";
import { $, countOf, el, fill, isError, say } from "./page.js";
import { change, get, keys, now, watch } from "./state.js";

const LISTED = 30;

const labelOf = (key) => controlFor(key)?.dataset.label;

function wayBack(text, changes) {
  const onclick = async () => {
    change(await changes());
    $("preview").focus({ preventScroll: true });
  };
  return el("button", { type: "button", onclick }, text);
}

let fixFor = () => null;

// `describe(key, value)` gives the text of a button for a choice that a hint suggests, and a function that makes it.
export const offerFixes = (describe) => (fixFor = describe);

function fixButtons({ fixes }) {
  const offered = [...new URLSearchParams(fixes ?? "")].map(([key, value]) => fixFor(key, value));
  return offered.filter(Boolean).map(([text, changes]) => wayBack(text, changes));
}

export function problemItem({ label, ...problem }) {
  const file = problem.sheet ? `${problem.file}#${problem.sheet}` : problem.file;
  const place = [file, problem.line, problem.column].filter((part) => part !== null).join(":");
  const canUndo = isError(problem) && problem.control && get(problem.control) !== null;
  return el("li", { className: `problem ${problem.severity}` },
    el("b", {}, label ? `${label}: ` : isError(problem) ? "Error " : "Warning "),
    problem.message,
    problem.hint && el("span", {}, problem.hint),
    (place || !problem.control) &&
      el("code", {}, [place, problem.field && `(${problem.field})`, `[${problem.code}]`].filter(Boolean).join(" ")),
    fixButtons(problem),
    canUndo && wayBack(label ? `Reset ${label}` : "Forget this choice", () => ({ [problem.control]: null })));
}

// Options can also be at fault together, or by way of a layout, and then no one control is to blame.
const optionKeys = () => keys().filter((key) => key.startsWith("set."));

function problemBox({ problems, isStale, hasOptions }) {
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const counts = [errors.length && countOf(errors.length, "error"), warnings.length && countOf(warnings.length, "warning")];
  const summary = counts.filter(Boolean).join(", ") + (isStale ? ". Below is the last good preview." : "");
  const reset = () => Object.fromEntries(optionKeys().map((key) => [key, null]));
  return el("details", { open: errors.length > 0, className: errors.length ? "error" : "warning" },
    el("summary", { id: "problems-summary" }, summary),
    el("ul", {}, [...errors, ...warnings].slice(0, LISTED).map(problemItem),
      problems.length > LISTED && el("li", {}, `… and ${problems.length - LISTED} more, which show as these are mended.`),
      hasOptions && errors.some((error) => !error.control) && el("li", {}, wayBack("Reset the options", reset))));
}

function goToError() {
  const box = controlFor(now.problems.find(isError)?.control);
  if (!box) $("problems").firstElementChild.open = true;
  (box?.querySelector(".fault") ?? $("problems")).scrollIntoView({ block: "center" });
  (box?.querySelector("input, select") ?? $("problems-summary")).focus({ preventScroll: true });
}

function showProblems({ report, kit, busy }) {
  const problems = now.problems.map((problem) => ({ ...problem, label: labelOf(problem.control) }));
  const isStale = Boolean(kit && report && (report.stale || !report.kit));
  fill($("problems"), problems.length ? [{ problems, isStale, hasOptions: optionKeys().length > 0 }] : [], problemBox);
  // The bar is always in sight, which the field and the list may not be.
  const first = problems.find(isError);
  $("reason").hidden = !first || busy || !report;
  if (first) say($("reason"), first.label ? `${first.label}: ${first.message}` : first.message);
}

$("reason").onclick = goToError;
// Once the controls are drawn, since their labels are needed.
watch(() => queueMicrotask(() => showProblems(now)));
