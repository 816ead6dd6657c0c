// The gallery. With a source in the address, the bench takes over.

import { openBench } from "./bench.js";
import { $, ask, el, showFailure } from "./page.js";
import { get } from "./state.js";

// Each of these adds itself to the bench.
import "./changes.js";
import "./drops.js";
import "./form.js";
import "./more.js";
import "./odds.js";
import "./parts.js";
import "./peek.js";
import "./preview.js";
import "./setup.js";
import "./table.js";
import "./zoom.js";

function tile(source) {
  const href = `/?source=${encodeURIComponent(source.id)}`;
  if (source.kind !== "game") {
    return el("li", { className: "own" }, el("a", { href }, el("h2", {}, source.name), el("p", {}, "Your pack, as you edit it")));
  }
  return el("li", {}, el("a", { href },
    el("img", { src: `/api/sources/${source.id}/cover.png`, alt: "", width: 800, height: 720 }),
    el("h2", {}, source.name),
    el("p", {}, source.tagline),
    el("p", { className: "facts" }, [source.players, source.time].filter(Boolean).join(" · "))));
}

async function start() {
  const home = await ask("home");
  if (get("source") !== null) return openBench(home);
  $("gallery").append(...home.sources.map(tile));
  $("home").hidden = false;
}

start().catch(showFailure);
