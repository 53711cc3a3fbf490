// What a link opens: the game that is in it, under Play and Remix.

import { element, language, say } from "./dom.js";
import { python } from "./sharing.js";
import { visit } from "./visit.js";

const cover = window.lanterneCover;

export async function show(flags, remix) {
  const opening = python("lanterne.browser.sharing.opening", "opened", location.hash, language);
  const holder = element("main", { className: "stage" });
  const page = element("div", { className: "shared" }, holder);
  document.querySelector("#page").replaceChildren(page);
  const visited = visit(holder, opening, flags);
  const game = await opening;
  if (typeof game === "string") {
    visited.close();
    return refuse(game);
  }

  const onRemix = () => {
    visited.close();
    remix(game);
  };
  const names = element("div", {}, element("h1", {}, game.title), element("p", {}, say("visit_about")));
  const icon = element("img", { src: new URL("icon.png", import.meta.url), alt: "Lanterne" });
  page.prepend(
    element(
      "header",
      { className: "bar" },
      element("a", { href: `./?language=${language}`, title: say("visit_workshop") }, icon),
      names,
      element("button", { onclick: onRemix, title: say("visit_remix_about") }, say("visit_remix")),
      element("button", { onclick: () => visited.play().catch(console.warn), className: "primary" }, say("visit_play")),
    ),
  );
  document.title = `${game.title} · Lanterne`;
  window.lanterne.report = visited.report;
  cover.lift();
  await visited.ready.then(cover.ready, cover.fail); // one with a mistake can still be remixed
}

function refuse(sentence) {
  cover.stop("", sentence);
  const onclick = () => location.assign(`./?language=${language}`);
  Object.assign(document.querySelector("#cover button"), { textContent: say("visit_workshop"), onclick });
}
