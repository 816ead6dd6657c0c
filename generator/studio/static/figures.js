// What there is to look at in a kit: each page and each face, with an id that outlasts a save.

import { el } from "./page.js";
import { all, change, now, pageOnly } from "./state.js";

export const stillSecret = (parts) => parts.filter((part) => !all("reveal").includes(part));

export const reveal = (parts) => change({ reveal: [...all("reveal"), ...parts] });

// Stands in a view for what it must not show yet.
export const coverButton = (id, secret, text) =>
  el("button", { type: "button", id, className: "cover", onclick: () => reveal([secret]) },
    el("b", {}, "Secret"), " ", el("span", {}, text));

// `covered` lists the secret parts that it would give away.
export function pageFigures(kit) {
  return kit.pages.filter((page) => page.titles.length).map((page) => {
    const caption = `${page.back ? "Backs: " : ""}${page.titles.join(", ")}`;
    const { number, picture, size } = page;
    return { id: `page-${number}`, title: `Page ${number}: ${caption}`, number, caption, picture, size, covered: stillSecret(page.secrets) };
  });
}

export function faceFigures(kit, part) {
  const secret = stillSecret(part.secret ? [part.id] : []);
  // The problems of a last good preview may have been mended since.
  const isCurrent = now.report?.kit && !now.report.stale;
  const figures = kit.pieces.filter((piece) => piece.part === part.id).flatMap((piece, place) => {
    // A name may tell as much as a face.
    const name = secret.length ? `${part.title}${part.count > 1 ? ` ${place + 1}` : ""}` : piece.name;
    return piece.faces.map(({ face, picture, size }, index) => ({
      id: `${piece.id}/${index + 1}`,
      piece: piece.id,
      title: face === "back" ? `Back of ${name}` : name,
      isBack: face === "back",
      isFirst: index === 0,
      copies: index ? 1 : piece.copies,
      picture,
      size,
      covered: face === "back" ? [] : secret,
      problems: index || !isCurrent ? [] : piece.problems.map((number) => kit.problems[number]),
    }));
  });
  const shareOneBack = figures.filter((figure) => figure.isBack).length === 1;
  return shareOneBack ? figures.toSorted((a, b) => a.isBack - b.isBack) : figures;
}

pageOnly("reveal");
