// The workshop's Share and Hand in. A game is { name, title, files }, and packing.py packs it.

import { element, fileAt, language, save, say } from "./dom.js";
import { neededBy, openedInPlay } from "./judge.js";
import { downloaded } from "./parts.js";
import { helper } from "./sandbox.js";

const PACKING = "lanterne.browser.sharing.packing";
const THIS_COMPUTER = /^(localhost|127\.|\[::1\])/;

export const helped = () => helper(downloaded(), language);
export const python = (...order) => helped().call(...order);

/** The last line of Python's traceback. */
export const causeOf = (error) =>
  String(error.message ?? error)
    .trim()
    .split("\n")
    .pop();

/** With only the files that it reads, as on the desktop: the others may be private. */
async function trimmed({ name, title, files }) {
  const [game, names] = [{ name, title: title || name, files }, Object.keys(files)];
  const used = names.length > 1 ? await python(PACKING, "named_files", game) : names;
  if (used.length < names.length) used.push(...(await openedInPlay(game)));
  game.files = Object.fromEntries(used.map((each) => [each, files[each]]));
  return [game, names.filter((each) => !used.includes(each))];
}

async function addressWith(game) {
  const fragment = await python("lanterne.app.link", "fragment_of", game);
  return fragment && fileAt("..") + fragment;
}

export async function linkTo(whole) {
  const address = await addressWith((await trimmed(whole))[0]);
  if (!address) throw new Error(say("share_too_large"));
  return address;
}

async function siteOf(game, born) {
  const { about, files } = await downloaded();
  const given = { ...files };
  for (const name of ["game-page.zip", "icon.png"]) {
    given[name] = await fetch(fileAt(name));
    if (!given[name].ok) throw new Error(say("cut_short"));
  }
  for (const name in given) given[name] = new Uint8Array(await given[name].arrayBuffer());
  return python(PACKING, "site", game, born, await neededBy(game), about, given);
}

/** Returns its parts, and `busy(work)`, which shows the sentence that the work ends with. */
function openDialog(title) {
  const [body, status] = [element("div", {}), element("p", { role: "status" })];
  const close = element("button", { type: "button", onclick: () => dialog.close() }, say("close"));
  const footer = element("footer", {}, close);
  const form = element(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    body,
    status,
    footer,
  );
  const dialog = element("dialog", { className: "sharing" }, element("h2", {}, title), form);
  dialog.onclose = () => dialog.remove();
  dialog.onkeydown = (event) => event.stopPropagation(); // the workshop has keys of its own
  document.body.append(dialog);
  dialog.showModal();

  async function busy(work) {
    if (status.className === "busy") return;
    Object.assign(status, { className: "busy", textContent: say("share_wait") });
    try {
      Object.assign(status, { textContent: (await work()) ?? "", className: "done" });
    } catch (error) {
      const textContent = say("share_failed", { cause: causeOf(error) });
      Object.assign(status, { textContent, className: "failed" });
    }
  }
  return { body, footer, form, busy };
}

function leftOut(names) {
  const sentence = say("share_left_out", { names: names.join(", ") });
  return names.length ? element("p", { className: "aside" }, sentence) : "";
}

export function share(whole) {
  const { body, footer, busy } = openDialog(
    say("share_title", { title: whole.title || whole.name }),
  );
  return busy(async () => {
    const [game, others] = await trimmed(whole);
    const address = await addressWith(game);
    const download = async () => {
      const [name, content] = await siteOf(game, whole.born);
      save(name, content);
      return say("share_saved", { name });
    };
    body.append(element("p", {}, say(address ? "share_link" : "share_too_large")));
    footer.append(
      element("button", { type: "button", onclick: () => busy(download) }, say("share_site")),
    );
    if (address) showLink(address, body, footer);
    body.append(leftOut(others));
    footer.lastChild.className = "primary";
    footer.lastChild.focus();
  });
}

/** Any other link, if there is one, with a button that does the same by a file. */
export function offerLink(title, sentence, address, other, onclick) {
  const { body, footer } = openDialog(title);
  body.append(element("p", {}, sentence));
  footer.append(element("button", { type: "button", onclick }, other));
  if (address) showLink(address, body, footer, "level_local");
  footer.lastChild.className = "primary";
  footer.lastChild.focus();
}

function showLink(address, body, footer, ifLocal = "share_local") {
  const field = element("input", {
    value: address,
    readOnly: true,
    ariaLabel: say("share_address"),
  });
  field.onfocus = () => field.select();
  const copy = element("button", { type: "button" }, say("share_copy"));
  copy.onclick = async () => {
    field.select(); // where the browser refuses, Ctrl+C is then enough
    await navigator.clipboard
      ?.writeText(address)
      .then(() => (copy.textContent = say("share_copied")), console.warn);
  };
  body.append(field);
  if (THIS_COMPUTER.test(location.host))
    body.append(element("p", { className: "aside" }, say(ifLocal)));
  footer.append(copy);
}

let pupil = "";

export function handIn(whole) {
  const { body, footer, form, busy } = openDialog(say("hand_in"));
  const field = element("input", {
    value: pupil,
    required: true,
    pattern: ".*\\S.*",
    maxLength: 40,
  });
  body.append(
    element("p", {}, say("hand_in_about")),
    element("label", {}, say("your_name"), field),
  );
  footer.append(element("button", { className: "primary" }, say("hand_in_save")));
  field.focus();
  const packing = trimmed(whole); // while they type
  packing.then(([, others]) => body.append(leftOut(others)), console.warn);
  form.addEventListener("submit", () =>
    busy(async () => {
      const [name, content] = await python(
        PACKING,
        "hand_in",
        (await packing)[0],
        (pupil = field.value),
      );
      save(name, content);
      return say("hand_in_saved", { name });
    }),
  );
}
