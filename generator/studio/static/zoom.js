// The enlarged page or face. The address names it, so it shows each save as the others do.

import { cannotPrint } from "./bench.js";
import { offer } from "./downloads.js";
import { faceFigures, pageFigures } from "./figures.js";
import { $, el, fill, say } from "./page.js";
import { image } from "./pictures.js";
import { change, get, now, watch } from "./state.js";

// The figures that the enlarged one is among: the pages, the faces, or the pages of a view.
function series() {
  const { kit } = now;
  if (!get("zoom")) return [];
  const ofViews = [...document.querySelectorAll("#shown > :not([hidden]) .sheets")].map((box) => box.figures ?? []);
  const ofKit = kit ? [pageFigures(kit), kit.parts.flatMap((part) => faceFigures(kit, part))] : [];
  const open = [...ofKit, ...ofViews].map((figures) => figures.filter((figure) => !figure.covered.length));
  return open.find((figures) => figures.some(({ id }) => id === get("zoom"))) ?? [];
}

const enlarged = () => series().find(({ id }) => id === get("zoom"));

function neighbour(by) {
  const figures = series();
  return figures[figures.findIndex(({ id }) => id === get("zoom")) + by];
}

function step(by) {
  if (neighbour(by)) change({ zoom: neighbour(by).id }, { replace: true });
}

let place = -1;

// A piece that was renamed is still the one in its place.
function followRenaming() {
  if (!now.kit || !get("zoom")) return void (place = -1);
  const faces = now.kit.parts.flatMap((part) => faceFigures(now.kit, part));
  const found = faces.findIndex((face) => face.id === get("zoom"));
  if (found >= 0) place = found;
  else if (faces[place]) change({ zoom: faces[place].id }, { replace: true });
}

function showZoom() {
  followRenaming();
  const figure = enlarged();
  if (!figure) return $("zoom").close();
  say($("zoom-title"), figure.title);
  const draw = ([key, src, alt]) => (src ? el("img", { src, alt }) : image(key, "large", { alt }));
  fill($("zoom-picture"), [[figure.picture, figure.src, figure.title]], draw);
  $("zoom-previous").ariaDisabled = String(!neighbour(-1));
  $("zoom-next").ariaDisabled = String(!neighbour(1));
  $("download-piece").hidden = !figure.piece;
  $("download-piece").ariaDisabled = String(cannotPrint());
  if (!$("zoom").open) $("zoom").showModal();
}

function close(event) {
  event.preventDefault();
  const id = get("zoom");
  change({ zoom: null }, { replace: true });
  $(`picture-${id}`)?.focus({ preventScroll: true });
}

offer($("download-piece"), "kit.pdf", () => ({ piece: enlarged().piece }));
$("zoom").oncancel = close;
$("zoom").onclick = (event) => event.target.closest("#download-piece, .step") || close(event);
$("zoom-previous").onclick = () => step(-1);
$("zoom-next").onclick = () => step(1);
$("zoom").onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !event.metaKey) step(by);
};
watch(showZoom);
