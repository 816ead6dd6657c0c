// The enlarged page or face. The address names it, so it shows each save as the others do.

import { cannotPrint } from "./bench.js";
import { offer } from "./downloads.js";
import { faceFigures, pageFigures } from "./figures.js";
import { $, fill, say } from "./page.js";
import { image } from "./pictures.js";
import { change, get, now, watch } from "./state.js";

function enlarged() {
  const { kit } = now;
  if (!kit || !get("zoom")) return undefined;
  const figures = [...pageFigures(kit), ...kit.parts.flatMap((part) => faceFigures(kit, part))];
  return figures.find((figure) => figure.id === get("zoom") && !figure.covered.length);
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
  fill($("zoom-picture"), [[figure.picture, figure.title]], ([key, alt]) => image(key, "large", { alt }));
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
$("zoom").onclick = (event) => event.target === $("download-piece") || close(event);
watch(showZoom);
