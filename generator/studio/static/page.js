// What every view needs. Strings only ever become text nodes, so a user's words can't become markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export class Refusal extends Error {
  constructor(problems) {
    super(problems.map((problem) => `${problem.message} ${problem.hint}`).join(" "));
  }
}

export async function ask(path, options) {
  const response = await fetch(`/api/${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.problems);
  return answer;
}

export function showFailure(error) {
  $("alert").hidden = !error;
  if (!error) return;
  if (!(error instanceof Refusal)) console.error(error);
  const lost = "The studio is not answering. Is pnpkit studio still running in its terminal?";
  $("alert").textContent = error instanceof Refusal ? error.message : lost;
}

// Radio buttons drawn as one strip, so the arrow keys work as they do anywhere.
export function strip(name, legend, labels, value, choose) {
  const buttons = Object.entries(labels).map(([key, label]) =>
    el("label", {},
      el("input", { type: "radio", className: "unseen", name, value: key, checked: key === value, onchange: () => choose(key) }),
      el("span", {}, label)));
  return el("fieldset", { className: "strip" }, el("legend", {}, legend), el("div", {}, buttons));
}
