// Keeps `now` true to the address and to the user's files, whatever becomes of the server.

import { glance } from "./glance.js";
import { NoAnswer, Refusal, ask, askIfKept, isError, showFailure, shownFailure } from "./page.js";
import { change, get, kitQuery, now, update, watch } from "./state.js";

const FOLLOW_MS = 50;
const CHECK_MS = 1000;
const latest = { query: null, id: "", turn: 0, stamp: null };
const waiting = [];

// The report on the present address, once there is one; null if the studio gave none.
export function settled() {
  return new Promise((resolve) => (now.busy ? waiting.push(resolve) : resolve(now.report)));
}

// Nothing, if a later build has taken its turn.
async function reportOf(turn) {
  const { id, command } = await ask(`builds?${latest.query}&replaces=${latest.id}`, { method: "POST" });
  if (turn !== latest.turn) return null;
  latest.id = id;
  update({ command });
  while (turn === latest.turn) {
    const answer = await askIfKept(`builds/${id}`);
    if (turn !== latest.turn) break;
    if (!answer) return reportOf(turn);
    if (answer.done) return { ...answer, id };
    update({ progress: answer.progress });
  }
  return null;
}

// What has been refused since the build began, such as a drop, must stay to be read.
function accept(report, earlierFailure) {
  latest.stamp = report.stamp;
  if (shownFailure() === earlierFailure || shownFailure() instanceof NoAnswer) showFailure(null);
  Object.assign(now, {
    report,
    kit: report.kit ?? now.kit,
    about: report.about.name ? report.about : now.about,
    problems: report.problems,
    command: report.command,
    busy: false,
    connected: true,
  });
  // What the address left open, such as the seed, is written down. That is this build, so it starts no other.
  latest.query = kitQuery(report.implied);
  change(report.implied, { replace: true });
}

function fail(error) {
  latest.stamp = null;
  showFailure(error);
  update({ busy: false, report: null, connected: !(error instanceof NoAnswer) });
}

export async function rebuild() {
  const turn = ++latest.turn;
  const earlierFailure = shownFailure();
  latest.query = kitQuery();
  update({ busy: true, progress: null, command: null });
  try {
    const report = await reportOf(turn);
    if (report) accept(report, earlierFailure);
  } catch (error) {
    if (turn === latest.turn) fail(error);
  }
  if (!now.busy) for (const resolve of waiting.splice(0)) resolve(now.report);
}

export const isFollowed = () => now.home.sources.some(({ id, kind }) => id === get("source") && kind === "pack");

// Notices a save, and a studio that has stopped or come back.
export async function follow() {
  const start = performance.now();
  let pause = FOLLOW_MS;
  try {
    const { stamp } = await ask(`sources/${encodeURIComponent(get("source"))}/stamp`);
    // A large folder is slow to look through, and must not keep a core busy.
    pause = Math.min(Math.max(pause, 4 * (performance.now() - start)), CHECK_MS);
    if (!now.busy && stamp !== latest.stamp) {
      const isOnlyASave = now.report?.ok;
      await glance();
      rebuild();
      // The settings file may have been mended, or the studio started on another pack.
      if (!isOnlyASave) update({ home: await ask("home"), connected: true });
    }
  } catch (error) {
    const isNews = now.report || now.connected !== error instanceof Refusal;
    if (!now.busy && isNews) fail(error);
  }
  setTimeout(follow, now.report && isFollowed() ? pause : CHECK_MS);
}

// An error may be mended where nothing is followed: by installing a font, say, or by a file's permissions.
addEventListener("focus", () => {
  if (!now.busy && now.report && now.problems.some((problem) => isError(problem) && !problem.control)) rebuild();
});
watch(() => {
  if (kitQuery() !== latest.query) rebuild();
});
