// The gallery, and uploads. With a source in the address, the bench takes over.

import { openBench } from "./bench.js";
import { $, Refusal, ask, el, showFailure } from "./page.js";
import { get } from "./state.js";

// Each of these adds itself to the bench.
import "./changes.js";
import "./form.js";
import "./more.js";
import "./odds.js";
import "./parts.js";
import "./preview.js";
import "./setup.js";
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

async function upload(files, limit) {
  if (!files.length) return;
  if (files.reduce((sum, file) => sum + file.size, 0) > limit) {
    const message = `An upload is at most ${limit / 1e6} MB.`;
    throw new Refusal([{ message, hint: "Open it where it lies: pnpkit studio FILE" }]);
  }
  const body = new FormData();
  for (const file of files) body.append("files", file);
  location.assign(`/?source=${(await ask("uploads", { method: "POST", body })).id}`);
}

function takeUploads({ bytes, suffixes }) {
  const send = (files) => upload([...files], bytes).catch(showFailure);
  $("file").accept = suffixes.join(",");
  $("file").onchange = () => send($("file").files).then(() => ($("file").value = ""));
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") send(event.dataTransfer.files);
    });
  }
}

async function start() {
  const home = await ask("home");
  takeUploads(home.upload);
  if (get("source") !== null) return openBench(home);
  $("gallery").append(...home.sources.map(tile));
  $("home").hidden = false;
}

start().catch(showFailure);
