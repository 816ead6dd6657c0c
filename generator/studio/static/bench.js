// One source on the bench. The address is the only store of choices: each change goes there, and is built from there.

import { showOptions, showParts, showPrinting } from "./form.js";
import { $, ask, countOf, showFailure, strip } from "./page.js";
import { showKit, showProblems } from "./preview.js";

const WATCH_MS = 150;
const RETRY_MS = 2000;
const address = new URLSearchParams(location.search);
const bench = { kit: null, view: "pages", build: "", turn: 0, stamp: "", busy: false, wanted: false };

function remember(key, value) {
  if (typeof value === "string") address.set(key, value);
  else address.delete(key);
  if (Array.isArray(value)) for (const each of value) address.append(key, each);
  history.replaceState(null, "", `/?${address}`);
}

function choose(key, value) {
  remember(key, value);
  rebuild();
}

function setBusy(busy) {
  bench.busy = busy;
  $("preview").ariaBusy = String(busy);
  $("progress").hidden = !busy;
  $("progress").removeAttribute("value");
}

function offer(href) {
  $("download").ariaDisabled = String(!href);
  if (href) $("download").href = href;
  else $("download").removeAttribute("href");
}

async function rebuild() {
  const turn = ++bench.turn;
  setBusy(true);
  offer(null);
  try {
    const { id } = await ask(`builds?${address}&replaces=${bench.build}`, { method: "POST" });
    if (turn === bench.turn) bench.build = id;
    while (turn === bench.turn) {
      const report = await ask(`builds/${id}`);
      if (turn !== bench.turn) return;
      if (report.done) return showReport(report, id);
      const [label, done, total] = report.progress;
      $("detail").textContent = total ? `${label}: ${done} of ${total}` : `${label}…`;
      if (total) $("progress").value = done / total;
    }
  } catch (error) {
    if (turn === bench.turn) showFailure(error);
  } finally {
    if (turn === bench.turn) setBusy(false);
  }
}

function showAbout({ name, tagline, options, essentials }) {
  if (!name) return;
  document.title = `${name} · pnpkit studio`;
  $("name").textContent = name;
  $("tagline").textContent = tagline ?? "";
  // A ticked box stays in sight, so that it can be cleared after the pack's last mark has gone.
  $("essentials-section").hidden = !essentials && address.get("essentials") !== "1";
  if (options) showOptions(options, address, choose);
}

function showReport(report, id) {
  const fresh = report.kit && !report.stale;
  const kit = (bench.kit = report.kit ?? bench.kit);
  bench.stamp = report.stamp;
  showFailure(null);
  showAbout(report.about);
  $("command").textContent = report.command;
  showProblems(report.problems, Boolean(kit) && !fresh);
  $("shown").toggleAttribute("data-stale", !fresh);
  offer(report.ok && `/api/builds/${id}/kit.pdf`);
  if (bench.wanted) $("download").click();
  bench.wanted = false;
  $("count").textContent = kit ? countOf(kit.stock.paper + kit.stock.card, "sheet") : "Nothing to show";
  $("detail").textContent = "Fix the errors to download";
  if (!kit) return;
  const stocks = Object.entries(kit.stock).filter(([, count]) => count).map(([stock, count]) => `${count} of ${stock}`);
  if (report.ok) $("detail").textContent = `${stocks.join(", ")} · ${countOf(kit.pages.length, "page")}`;
  if (fresh && kit.seed !== null && !address.get("seed")) {
    remember("seed", kit.seed);
    $("seed").value = kit.seed;
  }
  $("dealing").hidden = kit.seed === null;
  showParts(kit.parts, address, choose);
  showView();
}

function showView() {
  $("guides-label").hidden = bench.view !== "pieces";
  $("legend").hidden = bench.view !== "pieces" || !$("guides").checked;
  if (bench.kit) showKit(bench.kit, bench.view);
}

async function follow(source) {
  let pause = WATCH_MS;
  try {
    const { stamp } = await ask(`sources/${source}/stamp`);
    if (!bench.busy && stamp !== bench.stamp) rebuild();
  } catch (error) {
    showFailure(error);
    bench.stamp = "";
    pause = RETRY_MS;
  }
  setTimeout(follow, pause, source);
}

export function openBench(home) {
  const source = home.sources.find((each) => each.id === address.get("source"));
  $("bench").hidden = $("all-games").hidden = false;
  showAbout(source ?? { name: "Your cards" });
  // The paper goes into the address at once, so that a bookmark and the command mean the same anywhere.
  if (!address.has("paper")) remember("paper", home.printing.paper);
  showPrinting(home.printing, address, choose);

  const views = { pages: "Pages", pieces: "Pieces" };
  bench.view = Object.hasOwn(views, address.get("view")) ? address.get("view") : source?.kind === "game" ? "pages" : "pieces";
  $("view").append(strip("view", "Show", views, bench.view, (view) => {
    remember("view", (bench.view = view));
    showView();
  }));
  $("guides").checked = address.get("guides") === "1";
  $("guides").onchange = () => choose("guides", $("guides").checked ? "1" : null);
  showView();

  $("essentials").checked = address.get("essentials") === "1";
  $("essentials").onchange = () => {
    remember("skip", null);
    choose("essentials", $("essentials").checked ? "1" : null);
  };

  $("seed").value = address.get("seed") ?? "";
  $("seed").onchange = () => choose("seed", $("seed").value || null);
  $("reroll").onclick = () => choose("seed", null);
  $("choices").onsubmit = (event) => event.preventDefault();
  // Leaving a field starts a build, so a click that comes straight from one is honoured when that build ends.
  $("download").onclick = () => {
    bench.wanted = bench.busy && !$("download").href;
  };
  $("zoom").onclick = () => $("zoom").close();
  $("copy").onclick = () => {
    getSelection().selectAllChildren($("command"));
    navigator.clipboard.writeText($("command").textContent).catch(() => {});
  };

  rebuild();
  $("following").hidden = source?.kind !== "pack";
  if (source?.kind === "pack") follow(source.id);
}
