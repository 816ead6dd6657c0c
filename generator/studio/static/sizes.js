// The size of a table's cards, or of finished ones: a list of the named sizes, and a field for any other.

import { addSection } from "./bench.js";
import { listField, textField } from "./controls.js";
import { takeOptions } from "./form.js";
import { capitalized, el } from "./page.js";
import { get, now, watch } from "./state.js";

const LABELS = { tcg: "Trading card", "mini-us": "Mini US", "mini-euro": "Mini Euro" };

// With no `usual` size, it is worked out.
export function sizeFields(sizes, usual = "") {
  const label = (name) => LABELS[name] ?? capitalized(name);
  const choices = sizes.map(([name, across, down]) => [name, `${label(name)}, ${Number(across.toFixed(1))} × ${Number(down.toFixed(1))} mm`]);
  if (!usual) choices.unshift(["", "As the pictures suggest"]);
  const measured = textField("set.size", "Other size", {
    id: "card-size",
    placeholder: "40mm x 60mm",
    faultLabel: "Size",
    read: (text) => text.trim(),
    shown: () => (sizes.some(([name]) => name === get("set.size")) ? "" : (get("set.size") ?? "")),
  });
  return [listField("set.size", "Size", choices, { usual }), measured];
}

const section = addSection(el("section", { id: "size-section", className: "fields wide", hidden: true }), 15);

takeOptions((option) => now.about.sizes && option.name === "size");
watch(({ about }) => {
  section.hidden = !about.sizes;
  if (!about.sizes) section.replaceChildren();
  else if (!section.children.length) section.append(...sizeFields(about.sizes));
});
