// The workshop's first page. It needs no Python, so it is there at once.

import { FIRST_STEPS, LATER_LESSONS } from "./course.js";
import { addressOf, ask, button, chooseFiles, element, fileAt } from "./dom.js";
import { icon, language, say, takeDrops } from "./dom.js";
import { contents } from "./parts.js";
import * as store from "./store.js";

const LANGUAGES = Object.keys(JSON.parse(document.body.dataset.words));

/** `open(file)` is given a zip that the visitor has chosen or dropped. */
export async function showHub(open) {
  const [games, solved] = await Promise.all([store.games(), store.solved()]);
  const again = () => showHub(open);
  const page = element(
    "main",
    {},
    firstSteps(games, solved),
    games.length > 0 && ownGames(games, open, again),
    shelf("our_games", Object.keys(contents.games).map(ourCard)),
    shelf("make", contents.starters.map(starterCard), games.length ? null : openButton(open)),
    laterLessons(solved),
  );
  const trouble =
    store.health.trouble &&
    element("p", { className: "trouble", role: "alert" }, store.health.trouble);
  document.title = "Lanterne";
  document
    .querySelector("#page")
    .replaceChildren(element("div", { className: "hub" }, bar(), trouble, page));
  takeDrops(([file]) => open(file), say("open_zip"));
  window.onpageshow = (event) => event.persisted && again(); // the Back button shows it as it was

  const state = { games: [...Object.keys(contents.games), ...games.map((each) => each.name)] };
  window.lanterne.report = () => ({
    game: "hub",
    seed: 0,
    ticks: 0,
    outcome: "playing",
    tuning: {},
    state,
  });
  window.lanterneCover.lift();
  window.lanterneCover.ready();
}

function bar() {
  const link = (href, text, more) => element("a", { href, ...more }, text);
  const nameOf = (each) => new Intl.DisplayNames(each, { type: "language" }).of(each);
  return element(
    "header",
    { className: "bar" },
    element("img", { src: fileAt("icon.png"), alt: "" }),
    element("h1", {}, "Lanterne"),
    element("p", {}, say("motto")),
    element(
      "nav",
      {},
      link(manualPage(), say("the_manual"), { target: "_blank" }),
      link(addressOf({ teacher: "" }), say("mark")),
      LANGUAGES.filter((each) => each !== language).map((each) =>
        link(addressOf({ language: each }), nameOf(each), { lang: each }),
      ),
    ),
  );
}

export function manualPage() {
  return fileAt(`manual/docs/${say("manual_page").replace(/\.md$/, ".html")}`);
}

function firstSteps(games, solved) {
  const last = games.find((game) => Object.hasOwn(contents.lessons, game.lesson ?? ""));
  const href = addressOf(last ? { game: last.name } : { lesson: FIRST_STEPS[0] });
  const words = element(
    "div",
    {},
    element("small", {}, say("course")),
    element("h2", {}, say("welcome")),
    element("p", {}, say("about_lessons")),
    element(
      "a",
      { className: "button primary", href },
      last ? say("carry_on", last) : say("begin"),
      icon("next"),
    ),
  );
  return element("section", { className: "welcome" }, words, lessonList(FIRST_STEPS, solved));
}

function laterLessons(solved) {
  return element(
    "section",
    {},
    element("header", {}, element("h2", {}, say("more_lessons"))),
    lessonList(LATER_LESSONS, solved),
  );
}

function lessonList(names, solved) {
  const row = (name) => {
    const isSolved = solved.includes(name);
    return element(
      "a",
      { href: addressOf({ lesson: name }), className: isSolved ? "solved" : "" },
      element("b", { className: "badge" }, name),
      element("span", {}, contents.lessons[name].title[language]),
      isSolved && element("small", {}, say("solved")),
    );
  };
  return element("nav", { className: "lessons" }, names.map(row));
}

function shelf(heading, cards, ...more) {
  const header = element("header", {}, element("h2", {}, say(heading)), ...more);
  return element(
    "section",
    { className: heading },
    header,
    element("div", { className: "cards" }, cards),
  );
}

function card(query, picture, title, about, ...more) {
  const link = element(
    "a",
    { href: addressOf(query) },
    element("img", { src: picture, alt: "", loading: "lazy" }),
    element("h3", {}, title),
    element("p", {}, about),
  );
  return element("div", { className: "card" }, link, ...more);
}

function ourCard(name) {
  const { title, tagline, modes } = contents.games[name];
  const link = ([mode, text]) =>
    element("a", { href: addressOf({ play: name, mode }) }, text[language]);
  const links = Object.entries(modes).map(link);
  const more = links.length > 0 && element("nav", { className: "modes" }, links);
  const picture = fileAt(`cards/${name}.webp`);
  return card({ play: name }, picture, title[language], tagline[language], more);
}

function starterCard(name) {
  return card({ new: name }, fileAt(`cards/${name}.webp`), say(name), say(`about_${name}`));
}

function openButton(open) {
  return button("open", say("open_zip"), () =>
    chooseFiles(([file]) => open(file), { accept: ".zip,.py" }),
  );
}

function ownGames(games, open, again) {
  const ownCard = ({ name, lesson, time, picture, ...titles }) => {
    const title = titles.newTitle || titles.title;
    const remove = async () => {
      const note = element("p", {}, say("for_good"));
      if (await ask(say("delete_it", { name: title }), say("delete"), note))
        store.remove(name).then(again);
    };
    const date = new Date(time).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = lesson ? `${say("lesson", { lesson })} · ${date}` : date;
    const source = picture
      ? URL.createObjectURL(new Blob([picture], { type: "image/png" }))
      : fileAt("icon.png");
    return card({ game: name }, source, title, about, button("bin", say("delete"), remove, "bare"));
  };
  return shelf(
    "your_games",
    games.map(ownCard),
    element("p", {}, say("where_kept")),
    openButton(open),
  );
}
