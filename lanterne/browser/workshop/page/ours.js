// One of our games, in the whole window. It plays as it does when it is exported alone.

import { addressOf, element, icon, language, say, tell } from "./dom.js";
import { contents, ourFiles } from "./parts.js";
import { flags, Runner } from "./runner.js";
import { health } from "./store.js";

export async function playOurs(name) {
  const title = contents.games[name].title[language];
  const leave = () => runner.collect().then(() => location.assign(addressOf()));
  const runner = new Runner(
    (what) => what === "left" && leave(),
    () => location.reload(),
  );
  const copy = { className: "button", href: addressOf({ new: name }) };
  const bar = element(
    "header",
    { className: "bar" },
    homeLink(),
    element("h1", {}, title),
    element("a", copy, icon("code"), say("copy")),
  );
  document.title = `${title} · Lanterne`;
  document
    .querySelector("#page")
    .replaceChildren(element("div", { className: "player" }, bar, runner.view));
  window.lanterneCover.lift();
  health.addEventListener("change", () => tell(say("no_storage")), { once: true });

  const box = runner.open();
  const program = JSON.stringify({ name, top: "", game: name });
  await box.write({ ...(await ourFiles([name])), "/program/pack/program.json": program });
  await runner.play(name, () => {}, "lanterne.browser.playing", flags());
  window.lanterne.report = async () => JSON.parse(await box.ask("report"));
  window.lanterneCover.ready();
  box.focus();
}

export function homeLink() {
  const properties = {
    className: "home",
    href: addressOf(),
    title: say("home"),
    ariaLabel: say("home"),
  };
  return element("a", properties, icon("back"), "Lanterne");
}
