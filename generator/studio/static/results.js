// What the other commands make of the address: to look at in a view, or to download.

import { settled } from "./build.js";
import { download } from "./downloads.js";
import { ask, askIfKept, countOf, el, fill, isError, listItem, progressInWords, say, showFailure } from "./page.js";
import { problemItem } from "./problems.js";
import { change, get, keys, kitQuery, now, update } from "./state.js";

// The kit's part of the address, and those keys of the page's that a result depends on too.
function resultQuery(ownKeys = []) {
  const own = keys().filter((key) => ownKeys.some((start) => key.startsWith(start)));
  return [kitQuery({ guides: null }), new URLSearchParams(own.map((key) => [key, get(key)]))].join("&");
}

// Asks until it is made. Nothing, if `job.isWanted()` ends first.
async function made(kind, query, job) {
  job.id = (await ask(`results/${kind}?${query}&replaces=${job.id ?? ""}`, { method: "POST" })).id;
  while (job.isWanted()) {
    const answer = await askIfKept(`tasks/${job.id}`);
    if (!job.isWanted()) break;
    if (!answer) return made(kind, query, job);
    if (answer.done) return { ...answer, kind, query };
    job.tell(answer.progress);
  }
  return null;
}

// Those of the kit are listed above the preview already.
const isNew = ({ message }) => !now.problems.some((known) => known.message === message);

// A view's result. Its `draw` calls `keepUp`, and shows `answer`, which while `busy` is of an earlier address.
export class Result {
  answer = null;
  busy = false;
  status = el("p", { className: "working", role: "status" });
  problems = el("ul", { className: "faults" });

  constructor(kind, ownKeys = []) {
    Object.assign(this, { kind, ownKeys });
  }

  // `more` is anything else that it depends on.
  keepUp(box, more = "") {
    // The kit's build may still add the seed or the paper to the address.
    const isEarly = now.busy && !(now.report && get("seed") && get("paper"));
    const query = resultQuery(this.ownKeys);
    const key = [query, now.report?.stamp, now.connected, more].join(" ");
    if (!isEarly && key !== this.key) this.start(query, key);
    this.busy = isEarly || this.job?.isRunning;
    box.ariaBusy = String(Boolean(this.busy));
    if (!this.busy) say(this.status, "");
    else if (!this.status.textContent) say(this.status, "Working…");
    fill(this.problems, this.answer?.problems.filter(isNew) ?? [], problemItem);
  }

  async start(query, key) {
    const job = { id: this.job?.id, isRunning: true, isWanted: () => this.job === job };
    job.tell = (progress) => say(this.status, progressInWords(progress));
    Object.assign(this, { key, job });
    try {
      this.answer = (await made(this.kind, query, job)) ?? this.answer;
    } catch (error) {
      if (job.isWanted()) showFailure(error);
    }
    job.isRunning = false;
    update();
  }
}

// A secret's picture is not even fetched.
export function showPages(box, answer, title, isCovered = false) {
  const numbers = isCovered || !answer ? [] : answer.pages;
  const addressOf = (number) => `/api/results/${answer.kind}/page-${number}.png?${answer.query}&digest=${answer.digest}`;
  // zoom.js looks here for what it can enlarge.
  box.figures = numbers.map((number) => ({ id: `${answer.kind}-page-${number}`, title: `${title}, page ${number}`, src: addressOf(number), covered: [] }));
  fill(box, box.figures.map(({ id }, index) => [id, index, answer.digest]), ([id, index]) => {
    const { src, title: alt } = box.figures[index];
    const [width, height] = answer.size.map((side) => Math.round(side * 4));
    const button = { type: "button", id: `picture-${id}`, className: "picture", onclick: () => change({ zoom: id }) };
    return el("button", button, el("img", { loading: "lazy", src, alt, width, height }));
  });
}

// Errors come first. Warnings are folded away, without those that the preview lists already.
function saidOf(lines, problems) {
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !errors.includes(problem) && isNew(problem));
  const folded = el("details", {}, el("summary", {}, countOf(warnings.length, "warning")), el("ul", {}, warnings.map(problemItem)));
  return [...errors.map(problemItem), ...lines.map(listItem), ...(warnings.length ? [el("li", {}, folded)] : [])];
}

// A button that makes a result and saves it. `said` shows how far it is, and then what to know of the file.
export function offerResult(button, kind, said, ownKeys = []) {
  const show = (lines, problems = []) => said.replaceChildren(...saidOf(lines, problems));
  button.onclick = async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    show(["Working…"]);
    try {
      await settled();
      const query = resultQuery(ownKeys);
      const answer = await made(kind, query, { isWanted: () => true, tell: (progress) => show([progressInWords(progress)]) });
      const isSaved = answer.ok && (await download(`results/${kind}/file`));
      show(isSaved ? [`Saved as ${answer.name}`, ...answer.notes.filter((note) => !now.kit?.notes.includes(note))] : [], answer.problems);
      said.scrollIntoView({ block: "nearest" });
    } catch (error) {
      show([]);
      showFailure(error);
    }
    button.ariaBusy = null;
  };
  return button;
}

export const saidList = () => el("ul", { className: "said", ariaLive: "polite" });
