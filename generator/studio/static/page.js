// What every view needs. Strings only ever become text nodes, so a user's words can't become markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text) => text.replace(/^./, (first) => first.toUpperCase());

export const listItem = (text) => el("li", {}, text);

export const link = (text, properties) => el("button", { type: "button", className: "link", ...properties }, text);

export const isError = (problem) => problem.severity === "error";

export const problemsInWords = (problems) => problems.map(({ message, hint }) => `${message} ${hint}`.trim()).join(" ");

export const progressInWords = ([label, done, total]) => (total ? `${label}: ${done} of ${total}` : `${label}…`);

// The same words, set again, would be read out again and lose their selection.
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// One child for each item. Those whose items are as they were stay, so nothing flickers or loses the focus.
export function fill(box, items, draw) {
  const old = new Map();
  for (const node of box.children) old.set(node.signature, [...(old.get(node.signature) ?? []), node]);
  const nodes = items.map((item) => {
    const signature = JSON.stringify(item);
    return old.get(signature)?.shift() ?? Object.assign(draw(item), { signature });
  });
  const focused = box.contains(document.activeElement) && document.activeElement;
  for (const node of [...old.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    if (box.children[index] !== node) box.insertBefore(node, box.children[index] ?? null);
  });
  // A control that had to be drawn again is known by its id.
  if (focused && focused !== document.activeElement) $(focused.id)?.focus({ preventScroll: true });
}

export class Refusal extends Error {
  constructor(problems, status) {
    super(problemsInWords(problems));
    Object.assign(this, { problems, status });
  }
}

export class NoAnswer extends Error {
  message = `The studio is not answering. Start it again with --port ${location.port || 80}, and this page will carry on.`;
}

function unanswered() {
  throw new NoAnswer();
}

export async function request(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(unanswered);
  if (!response.ok) throw new Refusal((await response.json().catch(unanswered)).problems, response.status);
  return response;
}

export const ask = async (path, options) => (await request(path, options)).json().catch(unanswered);

// Nothing, if the server has forgotten it.
export const askIfKept = (path) => ask(path).catch((error) => {
  if (error.status !== 404) throw error;
});

let failure = null;
export const shownFailure = () => failure;

export function showFailure(error) {
  failure = error;
  $("alert").hidden = !error;
  if (!error) return;
  const foreseen = error instanceof Refusal || error instanceof NoAnswer;
  if (!foreseen) console.error(error);
  say($("alert"), foreseen ? error.message : `That didn't work: ${error.message}`);
}
