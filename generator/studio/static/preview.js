// Pages, pieces and problems.

import { $, countOf, el } from "./page.js";

const LISTED = 30;
const PIXELS_A_MM = 3.1;

function problemItem(problem) {
  const file = problem.sheet ? `${problem.file}#${problem.sheet}` : problem.file;
  const place = [file, problem.line, problem.column].filter((part) => part !== null).join(":");
  return el("li", { className: `problem ${problem.severity}` },
    el("b", {}, problem.severity === "error" ? "Error " : "Warning "),
    problem.message,
    problem.hint && el("span", {}, problem.hint),
    el("code", {}, [place, problem.field && `(${problem.field})`, `[${problem.code}]`].filter(Boolean).join(" ")));
}

export function showProblems(problems, stale) {
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity !== "error");
  const counts = [errors.length && countOf(errors.length, "error"), warnings.length && countOf(warnings.length, "warning")];
  const summary = counts.filter(Boolean).join(", ") + (stale ? ". Below is the last good preview." : "");
  const list = el("ul", {}, [...errors, ...warnings].slice(0, LISTED).map(problemItem),
    problems.length > LISTED && el("li", {}, `… and ${problems.length - LISTED} more. pnpkit check lists them all.`));
  const box = el("details", { open: errors.length > 0, className: errors.length ? "error" : "warning" }, el("summary", {}, summary), list);
  $("problems").replaceChildren(...(problems.length ? [box] : []));
}

function zoom(key, title) {
  $("zoom-title").textContent = title;
  $("zoom-picture").replaceWith(el("img", { id: "zoom-picture", src: `/api/pictures/${key}-large.png`, alt: title }));
  $("zoom").showModal();
}

function picture({ picture: key, size: [width, height] }, title, shownWidth) {
  const image = el("img", { loading: "lazy", src: `/api/pictures/${key}-small.png`, alt: title });
  Object.assign(image, { width: Math.round(shownWidth), height: Math.round((shownWidth * height) / width) });
  return el("button", { type: "button", className: "picture", onclick: () => zoom(key, title) }, image);
}

function pageFigure(page) {
  const what = `${page.back ? "Backs: " : ""}${page.titles.join(", ")}`;
  return el("figure", { className: "page" },
    picture(page, `Page ${page.number}: ${what}`, 300),
    el("figcaption", {}, el("b", {}, String(page.number)), ` ${what}`));
}

function pieceFigure({ name, copies, face, problems }) {
  const title = face.face === "back" ? `Back of ${name}` : name;
  const width = Math.min(Math.max(face.size[0] * PIXELS_A_MM, 84), face.size[0] > face.size[1] ? 420 : 280);
  const figure = el("figure", { className: problems.length ? "piece faulty" : "piece" },
    el("div", {}, picture(face, title, width), el("figcaption", {}, title, copies > 1 && el("b", {}, ` ×${copies}`))),
    problems.length > 0 && el("ul", {}, problems.map(problemItem)));
  figure.style.setProperty("--width", `${Math.round(width)}px`);
  return figure;
}

function pieceItems(kit) {
  return kit.parts.flatMap((part) => {
    const faces = kit.pieces.filter((piece) => piece.part === part.id).flatMap((piece) =>
      piece.faces.map((face, index) => ({
        name: piece.name,
        copies: index ? 1 : piece.copies,
        face,
        problems: index ? [] : piece.problems.map((number) => kit.problems[number]),
      })));
    const backsLast = (face) => face.face.face === "back";
    const shared = faces.filter(backsLast).length === 1;
    const ordered = shared ? faces.toSorted((a, b) => backsLast(a) - backsLast(b)) : faces;
    return faces.length ? [{ heading: part.title, count: part.count }, ...ordered] : [];
  });
}

const draw = (item) =>
  item.heading ? el("h2", {}, item.heading, el("span", {}, countOf(item.count, "piece"))) : item.face ? pieceFigure(item) : pageFigure(item);

// Figures that are as they were stay in place, so a save neither flickers nor moves the scroll or the focus.
export function showKit(kit, view) {
  const box = $("shown");
  const old = [...box.children];
  const items = view === "pages" ? kit.pages.filter((page) => page.titles.length) : pieceItems(kit);
  const empty = view === "pages" ? kit.pages.length - items.length : 0;
  box.className = view;
  items.forEach((item, index) => {
    const signature = JSON.stringify(item);
    if (old[index]?.signature === signature) return;
    const node = Object.assign(draw(item), { signature });
    if (old[index]) old[index].replaceWith(node);
    else box.append(node);
  });
  for (const node of old.slice(items.length)) node.remove();
  const notes = empty ? [`Not shown: ${countOf(empty, "empty page")}, there to keep the backs in step.`, ...kit.notes] : kit.notes;
  $("notes").replaceChildren(...notes.map((note) => el("li", {}, note)));
}
