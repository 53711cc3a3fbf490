// One pupil's game, to play, beside its code.

import { codeView } from "./code.js";
import { element, say } from "./dom.js";
import { causeOf, python } from "./sharing.js";
import { visit } from "./visit.js";

export const MARKING = "lanterne.browser.sharing.marking";
const TEXT = /\.(py|txt|md|toml|json|csv|tmx|tsx)$/i;
const LONGEST = 2 ** 20; // bytes, of a file that is shown

/** `number` is that of the table's `row`. Returns the function that closes it. */
export function showWork(panel, row, number, onclose) {
  const stage = element(
    "div",
    { className: "screen" },
    element("p", { className: "veil" }, say("starting")),
  );
  const [list, code] = [
    element("select", { ariaLabel: say("teacher_file"), hidden: true }),
    element("div", { className: "code" }),
  ];
  const close = element("button", { onclick: onclose }, say("close"));
  const [pupil, , goals, note] = row.cells;
  const heading = element("h2", {}, pupil.textContent, element("small", {}, goals.textContent));
  const remark = element("p", {}, row.dataset.solved && [...note.cloneNode(true).childNodes]);
  panel.replaceChildren(element("header", {}, heading, list, close), remark, stage, code);
  panel.hidden = false;
  let visited = null;

  async function open() {
    const game = await python(MARKING, "ask", "game", number);
    if (!stage.isConnected) return;
    if (!game) throw new Error(say("teacher_no_game"));
    visited = visit(game);
    stage.replaceWith(visited.view);
    window.lanterne.report = visited.report;
    close.before(visited.playButton);
    const names = Object.keys(game.files).filter((name) => TEXT.test(name));
    list.append(...names.sort().map((name) => element("option", { value: name }, name)));
    list.value = [game.main, game.lessonFile, "game.py", names[0]].find((name) =>
      names.includes(name),
    );
    list.hidden = names.length < 2;
    list.onchange = async () => {
      const text = await python(MARKING, "text_of", game.files[list.value].slice(0, LONGEST));
      code.replaceChildren();
      codeView(code, text);
    };
    await list.onchange();
  }

  open().catch((error) => (stage.firstChild.textContent = causeOf(error)));
  return () => {
    visited?.close();
    panel.replaceChildren();
    panel.hidden = true;
  };
}
