// The page's state. Every choice lives in the address, and nowhere else: a control writes there with `change`, and
// is drawn from there in a `watch`. So Reload, Back and a bookmark all work, and any build can be made again.
// `now` holds only what the server has said of that address.
//
// To add to the page, write a module, import it in main.js, and link its stylesheet in index.html. It can use:
//
//   state.js      get(key), all(key), change({ key: text | [texts] | null }), watch(draw), now, query()
//                 pageOnly(key) for a key that the kit doesn't depend on: changing it starts no build
//                 ("odds." stands for every key that begins so)
//   bench.js      addSection(node, order) puts it in the form: Seed is 10, Options 20, Printing 30, Parts 50
//                 addView({ id, label, order, applies(now), draw(box, now) }) adds a view; `draw` runs while it shows
//                 addLead(view, button, title) makes a view's own download the red button of the bar
//   controls.js   textField, listField, tickField and strip: each follows one key, and shows the errors about it
//   downloads.js  offer(button, route, more) makes a button save /api/ROUTE?ADDRESS; download(route, more) saves now
//   build.js      settled() promises the report on the present address; rebuild() builds it again
//   pictures.js   picture(...) can be enlarged, and is drawn again if the server has lost it
//   page.js       el, fill, ask, showFailure
//
// A watcher runs after every change, so it must be cheap and leave alone what is already right: see `fill`.
// On the server, `Choices.read` reads an address, and `Builds.finished` finds or remakes its build. A problem's
// `control` is the key that it is about; wording.py sets it, and turns flags into the names of controls.

const watchers = [];
const pageKeys = new Set();
let address = new URLSearchParams(location.search);

export const now = {
  home: null, // The answer of /api/home. Nothing is drawn before it is here.
  about: {}, // The source's name, options and so on.
  report: null, // Of the latest build that ended. While `busy`, it is of an earlier address.
  kit: null, // The one to show: the report's, or else the last good one.
  problems: [],
  viewProblems: [], // About the controls that a view has for itself. They don't stop the kit.
  tableLanguages: [], // Those that a table has columns in.
  command: null, // For the present address, as soon as it is known.
  saved: 0, // How many downloads there have been.
  busy: false,
  progress: null,
  connected: true,
};

export const get = (key) => address.get(key);
export const all = (key) => address.getAll(key);
export const keys = () => [...new Set(address.keys())];
export const pageOnly = (key) => pageKeys.add(key);
export const watch = (draw) => watchers.push(draw);

function changed(from, changes) {
  const next = new URLSearchParams(from);
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === "string") next.set(key, value);
    else next.delete(key);
    if (Array.isArray(value)) for (const each of value) next.append(key, each);
  }
  return next;
}

// The whole address, with any changes that are for one request alone.
export const query = (changes = {}) => String(changed(address, changes));

// What the kit depends on, in one order.
export function kitQuery(changes = {}) {
  const wanted = new URLSearchParams([...changed(address, changes)].filter(([key]) => !pageKeys.has(key.replace(/\..*/, "."))));
  wanted.sort();
  return String(wanted);
}

export function update(news = {}) {
  Object.assign(now, news);
  if (now.home) for (const draw of watchers) draw(now);
}

// Each change is a step that Back undoes, unless it is to `replace` the present one.
export function change(changes, { replace = false } = {}) {
  const next = changed(address, changes);
  if (String(next) !== String(address)) history[replace ? "replaceState" : "pushState"](null, "", `/?${next}`);
  address = next;
  update();
}

// For a key that holds a list.
export function include(key, value, isIncluded) {
  const others = all(key).filter((other) => other !== value);
  change({ [key]: isIncluded ? [...others, value] : others });
}

addEventListener("popstate", () => {
  address = new URLSearchParams(location.search);
  update();
});
