// On a phone the preview lies below the form, so the form begins with the first few pictures.

import { shownView } from "./bench.js";
import { faceFigures, pageFigures } from "./figures.js";
import { $, el, fill } from "./page.js";
import { image } from "./pictures.js";
import { change, update, watch } from "./state.js";

const MOST = 8;
const phone = matchMedia("(max-width: 800px)");
const strip = el("div", { id: "peek" });

function thumbnail({ id, title, picture }) {
  return el("button", { type: "button", ariaLabel: `Enlarge ${title}`, onclick: () => change({ zoom: id }) }, image(picture, "small", { alt: "" }));
}

$("skip").before(strip);
phone.onchange = () => update();
watch(({ kit }) => {
  if (!kit || !phone.matches) return strip.replaceChildren();
  const figures = shownView() === "pages" ? pageFigures(kit) : kit.parts.flatMap((part) => faceFigures(kit, part));
  fill(strip, figures.filter((figure) => !figure.covered.length).slice(0, MOST), thumbnail);
});
