// What every part of the workshop uses to put words and things on the page.

import { icon } from "./icons.js";

export { icon };
export const { language } = window.lanterneCover;
const words = JSON.parse(document.body.dataset.words)[language];

export function say(name, blanks = {}) {
  return (words[name] ?? name).replace(/\{(\w+)\}/g, (_, blank) => blanks[blank] ?? "?");
}

/** Text among the children stays text. A child that is null or false is left out. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

/** `picture` is the name of an icon. */
export function button(picture, text, onclick, className = "") {
  const label = element("span", { className: "label" }, text);
  return element("button", { onclick, className, title: text }, picture && icon(picture), label);
}

/** What is between `backticks` is code. */
export function withCode(text) {
  return text.split(/`(.*?)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

export function tell(sentence) {
  window.lanterneCover.tell("", sentence);
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Another page of the workshop, in the language that was chosen. */
export function addressOf(query = {}) {
  const chosen = new URLSearchParams(location.search).get("language");
  const text = new URLSearchParams({ ...(chosen && { language: chosen }), ...query }).toString();
  return location.pathname + (text && "?") + text.replace(/=(?=&|$)/g, "");
}

/** One of the site's own files. */
export function fileAt(name) {
  return new URL(name, import.meta.url).href;
}

/** A promise of true, if the answer is `yes`. */
export function ask(question, yes, ...more) {
  const no = element("button", { type: "button", onclick: () => dialog.close() }, say("cancel"));
  const answers = element(
    "footer",
    {},
    no,
    element("button", { className: "primary", value: "yes" }, yes),
  );
  const form = element("form", { method: "dialog" }, element("h2", {}, question), ...more, answers);
  const dialog = document.body.appendChild(element("dialog", {}, form));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

export function chooseFiles(use, properties) {
  const input = element("input", { type: "file", ...properties });
  input.onchange = () => use([...input.files]);
  input.click();
}

/** A browser would leave the page to show a dropped file, and the editor would paste it in. */
export function takeDrops(use, sentence) {
  const page = document.querySelector("#page").firstElementChild;
  const sheet = element("div", { className: "drop", hidden: true }, element("p", {}, sentence));
  page.append(sheet);
  sheet.ondragleave = sheet.onpointermove = () => (sheet.hidden = true);
  const take = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    sheet.hidden = event.type === "drop";
    if (sheet.hidden) use([...event.dataTransfer.files]);
  };
  for (const name of ["dragover", "drop"]) page.addEventListener(name, take, true);
}
