// Which parts the kit has. The address lists those that are left out.

import { control } from "./controls.js";
import { $, el, fill, link } from "./page.js";
import { all, change, include, now } from "./state.js";

// Until the first build has counted them, those that every kit has hold their places.
const foreseen = () => (now.busy && now.about.parts?.filter(({ id }) => now.about.usual.includes(id))) || [];
const parts = () => now.report?.parts ?? now.kit?.parts ?? foreseen();
const ids = () => parts().map((part) => part.id);
const keepOnly = (kept) => change({ skip: ids().filter((id) => !kept.includes(id)) });

function partRow({ id, title, count }) {
  const onchange = ({ target }) => include("skip", id, !target.checked);
  return el("div", { className: "part" },
    el("label", { className: "check" },
      el("input", { type: "checkbox", id: `part-${id}`, value: id, onchange }),
      title,
      count !== undefined && el("span", { className: "quiet" }, `×${count}`)),
    link("only this", { id: `only-${id}`, ariaLabel: `Only this: ${title}`, onclick: () => keepOnly([id]) }));
}

function showParts() {
  const skipped = all("skip");
  $("parts-section").hidden = parts().length < 2 && !ids().some((id) => skipped.includes(id));
  fill($("parts"), parts(), partRow);
  for (const input of $("parts").querySelectorAll("input")) input.checked = !skipped.includes(input.value);
}

control($("parts-section"), "skip", "Parts", $("parts-section"), showParts);
$("parts").before($("parts-section-fault"));
$("all-parts").onclick = () => change({ skip: null });
$("no-parts").onclick = () => keepOnly([]);
