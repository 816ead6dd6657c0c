// The Changes view: what to print and what to take out, to bring an earlier download up to date.

import { addLead, addView } from "./bench.js";
import { offer } from "./downloads.js";
import { reveal, stillSecret } from "./figures.js";
import { capitalized, countOf, el, fill, link, listItem, say } from "./page.js";
import { Result, showPages } from "./results.js";
import { change, pageOnly } from "./state.js";

const REASONS = { changed: "replaced", surplus: "too many", removed: "no longer in the game" };
const result = new Result("changes", ["since"]);
const view = {
  since: el("select", { id: "since", onchange: () => change({ since: view.since.value }) }),
  hint: el("p", { className: "hint" }),
  save: offer(el("button", { type: "button", id: "download-changes" }, "Download the changes"), "results/changes/file"),
  lists: el("div"),
  pages: el("div", { className: "sheets" }),
  notes: el("ul", { className: "notes" }),
};
view.choice = el("div", { className: "since" }, el("label", { htmlFor: "since" }, "Compared with"), view.since);

const when = (time) => new Date(time * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
const total = (pieces) => pieces.reduce((sum, piece) => sum + piece.copies, 0);

// Two kits may have one name.
function described({ time, name, paper = "", ink }) {
  const inks = { color: "Colour", low: "Low ink" };
  return [when(time), name, capitalized(paper), inks[ink]].filter(Boolean).join(" · ");
}

function hint({ ok, earlier, added, kept, take_out: out, secret }) {
  if (!ok) return "";
  if (!earlier) return "Download the kit once. From then on, this shows only what has changed, and what to take out.";
  if (!added && !out.length) return "Nothing has changed since that download.";
  const hidden = secret ? " The pages hold secrets, so they aren't shown." : "";
  return `Print ${countOf(added, "piece")}, take out ${total(out)}, keep ${kept}.${hidden}`;
}

function listBox({ title, pieces, titles, covered }) {
  const item = ({ component, name, copies, reason, words }) => {
    // Alone, a name such as "1" reads as a count.
    const isWord = /\p{L}/u.test(name);
    const about = [isWord && titles[component] !== name && titles[component], words && `with “${words}”`, REASONS[reason]].filter(Boolean).join(", ");
    return el("li", {}, el("b", {}, `${copies} × ${isWord ? name : `${titles[component] ?? component} “${name}”`}`), el("span", {}, about));
  };
  // A name may tell as much as a face.
  const hidden = pieces.filter((piece) => covered.includes(piece.component));
  const show = link("Show which", { onclick: () => reveal(covered) });
  return el("section", { className: "panel take-out" }, el("h2", {}, title),
    el("ul", {}, pieces.filter((piece) => !hidden.includes(piece)).map(item),
      hidden.length > 0 && el("li", {}, el("b", {}, countOf(total(hidden), "secret piece")), " ", show)));
}

// A download of changes becomes the one to compare with. Its own list is still needed, once it has been printed.
function lists({ take_out: out = [], taken_out: before = [], titles, secrets = [], earlier }) {
  const covered = stillSecret(secrets);
  const both = [{ title: "Take out", pieces: out }, { title: `When you add ${earlier?.name}, take out`, pieces: before }];
  return both.filter(({ pieces }) => pieces.length).map((list) => ({ ...list, titles, covered }));
}

function showChanges(box, { saved, busy }) {
  if (!box.children.length) {
    const bar = el("div", { className: "actions" }, view.hint, result.status);
    box.append(view.choice, bar, result.problems, view.notes, view.lists, view.pages);
  }
  result.keepUp(box, saved);
  const answer = result.answer ?? { ok: false };
  view.choice.hidden = !answer.earlier;
  fill(view.since, answer.downloads ?? [], (download) => el("option", { value: download.id }, described(download)));
  if (!result.busy) view.since.value = answer.earlier?.id ?? "";
  // Until the kit is built, it isn't known that this answer still holds.
  const isComparing = busy || Boolean(result.busy);
  if (isComparing) box.ariaBusy = "true";
  say(view.hint, isComparing ? "Comparing…" : hint(answer));
  view.save.ariaDisabled = String(!isComparing && !answer.name);
  fill(view.lists, lists(answer), listBox);
  showPages(view.pages, result.answer, "Changes", answer.secret);
  fill(view.notes, answer.notes ?? [], listItem);
}

pageOnly("since");
addLead("changes", view.save, () => (!result.answer || result.answer.earlier) && "Only the changes");
addView({ id: "changes", label: "Changes", order: 50, draw: showChanges });
