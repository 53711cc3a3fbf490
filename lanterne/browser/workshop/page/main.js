// Reads the address, and shows that part of the workshop.

import { addressOf, say, tell } from "./dom.js";
import { keepForOffline } from "./download.js";
import { showHub } from "./hub.js";
import { contents, downloaded } from "./parts.js";
import { playOurs } from "./ours.js";
import { sentenceFor } from "./runner.js";
import * as store from "./store.js";

const PREFETCH_AFTER = 1500; // milliseconds: what is on the screen comes first

const cover = window.lanterneCover;
const address = new URLSearchParams(location.search);
const desk = async (wish) => (await import("./desk.js")).openDesk(wish);

// These can be called at once, and answer when a game is open.
for (const name of ["read", "write", "link"]) {
  const early = async (...details) => {
    await window.lanterne.ready;
    if (window.lanterne[name] === early) throw new Error("no game is open beside its code");
    return window.lanterne[name](...details);
  };
  window.lanterne[name] = early;
}
addEventListener("hashchange", () => /^#(play|level)/.test(location.hash) && location.reload());

show().catch((error) => {
  console.error(error);
  cover.stop("", sentenceFor(error));
});
window.lanterne.ready
  .then(() => new Promise((resolve) => setTimeout(resolve, PREFETCH_AFTER)))
  .then(downloaded)
  .then(({ about }) => keepForOffline(about))
  .catch(console.warn);

async function show() {
  if (location.hash.startsWith("#play")) {
    return (await import("./shared.js")).show((game) => desk({ game }));
  }
  if (location.hash.startsWith("#level")) return takeLevel(location.hash);
  if (address.has("teacher")) return (await import("./teacher.js")).show();
  if (address.has("play")) {
    if (Object.hasOwn(contents.games, address.get("play"))) return playOurs(address.get("play"));
    return hub(say("no_such_game", { name: address.get("play") }));
  }
  if (address.has("game")) {
    const kept = await store.load(address.get("game"));
    const lesson = address.get("lesson")?.toUpperCase();
    return kept ? desk({ kept, lesson }) : hub(say("no_such_game", { name: address.get("game") }));
  }
  if (address.has("lesson")) return beginLesson(address.get("lesson").toUpperCase());
  if (address.has("new")) return makeGame(address.get("new").toLowerCase().replaceAll("-", "_"));
  return hub();
}

async function hub(sentence) {
  history.replaceState(null, "", addressOf());
  await showHub((file) => desk({ file }).catch((error) => hub(sentenceFor(error))));
  if (sentence) tell(sentence);
}

async function takeLevel(level) {
  await hub();
  const wish = await (await import("./levels.js")).homeFor(level);
  if (wish) return desk({ ...wish, level });
  if (wish === null) tell(say("level_needs_game"));
}

function makeGame(source) {
  const lesson = Object.keys(contents.lessons).find(
    (name) => contents.lessons[name].isFirstStep && contents.lessons[name].source === source,
  );
  const isKnown = lesson || [...contents.starters, ...Object.keys(contents.games)].includes(source);
  return isKnown ? desk({ source, lesson }) : hub(say("no_such_thing", { name: source }));
}

/** It carries on with the latest game of a lesson on the same game, if there is one. */
async function beginLesson(lesson) {
  if (!Object.hasOwn(contents.lessons, lesson)) return hub(say("no_such_thing", { name: lesson }));
  const { game, source } = contents.lessons[lesson];
  const own = (await store.games()).find((each) => contents.lessons[each.lesson]?.game === game);
  const kept = own && !address.has("afresh") && (await store.load(own.name));
  return desk(kept ? { kept, lesson } : { source, lesson });
}
