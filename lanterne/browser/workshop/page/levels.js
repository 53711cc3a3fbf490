// One level, sent as a link or as a file. Python makes it and checks it: see level_file.py.

import { ask, chooseFiles, element, fileAt, save, say } from "./dom.js";
import { contents } from "./parts.js";
import { offerLink } from "./sharing.js";
import * as store from "./store.js";

const MOST_BYTES = 2 ** 20 + 1; // enough for Python to say that it is too large
const isBusy = () => document.querySelector("dialog[open]");

/** `source` is what the game was made from. All the rest comes from the game itself. */
export function sendLevel({ name, text, fragment }, source) {
  if (isBusy()) return;
  const hint = source ? `&from=${source}` : "";
  const address = /^#level=[\w-]+$/.test(fragment) && fileAt("..") + fragment + hint;
  const sentence = say(address ? "level_link" : "level_too_large");
  offerLink(say("send_level"), sentence, address, say("level_file"), () =>
    save(`${name}.level`, String(text)),
  );
}

/** `use(bytes)` is given a link or the content of a file. */
export async function askForLevel(use) {
  if (isBusy()) return;
  const field = element("input", { required: true, ariaLabel: say("share_address") });
  const take = async ([file]) => {
    field.closest("dialog").close();
    use(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  };
  const choose = () => chooseFiles(take);
  const other = element("button", { type: "button", onclick: choose }, say("choose_level_file"));
  const note = element("p", {}, say("paste_level"));
  if (await ask(say("add_level"), say("add_it"), note, field, element("p", {}, other)))
    use(new TextEncoder().encode(field.value));
}

/** The game that the level in the address is to go in, as a wish for the desk. */
export async function homeFor(hash) {
  const source = new URLSearchParams(hash.slice(1)).get("from") ?? "";
  const isOurs = Object.hasOwn(contents.games, source);
  const isKnown = isOurs || contents.starters.includes(source);
  const games = await store.games();
  if (!games.length) return isKnown ? { source } : null;
  const alike = games.filter((game) => game.source === source);
  const option = (value, text) => element("option", { value }, text);
  const options = [...new Set([...alike, ...games])].map((game) => option(game.name, game.title));
  if (isKnown) options.splice(alike.length, 0, option("", say("new_copy")));
  const list = element("select", { ariaLabel: say("your_games") }, options);
  const lines = [say("level_arrived"), list].map((each) => element("p", {}, each));
  if (!(await ask(say("add_level"), say("add_it"), ...lines))) return undefined;
  return list.value ? { kept: await store.load(list.value) } : { source };
}
