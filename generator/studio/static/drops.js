// Takes files, folders and zip files, dropped or chosen, to the server; and shows what an upload holds.

import { addSection } from "./bench.js";
import { chosenFiles, droppedFiles, worthSending } from "./dropped-files.js";
import { $, Refusal, ask, countOf, el, say, showFailure } from "./page.js";
import { PRINTER } from "./printer.js";
import { change, get, watch } from "./state.js";

const progress = el("progress", { ariaLabel: "Progress" });
const question = el("div", { className: "answers" });
const title = el("h2", { id: "taking-title" });
const dialog = el("dialog", { id: "taking" }, title, progress, question,
  el("button", { type: "button", className: "link", onclick: () => dialog.close() }, "Cancel"));
dialog.setAttribute("aria-labelledby", title.id);

function checkRoom(files, size, limits) {
  if (size <= limits.bytes && files.length <= limits.files) return;
  const message = `That is ${countOf(files.length, "file")}, of ${Math.ceil(size / 1e6).toLocaleString("en")} MB in all.`;
  const most = `The studio takes up to ${limits.bytes / 1e9} GB at a time, in ${countOf(limits.files, "file")}.`;
  throw new Refusal([{ message, hint: `${most} Leave out what the cards don't use.` }]);
}

// A file that has gone since it was dropped would otherwise look like a server that has.
const checkReadable = (name, file) => file.slice(0, 1).arrayBuffer().catch(() => {
  throw new Refusal([{ message: `${name} can't be read.`, hint: "Check that it opens, and drop it again." }]);
});

async function send(found) {
  const drop = await ask("drops", { method: "POST" });
  const files = worthSending(found, drop.unused);
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  checkRoom(files, size, drop);
  say(title, `Reading ${files.length === 1 ? files[0].name : countOf(files.length, "file")}…`);
  Object.assign(progress, { max: size + files.length || 1, value: 0 });
  for (const { name, file } of files) {
    for (let at = 0; dialog.open && (at === 0 || at < file.size); at += drop.piece) {
      const body = file.slice(at, at + drop.piece);
      await checkReadable(name, body);
      await ask(`drops/${drop.id}?${new URLSearchParams({ name, at })}`, { method: "PUT", body });
      progress.value += body.size + 1;
    }
  }
  progress.removeAttribute("value");
  return drop.id;
}

// Null if the dialog is closed instead.
function whichOf(tables) {
  say(title, "Which table has the cards?");
  progress.hidden = true;
  return new Promise((resolve) => {
    question.replaceChildren(...tables.map((name) => el("button", { type: "button", onclick: () => resolve(name) }, name)));
    question.firstChild.focus();
    dialog.onclose = () => resolve(null);
  });
}

// A setup file says nothing of these, so they stay as they are.
const printerKeys = () => PRINTER.filter(get).map((key) => [key, get(key)]);

async function upload(found) {
  const drop = await send(await found);
  const open = (table) => ask(`drops/${drop}?${new URLSearchParams({ onto: get("source") ?? "", table })}`, { method: "POST" });
  let answer = dialog.open && (await open(""));
  if (answer.tables) {
    const table = await whichOf(answer.tables);
    answer = table && (await open(table));
  }
  if (!dialog.open) return ask(`drops/${drop}`, { method: "DELETE" });
  if (answer.address) return location.assign(`/?${new URLSearchParams([...printerKeys(), ...Object.entries(answer.address)])}`);
  return answer.added ? change({ source: answer.id }) : location.assign(`/?source=${answer.id}`);
}

let isTaking = false;

async function take(found) {
  if (isTaking) return;
  isTaking = true;
  showFailure(null);
  say(title, "Reading…");
  question.replaceChildren();
  progress.hidden = false;
  dialog.showModal();
  await upload(found).catch(showFailure);
  dialog.close();
  isTaking = false;
}

function chooser(id, label, className, properties) {
  const input = el("input", { id, type: "file", className: "unseen", ...properties });
  input.onchange = () => {
    if (input.files.length) take(chosenFiles(input.files));
    input.value = "";
  };
  return el("label", { className }, label, input);
}

function addFilesSection() {
  const [held, note] = [el("p", { id: "files-held" }), el("p", { id: "files-note", role: "status" })];
  const section = addSection(el("section", { id: "files-section", hidden: true }, held, note,
    el("div", { className: "choosers" },
      chooser("more-files", "Add files", "button", { multiple: true }),
      chooser("more-folder", "Add a folder", "button", { webkitdirectory: true }))), 5);
  let shown = null;
  watch(async ({ home }) => {
    const source = get("source");
    if (source === shown) return;
    shown = source;
    section.hidden = home.sources.some(({ id }) => id === source);
    // The build says so if it has gone.
    const upload = section.hidden ? null : await ask(`uploads/${encodeURIComponent(source)}`).catch(() => null);
    if (source !== shown) return;
    say(held, upload ? `A copy of your files, with ${upload.pictures ? countOf(upload.pictures, "picture") : "no pictures"}.` : "");
    say(note, upload?.note ?? "");
  });
}

for (const name of ["dragenter", "dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    // One of the page's own pictures, when it is dragged, counts as a file too.
    if (!event.dataTransfer.types.includes("Files") || document.body.isDragging) return;
    event.preventDefault();
    const hasLeft = name === "dragleave" && !event.relatedTarget;
    document.body.classList.toggle("dropping", name !== "drop" && !hasLeft);
    if (name === "drop") take(droppedFiles(event.dataTransfer));
  });
}
for (const name of ["dragstart", "dragend"]) {
  document.addEventListener(name, () => (document.body.isDragging = name === "dragstart"));
}
document.body.append(dialog);
$("choosers").append(
  chooser("file", "Choose files", "button primary", { multiple: true }),
  chooser("folder", "Choose a folder", "button", { webkitdirectory: true }));
addFilesSection();
