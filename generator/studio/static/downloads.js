// A download is asked for by the address, so it needs no build that the server may have forgotten.

import { settled } from "./build.js";
import { el, request, showFailure } from "./page.js";
import { now, query, update } from "./state.js";

const KEPT_MS = 60_000;
const otherTabs = new BroadcastChannel("downloads");
const countSaved = () => update({ saved: now.saved + 1 });
otherTabs.onmessage = countSaved;

function nameOf(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : (header.match(/filename="?([^";]+)/)?.[1] ?? "");
}

// Waits for any build, which may add the seed to the address. `more` changes the address for this request alone.
// Tells whether a file was saved; if not, the page says why.
export async function download(route, more = {}, options = {}) {
  try {
    await settled();
    const response = await request(`${route}?${query(more)}`, options);
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: nameOf(response) }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    showFailure(null);
    countSaved();
    otherTabs.postMessage("saved");
    return true;
  } catch (error) {
    showFailure(error);
    return false;
  }
}

// The button is never `disabled`, which would take the focus from it: set its `ariaDisabled`.
// `more` is a function, called at the click.
export function offer(button, route, more = () => ({})) {
  button.onclick = async () => {
    if (button.ariaDisabled === "true" || button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    const changes = more();
    await settled();
    if (button.ariaDisabled !== "true") await download(route, changes);
    button.ariaBusy = null;
  };
  return button;
}
