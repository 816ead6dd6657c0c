// The views of pages and of pieces.

import { addView, shownView } from "./bench.js";
import { faceFigures, pageFigures, reveal } from "./figures.js";
import { isAboutLanguage } from "./language.js";
import { $, countOf, el, fill, listItem } from "./page.js";
import { pickBox, showPicks } from "./picks.js";
import { picture } from "./pictures.js";
import { problemItem } from "./problems.js";
import { all, change, get, watch } from "./state.js";

const PIXELS_A_MM = 3.1;

// A secret's picture is not even fetched.
function pictureOrCover(figure, width) {
  if (!figure.covered.length) return picture(figure, figure.title, width, figure.id);
  const properties = { type: "button", id: `picture-${figure.id}`, className: "cover", ariaLabel: `Show the secret: ${figure.title}` };
  const cover = el("button", { ...properties, onclick: () => reveal(figure.covered) }, el("b", {}, "Secret"), el("span", {}, "Show"));
  cover.style.aspectRatio = figure.size.join(" / ");
  return cover;
}

function drawPage(figure) {
  return el("figure", { className: "page" },
    pictureOrCover(figure, 300),
    el("figcaption", {}, el("b", {}, String(figure.number)), ` ${figure.caption}`));
}

function drawFace(figure) {
  const { title, copies, problems, size: [across, down] } = figure;
  const width = Math.min(Math.max(across * PIXELS_A_MM, 84), across > down ? 420 : 280);
  const caption = el("span", {}, title, copies > 1 && el("b", {}, ` ×${copies}`));
  const node = el("figure", { className: problems.length ? "piece faulty" : "piece" },
    el("div", {},
      pictureOrCover(figure, width),
      el("figcaption", {}, figure.isFirst ? el("label", {}, pickBox(figure.piece, title), caption) : caption)),
    problems.length > 0 && el("ul", {}, problems.map(problemItem)));
  node.style.setProperty("--width", `${Math.round(width)}px`);
  return node;
}

const drawHeading = ({ heading, count }) => el("h2", {}, heading, el("span", {}, countOf(count, "piece")));

function showPieces(box, { kit }) {
  const items = (kit?.parts ?? []).flatMap((part) => {
    const figures = faceFigures(kit, part);
    return figures.length ? [{ heading: part.title, count: part.count }, ...figures] : [];
  });
  fill(box, items, (item) => (item.heading ? drawHeading(item) : drawFace(item)));
  showPicks(box);
}

function showTools({ kit }) {
  const view = shownView();
  const isOwn = view === "pages" || view === "pieces";
  $("guides").checked = get("guides") === "1";
  $("guides-label").hidden = view !== "pieces";
  $("legend").hidden = view !== "pieces" || !$("guides").checked;
  const secrets = (kit?.parts ?? []).filter((part) => part.secret).map((part) => part.id);
  const shown = secrets.filter((id) => all("reveal").includes(id));
  $("secrets-label").hidden = !isOwn || !secrets.length;
  $("secrets").checked = shown.length > 0;
  $("secrets").indeterminate = shown.length > 0 && shown.length < secrets.length;
  $("secrets").onchange = () => change({ reveal: shown.length ? null : secrets });
  const empty = kit && view === "pages" ? kit.pages.filter((page) => !page.titles.length).length : 0;
  const notes = [empty && `Not shown: ${countOf(empty, "empty page")}, there to keep the backs in step.`, ...(kit?.notes ?? []).filter((note) => !isAboutLanguage(note))];
  fill($("notes"), isOwn ? notes.filter(Boolean) : [], listItem);
}

addView({ id: "pages", label: "Pages", order: 10, draw: (box, { kit }) => fill(box, kit ? pageFigures(kit) : [], drawPage) });
addView({ id: "pieces", label: "Pieces", order: 20, draw: showPieces });
$("guides").onchange = () => change({ guides: $("guides").checked ? "1" : null });
watch(showTools);
