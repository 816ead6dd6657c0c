// Pictures that the server drew. It keeps few, so one that is missing is had by building the address again.

import { rebuild, settled } from "./build.js";
import { el } from "./page.js";
import { change, now, pageOnly, watch } from "./state.js";

const reload = (node) => node.setAttribute("src", node.getAttribute("src"));

// The first failure may be from before a build that has since ended. After the third, only a new build is worth a try:
// a picture that can't be drawn must not keep the studio busy.
async function recover(node) {
  node.failures += 1;
  if (node.failures > 2) return void (node.lostIn = now.report);
  if (node.failures === 2 && !now.busy && now.report) rebuild();
  await settled();
  reload(node);
}

export function image(key, size, properties) {
  const node = el("img", { ...properties, src: `/api/pictures/${key}-${size}.png`, failures: 0 });
  node.onerror = () => node.isConnected && recover(node);
  node.onload = () => (node.failures = 0);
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
    if (node.lostIn === undefined || node.lostIn === report) continue;
    node.lostIn = undefined;
    reload(node);
  }
});
