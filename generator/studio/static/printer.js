// What belongs to the printer and not to a game: the offset of its backs, and remembering it all.

import { textField } from "./controls.js";
import { ask, el, say } from "./page.js";
import { get, now, query, update, watch } from "./state.js";

export const PRINTER = ["paper", "ink", "backs", "flip", "offset"];
const HOW = "The sheet's X and Y, with a comma between them, such as -1.5,0.5";
const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/;

// How it was read is said back, since "1,5" might have been meant as one number.
function inWords(offset) {
  const lengths = offset.split(",");
  if (lengths.length !== 2 || !lengths.every((length) => NUMBER.test(length))) return HOW;
  const [x, y] = lengths.map(Number);
  if (!x && !y) return HOW;
  return `Backs move ${Math.abs(x)} mm ${x < 0 ? "left" : "right"} and ${Math.abs(y)} mm ${y < 0 ? "up" : "down"}.`;
}

// The sheet shows it after a flag and after a key, and those may be copied along.
const readOffset = (text) => text.trim().replace(/^-*offset[\s=:]*/i, "").replace(/[−–]/g, "-") || "0,0";

export function offsetField() {
  const usual = () => (now.home.printing.offset ?? [0, 0]).join(",");
  const box = textField("offset", "Offset X,Y", { usual, help: HOW, mayBeEmpty: true, faultLabel: "Offset", read: readOffset });
  watch(() => say(box.querySelector(".help"), inWords(get("offset") ?? usual())));
  return box;
}

export function rememberRow() {
  const button = el("button", { type: "button", id: "remember", ariaLabel: "Remember this printer" }, "Remember");
  const said = el("p", { className: "said", role: "status" });
  const printer = () => PRINTER.map((key) => get(key) ?? now.home.printing[key]).join();
  let saidOf = null;
  button.onclick = async () => {
    try {
      const { printing } = await ask(`settings?${query()}`, { method: "POST" });
      update({ home: { ...now.home, printing } });
      say(said, "Remembered in your settings file, for every game.");
    } catch (error) {
      say(said, error.message);
    }
    saidOf = printer();
  };
  watch(() => saidOf !== printer() && say(said, ""));
  return el("div", { className: "result" }, el("b", {}, "This printer"), button,
    el("p", { className: "help" }, "Start every game with this paper, ink, backs, edge and offset."), said);
}
