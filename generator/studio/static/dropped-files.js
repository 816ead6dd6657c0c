// From a drop or a file dialog to a list of { name, file }, each name with the folders that it came in.

import { Refusal } from "./page.js";

const BUILT = ".pnpkit";
const MOST_LOOKED_AT = 100_000;

const isHidden = (part) => (part.startsWith(".") && part !== BUILT) || part === "__MACOSX";
const promised = (start) => new Promise(start).catch(() => {
  throw new Refusal([{ message: "The browser couldn't read those files.", hint: "Choose them with the button, or drop them as a zip file." }]);
});

// A reader gives a folder's entries a hundred at a time.
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    const some = await promised((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return entries;
    entries.push(...some);
  }
}

// The items last only as long as the event, so this must be called at once.
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const folders = items.map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
  const found = chosenFiles(items.filter((item) => !item.webkitGetAsEntry()?.isDirectory).map((item) => item.getAsFile()));
  for (const folder of folders) {
    for (const entry of await entriesOf(folder)) {
      if (isHidden(entry.name) || found.length + folders.length > MOST_LOOKED_AT) continue;
      if (entry.isDirectory) folders.push(entry);
      else found.push({ name: entry.fullPath.slice(1), file: await promised((resolve, reject) => entry.file(resolve, reject)) });
    }
  }
  return found;
}

export const chosenFiles = (files) => [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

// The server would pass over the rest, so they needn't be sent, nor count against the limit.
export function worthSending(files, unusedEndings) {
  const isUnused = (name) => unusedEndings.some((ending) => name.toLowerCase().endsWith(ending));
  return files.filter(({ name }) => !name.split("/").some(isHidden) && !isUnused(name));
}
