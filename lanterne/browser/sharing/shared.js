// What a link opens: the game that is in it, under Play and Remix.

import { addressOf, button, element, language, say } from "./dom.js";
import { homeLink } from "./ours.js";
import { python } from "./sharing.js";
import { visit } from "./visit.js";

const cover = window.lanterneCover;

export async function show(remix) {
  const opening = python("lanterne.browser.sharing.opening", "opened", location.hash, language);
  const visited = visit(opening);
  const page = element("div", { className: "player shared" }, visited.view);
  document.querySelector("#page").replaceChildren(page);
  const game = await opening;
  if (typeof game === "string") {
    visited.close();
    return refuse(game);
  }

  const onRemix = () => {
    visited.close();
    remix(game);
  };
  page.prepend(
    element(
      "header",
      { className: "bar" },
      homeLink(),
      element("div", {}, element("h1", {}, game.title), element("p", {}, say("visit_about"))),
      button("code", say("visit_remix"), onRemix),
      visited.playButton,
    ),
  );
  document.title = `${game.title} · Lanterne`;
  window.lanterne.report = visited.report;
  cover.lift();
  await visited.ready.then(cover.ready, cover.fail); // one with a mistake can still be remixed
}

function refuse(sentence) {
  cover.stop("", sentence);
  const onclick = () => location.assign(addressOf());
  Object.assign(document.querySelector("#cover button"), {
    textContent: say("visit_workshop"),
    onclick,
  });
}
