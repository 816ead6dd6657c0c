// After a save, the faces on screen are drawn first. The whole build follows, and brings the same pictures.

import { $, ask } from "./page.js";
import { kitQuery, now, update } from "./state.js";

const LONGEST_WAIT_MS = 1000;

function isOnScreen(node) {
  const { top, bottom, height } = node.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

// The old picture stays until the new one can be shown.
const fetched = (key) => Object.assign(new Image(), { src: `/api/pictures/${key}-small.png` }).decode();

async function drawFirst() {
  const { kit } = now;
  const query = kitQuery();
  const images = [...$("shown").querySelectorAll(".piece img")].filter(isOnScreen);
  const shown = new Set(images.map((image) => image.getAttribute("src")));
  const isShown = (face) => shown.has(`/api/pictures/${face.picture}-small.png`);
  const seen = kit.pieces.flatMap((piece, place) => (piece.faces.some(isShown) ? [place] : []));
  if (!seen.length) return;
  const { pieces } = await ask(`glance?${query}&seen=${seen.join(",")}`, { method: "POST" });
  // If rows have come or gone, a place may now be another part's, which may be a secret.
  const fresh = seen.filter((place) => pieces[place]?.part === kit.pieces[place].part);
  const faces = fresh.flatMap((place) => pieces[place].faces.filter((face, index) => isShown(kit.pieces[place].faces[index] ?? {})));
  await Promise.all(faces.filter((face) => !isShown(face)).map((face) => fetched(face.picture)));
  if (now.kit !== kit || query !== kitQuery()) return;
  const merged = kit.pieces.map((old, place) => (fresh.includes(place) ? { ...pieces[place], problems: old.problems } : old));
  update({ kit: { ...kit, pieces: merged } });
}

// Whatever goes wrong here, the build will meet too, and tell.
export async function glance() {
  if (!now.report?.kit) return;
  await Promise.race([drawFirst().catch(() => {}), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
