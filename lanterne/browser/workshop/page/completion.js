// Offers our names, each with its line of help, and the file's own.

import { localCompletionSource, syntaxTree } from "./codemirror.js";
import { fileAt, language } from "./dom.js";

const NOT_CODE = ["Comment", "String", "FormatString"];
const names = fetch(fileAt("names.json"))
  .then((response) => response.json())
  .then((all) => all[language])
  .catch(() => []);

export async function completeOurNames(context) {
  const typed = context.matchBefore(/[\p{L}_][\p{L}\w.]*/u);
  const place = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (NOT_CODE.includes(place.name) || !(typed || context.explicit)) return null;
  const [first, ...rest] = (typed?.text ?? "").split(".");
  const before = context.state.sliceDoc(0, context.pos);
  const found = rest.length
    ? await partsOf(first, rest, before)
    : await plainNames(context, before);
  const begun = rest.length ? found.begun : first;
  const options = found.options.filter(({ label }) =>
    label.toLowerCase().startsWith(begun.toLowerCase()),
  );
  if (options.some(({ label }) => label === begun) && !context.explicit && options.length === 1)
    return null;
  return { from: context.pos - begun.length, options };
}

/** Whose `self` it is: the last class that began above the caret. */
function ownerOfSelf(before) {
  const bases = [...before.matchAll(/^class \w+(.*)/gm)].at(-1)?.[1];
  return bases === undefined ? "" : /Game\b/.test(bases) ? "Game" : "Actor";
}

async function optionsOf(owner) {
  const own = (await names).filter(([whose]) => whose === owner);
  return own.map(([, label, brackets, help, isCommon]) => ({
    boost: Number(isCommon),
    label,
    displayLabel: label + brackets.replace(/(?<=.{26}).+/, "…)"),
    detail: help.replaceAll("`", ""),
  }));
}

async function partsOf(first, rest, before) {
  const isThroughGame = rest.length > 1 && rest[0] === "game";
  const owner =
    first === "game" || isThroughGame ? "Game" : first === "self" ? ownerOfSelf(before) : "Actor";
  return { options: await optionsOf(owner), begun: rest.slice(Number(isThroughGame)).join(".") };
}

async function plainNames(context, before) {
  const owner = ownerOfSelf(before);
  const isInClassBody = owner && /\n {4}(def )?\w*$/.test(before);
  const ours = await optionsOf(isInClassBody ? owner : "");
  const own = localCompletionSource(context)?.options ?? [];
  const isNew = ({ label }) => ours.every((each) => each.label !== label);
  return { options: [...ours, ...own.filter(isNew)] };
}
