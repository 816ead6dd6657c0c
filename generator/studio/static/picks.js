// Pieces that are picked, to be printed again on their own.

import { addLead, cannotPrint, shownView } from "./bench.js";
import { offer } from "./downloads.js";
import { $, countOf, el, say } from "./page.js";
import { all, change, include, now, pageOnly, watch } from "./state.js";

// The address may name a piece that this kit lacks.
const picked = () => all("pick").filter((id) => now.kit?.pieces.some((piece) => piece.id === id));

export function pickBox(id, title) {
  const onchange = ({ target }) => include("pick", id, target.checked);
  return el("input", { type: "checkbox", id: `pick-${id}`, className: "pick", value: id, ariaLabel: `Pick ${title}`, onchange });
}

export function showPicks(box) {
  const ids = all("pick");
  for (const input of box.querySelectorAll(".pick")) input.checked = ids.includes(input.value);
}

pageOnly("pick");
offer($("download-picked"), "kit.pdf", () => ({ piece: picked() }));
addLead("pieces", $("download-picked"), () => picked().length && countOf(picked().length, "piece"));
$("unpick").onclick = () => {
  change({ pick: null });
  $("preview").focus({ preventScroll: true });
};
watch(() => {
  const count = picked().length;
  $("picked").hidden = !count || shownView() !== "pieces";
  $("pick-help").hidden = !now.kit || shownView() !== "pieces";
  say($("picked-count"), `${countOf(count, "piece")} picked`);
  $("download-picked").ariaDisabled = String(cannotPrint());
});
