// Someone else's game, in a sandbox of its own that is given nothing but that game.

import { element, language, say, tell } from "./dom.js";
import { neededBy } from "./judge.js";
import { downloaded } from "./parts.js";
import { openSandbox } from "./sandbox.js";
import { causeOf, python } from "./sharing.js";

const VISITING = "lanterne.browser.sharing.visiting";
const ENDS = { left: "left", failed: "failed", stuck: "visit_stuck", lost_context: "lost_context" };
const NOTICES = ["no_sound", "bad_sound"];
const LONGEST = 400; // letters, of what a game may have the page say

/** `game` may be a promise: Python starts meanwhile. */
export function visit(holder, game, flags = []) {
  const status = element("p", { className: "over", role: "status" });
  let box = null;

  function close(sentence = "") {
    box?.close();
    box = null;
    Object.assign(status, { textContent: sentence.slice(0, LONGEST), hidden: false });
  }

  function hear(name, text) {
    if (Object.hasOwn(ENDS, name)) close(`${say(ENDS[name])}\n${causeOf(text)}`);
    if (name === "notice" && NOTICES.includes(text)) tell(say(text));
  }

  async function start() {
    close(say("starting"));
    const mine = (box = openSandbox(downloaded(), { language, holder, hear, title: say("visit_play") }));
    try {
      const { main = "", ...shared } = await game;
      const program = await python("lanterne.browser.sharing.opening", "as_program", shared, main);
      await mine.write({ ...(await neededBy(shared)), ...program });
      await mine.play(VISITING, [`--language=${language}`, ...flags]);
    } catch (error) {
      if (box === mine) close(error.message === "no_webgl" ? say("no_webgl") : causeOf(error));
      throw new Error(status.textContent);
    }
    status.hidden = true;
    mine.focus();
  }

  holder.replaceChildren(status);
  const ready = start();
  ready.catch(() => {}); // the status has said why
  return {
    ready,
    close,
    report: () => ready.then(() => box.ask("report")).then(JSON.parse),
    async play() {
      if (!box) await start();
      await ready.catch(() => {});
      box.focus();
      await box.call(VISITING, "play");
    },
  };
}
