// How the parts of a setup look: their colours, and their places on a board.

function isDark(color) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 140;
}

// Spaces with no colour of their own get a pale one by their name, so that a map can be taken in at a glance.
function tint(name, names) {
  return `oklch(91% .065 ${90 + (360 * names.indexOf(name)) / names.length})`;
}

// `names` are those of all its group's parts, in order.
export function paint(node, part, shape, names) {
  if (part.color) node.style.setProperty("--color", part.color);
  else if (part.name && shape !== "list") node.style.setProperty("--color", tint(part.name, names));
  node.style.setProperty("--letters", Math.max(...part.name.split(" ").map((word) => word.length), 1));
  if (part.color && shape !== "list") node.style.color = isDark(part.color) ? "#fff" : "#111";
}

// A board keeps its form, and scrolls sideways where its spaces would get too small.
export function layOut(box, { parts, shape }) {
  const tall = shape === "hex" ? 2 / Math.sqrt(3) : 1;
  const width = Math.max(...parts.map((part) => part.at[0])) + 0.5;
  const height = Math.max(...parts.map((part) => part.at[1])) + tall / 2;
  box.style.setProperty("--across", width);
  box.style.aspectRatio = `${width} / ${height}`;
  parts.forEach(({ at: [x, y] }, index) => {
    const sides = { left: (x - 0.5) / width, top: (y - tall / 2) / height, width: 1 / width, height: tall / height };
    for (const [side, share] of Object.entries(sides)) box.children[index].style[side] = `${100 * share}%`;
  });
}
