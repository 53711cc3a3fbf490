// The teacher's page: hand-ins are dropped on it, and marking.py makes their table.

import { LESSONS } from "./course.js";
import { button, chooseFiles, element, language, save, say, tell, withCode } from "./dom.js";
import { chosen, dropped } from "./dropping.js";
import { Judge } from "./judge.js";
import { homeLink } from "./ours.js";
import { contents, ourFiles } from "./parts.js";
import { MARKING, showWork } from "./pupils-work.js";
import { causeOf, helped, python } from "./sharing.js";

const LANES = Math.min(Math.ceil((navigator.hardwareConcurrency || 1) / 3), 3); // judges at once

const lesson = element("select", { onchange: () => attempt(mark) }, ...LESSONS.map(optionFor));
const csv = button("download", say("teacher_csv"), null, "primary");
const [table, work] = [
  element("table", {}),
  element("section", { className: "work", hidden: true }),
];
const [summary, aside] = [element("h2", { role: "status" }), element("p", { className: "aside" })];
const marks = element("section", { className: "marks", hidden: true }, summary, table, aside);
const page = element("div", { className: "teacher" });
let judges = new Set(); // of the marking that is going on. A newer one has another set
let [hasFiles, closeWork] = [false, () => {}];

export function show() {
  const asked = new URLSearchParams(location.search).get("teacher").toUpperCase();
  if (Object.hasOwn(contents.lessons, asked)) lesson.value = asked;
  csv.disabled = true;
  page.append(
    bar(),
    element("main", {}, element("div", { className: "class" }, marks, dropZone()), work),
  );
  document.querySelector("#page").replaceChildren(page);
  document.title = `${say("mark")} · Lanterne`;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    page.classList.add("dragged");
  });
  addEventListener("dragleave", () => page.classList.remove("dragged"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    page.classList.remove("dragged");
    take(dropped(event.dataTransfer));
  });
  window.lanterneCover.lift();
  window.lanterneCover.ready();
  python(MARKING, "take", []).catch(console.warn); // Python starts while they look for the files
}

function optionFor(name) {
  return element("option", { value: name }, `${name}. ${contents.lessons[name].title[language]}`);
}

function bar() {
  const large = button("larger", say("teacher_large"), () => {
    large.ariaPressed = page.classList.toggle("large");
  });
  return element(
    "header",
    { className: "bar" },
    homeLink(),
    element("h1", {}, say("mark")),
    element("label", {}, say("teacher_lesson"), lesson),
    large,
    csv,
  );
}

function dropZone() {
  const chooser = (picture, word, kind) =>
    button(picture, say(word), () => chooseFiles((files) => take(chosen(files)), kind));
  return element(
    "section",
    { className: "inbox" },
    element("h2", {}, say("teacher_drop")),
    element("p", {}, say("teacher_drop_about")),
    element(
      "div",
      {},
      chooser("plus", "teacher_files", { multiple: true }),
      chooser("open", "teacher_folder", { webkitdirectory: true }),
    ),
  );
}

function attempt(task) {
  return task().catch((error) => {
    summary.textContent = "";
    tell(causeOf(error));
  });
}

function take(reading) {
  return attempt(async () => {
    const files = await reading;
    if (!files.length) return;
    [hasFiles, marks.hidden, summary.textContent] = [true, false, say("starting")];
    await python(MARKING, "take", files);
    await mark();
  });
}

async function mark() {
  if (!hasFiles) return;
  judges.forEach((judge) => judge.close());
  const [mine, name] = [(judges = new Set()), lesson.value];
  closeWork();
  csv.disabled = true;
  await helped().write(await ourFiles([contents.lessons[name].game]));
  const found = mine === judges && (await python(MARKING, "begin", name, language));
  if (mine !== judges) return;
  const rows = (found?.names ?? []).map(rowFor);
  const heading = (found?.heading ?? []).map((text) => element("th", { scope: "col" }, text));
  table.replaceChildren(
    element("thead", {}, element("tr", {}, ...heading)),
    element("tbody", {}, ...rows),
  );
  aside.textContent = found ? `${say("teacher_more")}\n${found.passedOver}` : "";
  if (!found) return void (summary.textContent = say("teacher_none"));

  const waiting = rows.entries();
  const count = () => {
    const done = rows.filter((row) => row.dataset.solved).length;
    summary.textContent = say("teacher_marking", { done, all: rows.length });
  };
  const lane = async () => {
    for (const [number, row] of waiting) {
      const answer = await marked(number, name, mine);
      if (mine !== judges) return;
      fill(row, answer);
      count();
    }
  };
  count();
  await Promise.all(Array.from({ length: LANES }, lane)).catch(
    (error) => mine === judges && Promise.reject(error),
  );
  const outcome = mine === judges && (await python(MARKING, "ask", "outcome"));
  if (mine !== judges) return;
  summary.textContent = outcome[0];
  csv.onclick = () => save(`${say("lesson", { lesson: name })}.csv`, outcome[1]);
  csv.disabled = false;
}

/** Each game has a new sandbox, so that none can read or change another's mark. */
async function marked(number, name, mine) {
  while (mine === judges) {
    const answer = await python(MARKING, "ask", "mark", number);
    if (answer.cells || mine !== judges) return answer;
    const judge = new Judge();
    mine.add(judge);
    const { met, advice, is_refused } = await judge
      .verdictOn(answer.game, name)
      .finally(() => judge.close());
    if (mine === judges) await python(MARKING, "judged", answer.key, met, advice, is_refused);
  }
}

function rowFor(name, number) {
  const cells = ["", "", say("teacher_waiting")].map((text) => element("td", {}, text));
  const row = element(
    "tr",
    {},
    element("th", { scope: "row" }, element("button", {}, name)),
    ...cells,
  );
  row.onclick = () => {
    closeWork();
    row.ariaCurrent = "true";
    const close = showWork(work, row, number, () => closeWork());
    closeWork = () => {
      row.ariaCurrent = null;
      close();
    };
  };
  return row;
}

function fill(row, { cells: [, solved, goals, note], isSolved }) {
  row.dataset.solved = isSolved;
  row.cells[1].replaceChildren(element("span", {}, solved));
  row.cells[2].textContent = goals;
  row.cells[3].replaceChildren(...withCode(note));
}
