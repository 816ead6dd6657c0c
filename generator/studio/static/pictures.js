// Pictures that the server drew. It keeps few, so one that is missing is had by building the address again.

import { rebuild, settled } from "./build.js";
import { el } from "./page.js";
import { change, now, pageOnly, watch } from "./state.js";

async function recover(image) {
  image.lostIn = now.report?.id ?? "";
  // One try for each build that was not itself such a try: a picture that can't be drawn must not keep the studio busy.
  if (now.busy || !now.report || now.report.isRecovery) return;
  rebuild();
  const report = await settled();
  if (report) report.isRecovery = true;
}

export function image(key, size, properties) {
  const node = el("img", { ...properties, src: `/api/pictures/${key}-${size}.png` });
  node.onerror = () => recover(node);
  node.onload = () => {
    if (node.wasLost && now.report) now.report.isRecovery = false;
    node.wasLost = false;
  };
  return node;
}

// `id` names it in the address while it is enlarged: see zoom.js. Without one, it can't be.
export function picture({ picture: key, size: [width, height] }, title, shownWidth, id) {
  const size = { width: Math.round(shownWidth), height: Math.round((shownWidth * height) / width) };
  const small = image(key, "small", { loading: "lazy", alt: title, ...size });
  if (!id) return el("div", { className: "picture" }, small);
  return el("button", { type: "button", id: `picture-${id}`, className: "picture", onclick: () => change({ zoom: id }) }, small);
}

pageOnly("zoom");
watch(({ busy, report }) => {
  if (busy || !report) return;
  for (const node of document.images) {
    if (node.lostIn === undefined || node.lostIn === report.id) continue;
    Object.assign(node, { lostIn: undefined, wasLost: true, src: node.getAttribute("src") });
  }
});
