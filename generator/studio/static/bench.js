// The frame around one source: the form's sections, the views, and the bar with the download.

import { follow, isFollowed } from "./build.js";
import { stripButton } from "./controls.js";
import { offer } from "./downloads.js";
import { $, countOf, el, fill, progressInWords, say } from "./page.js";
import { get, now, pageOnly, update, watch } from "./state.js";

const views = [];
const leads = [];

export function addSection(node, order) {
  node.dataset.order = order;
  $("choices").insertBefore(node, [...$("choices").children].find((other) => Number(other.dataset.order) > order) ?? null);
  return node;
}

export function addView({ order = 50, applies = () => true, ...view }) {
  const box = el("div", { id: `view-${view.id}`, className: view.id, hidden: true });
  $("shown").append(box);
  views.push({ ...view, order, applies, box });
  views.sort((a, b) => a.order - b.order);
}

// Makes `button` the bar's red one while that view shows, and `title()` gives words for what it saves.
export function addLead(view, button, title) {
  Object.assign(button, { className: "primary lead-download", hidden: true });
  $("download").after(button);
  leads.push({ view, button, title });
}

export function shownView() {
  if (views.some((view) => view.id === get("view") && view.applies(now))) return get("view");
  return now.home.sources.some(({ id, kind }) => id === get("source") && kind === "game") ? "pages" : "pieces";
}

// The download is off only when it is known that it would fail.
export const cannotPrint = () => !now.busy && !now.report?.ok;

function showViews() {
  const shown = shownView();
  const offered = views.filter((view) => view.applies(now)).map(({ id, label }) => [id, label]);
  fill($("view-buttons"), offered, ([id, label]) => stripButton("view", id, label));
  for (const input of $("view-buttons").querySelectorAll("input")) input.checked = input.value === shown;
  for (const view of views) {
    view.box.hidden = view.id !== shown;
    if (view.id === shown) view.draw(view.box, now);
  }
}

function detail({ busy, progress, report, kit, connected }) {
  if (busy) return progressInWords(progress ?? ["Reading"]);
  if (!report) return connected ? "" : "Waiting for the studio";
  if (!report.ok) return "";
  const stocks = Object.entries(kit.stock).filter(([, count]) => count).map(([stock, count]) => `${count} of ${stock}`);
  return `${stocks.join(", ")} · ${countOf(kit.pages.length, "page")}`;
}

function showBar({ busy, progress, report, kit }) {
  const sheets = kit ? countOf(kit.stock.paper + kit.stock.card, "sheet") : "";
  const lead = leads.find(({ view, title }) => view === shownView() && title());
  for (const { button } of leads) button.hidden = button !== lead?.button;
  $("download").classList.toggle("primary", !lead);
  say($("download"), lead ? "Download the kit" : "Download PDF");
  say($("count"), cannotPrint() ? "Not ready" : (lead?.title() ?? sheets));
  say($("detail"), lead && !busy && report?.ok ? `The kit has ${sheets}` : detail(now));
  $("download").ariaDisabled = String(cannotPrint());
  $("preview").ariaBusy = String(busy);
  $("progress").hidden = !busy;
  if (progress?.[2]) $("progress").value = progress[1] / progress[2];
  else $("progress").removeAttribute("value");
  $("shown").toggleAttribute("data-stale", !report?.kit || Boolean(report.stale));
}

function showSource({ about, connected }) {
  document.title = `${about.name} · pnpkit studio`;
  say($("name"), about.name);
  say($("tagline"), about.tagline ?? "");
  $("following").hidden = !isFollowed();
  $("following").classList.toggle("lost", !connected);
  say($("following"), connected ? "Following your files" : "Not following: reconnecting…");
}

export function openBench(home) {
  $("bench").hidden = $("all-games").hidden = false;
  $("choices").onsubmit = (event) => event.preventDefault();
  $("skip").onclick = (event) => {
    event.preventDefault();
    $("preview").focus();
  };
  offer($("download"), "kit.pdf");
  update({ home, about: home.sources.find(({ id }) => id === get("source")) ?? { name: "Your cards" } });
  follow();
}

pageOnly("view");
watch(showSource);
watch(showBar);
watch(showViews);
