// A lesson's text, and the checklist of its exercise.

import { coloured } from "./code.js";
import { addressOf, button, element, fileAt, icon, language, say, withCode } from "./dom.js";
import { verdictOn } from "./judge.js";
import { contents } from "./parts.js";
import { sentenceFor } from "./runner.js";

export class LessonPane {
  view = element("article", { className: "lesson", ariaLabel: say("the_lesson"), tabIndex: 0 });
  #offer = element("aside", { className: "offer", hidden: true });

  /** `reason` is the name of a sentence, or false to take the offer away. */
  offerFreshGame(reason) {
    this.#offer.hidden = !reason;
    if (reason) this.#offer.replaceChildren(element("p", {}, say(reason)), this.#afresh("button"));
  }

  #afresh(className) {
    const href = addressOf({ lesson: this.name, afresh: "" });
    return element("a", { href, className }, say("afresh"));
  }

  async show(name) {
    this.name = name;
    if (!name) return this.view.replaceChildren();
    const address = fileAt(contents.lessons[name].page[language]);
    const text = await (await fetch(address)).text();
    if (name !== this.name) return;
    const { body } = new DOMParser().parseFromString(text, "text/html");
    body.querySelector("h1 + p:has(a)")?.remove(); // its links to other lessons: the page has its own
    for (const link of body.querySelectorAll("a")) {
      Object.assign(link, { href: new URL(link.getAttribute("href"), address), target: "_blank" });
    }
    for (const picture of body.querySelectorAll("img")) {
      picture.src = new URL(picture.getAttribute("src"), address);
    }
    for (const code of body.querySelectorAll("code.language-python")) {
      code.replaceChildren(...coloured(code.textContent));
    }
    this.view.replaceChildren(
      this.#offer,
      ...body.children,
      element("footer", {}, this.#afresh("")),
    );
    this.view.scrollTop = 0;
  }
}

export class Checklist {
  #count = element("span", { className: "count", role: "status" });
  #goals = element("ol");
  #next = element("button", {}, say("next"), icon("next"));
  #latest = 0;

  /** `goTo(lesson)` is for Next. After the last of the first steps comes `share()`. */
  constructor(goTo, share, solved) {
    this.solved = solved;
    this.#next.onclick = () => goTo(contents.lessons[this.name].next);
    this.share = button("link", say("share"), share);
    const header = element(
      "header",
      {},
      element("h2", {}, say("checklist")),
      this.#count,
      this.share,
      this.#next,
    );
    this.view = element("section", { className: "checklist" }, header, this.#goals);
  }

  begin(name) {
    this.name = name;
    this.#latest++;
    if (name) this.#show({ met: 0 });
  }

  /** A line is half typed. The ticks stay, where a verdict would take them all away. */
  wait() {
    this.#latest++;
    this.#count.textContent = say("mend_first");
    this.view.classList.remove("solved");
    this.view.ariaBusy = "true";
  }

  /** `game` is its name and its files. A later call takes the place of this one. */
  async check(game) {
    const [name, number] = [this.name, ++this.#latest];
    if (!name) return;
    this.#count.textContent = say("checking");
    this.view.ariaBusy = "true";
    const failed = (error) => ({ met: 0, advice: sentenceFor(error) });
    const verdict = await verdictOn(game, name).catch(failed);
    if (!verdict || number !== this.#latest) return;
    this.#show(verdict);
    if (verdict.advice === "") this.solved(name);
  }

  /** Advice is undefined until the game has been judged, and empty once all is met. */
  #show({ met, advice }) {
    const lesson = contents.lessons[this.name];
    const [goals, isSolved] = [lesson.goals[language], advice === ""];
    const row = (goal, index) =>
      element(
        "li",
        { className: index < met ? "met" : index === met ? "current" : "" },
        element("span", { className: "tick" }, index < met && icon("check")),
        element("p", {}, withCode(goal)),
        index === met && advice && element("p", { className: "advice" }, withCode(advice)),
      );
    const isLastStep = lesson.isFirstStep && !contents.lessons[lesson.next].isFirstStep;
    this.#goals.replaceChildren(...goals.map(row));
    this.#count.textContent = isSolved ? say("all_met") : `${met} / ${goals.length}`;
    this.view.ariaBusy = "false";
    this.view.classList.toggle("solved", isSolved);
    [this.#next.hidden, this.share.hidden] = [!lesson.next, !(isLastStep && isSolved)];
    (isLastStep ? this.share : this.#next).classList.toggle("primary", isSolved);
    if (isLastStep) this.#next.classList.remove("primary");
    this.#goals.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  }
}
