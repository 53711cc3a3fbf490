// Someone else's game, in a sandbox that is given that game, and nothing that this browser keeps.

import { button, say } from "./dom.js";
import { neededBy } from "./judge.js";
import { flags, ignoreClosed, Runner, sentenceFor } from "./runner.js";
import { python } from "./sharing.js";

const VISITING = "lanterne.browser.sharing.visiting";

/** `game` may be a promise: Python starts meanwhile. */
export function visit(game) {
  const runner = new Runner(
    (name) => name === "left" && runner.stop(say("left")),
    () => start().catch(console.warn),
  );

  async function start() {
    const box = runner.open();
    try {
      const { main = "", ...shared } = await game;
      const program = await python("lanterne.browser.sharing.opening", "as_program", shared, main);
      await box.write({ ...(await neededBy(shared)), ...program });
      await box.play(VISITING, flags());
    } catch (error) {
      if (box === runner.box) runner.stop(sentenceFor(error));
      throw error;
    }
    runner.unveil();
    box.focus();
  }

  async function play() {
    await ready.catch(() => {});
    if (!runner.box) await start();
    runner.box.focus();
    await runner.box.call(VISITING, "play").catch(ignoreClosed);
  }

  const playButton = button("play", say("visit_play"), () => play().catch(console.warn), "primary");
  playButton.onmousedown = (event) => event.preventDefault(); // the game would pause as it lost the keys
  const ready = start();
  ready.catch(() => {}); // the veil has said why
  return {
    view: runner.view,
    ready,
    playButton,
    report: async () => JSON.parse(await ready.then(() => runner.box.ask("report"))),
    close: () => runner.close(),
  };
}
