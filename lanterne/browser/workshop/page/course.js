// The order of the lessons, and how far a game has come in the first steps.
// A game's `reached` is the number of them that it has solved, or that it began with.

import { contents } from "./parts.js";

const names = Object.keys(contents.lessons); // JavaScript puts 1 to 8 before the letters
export const FIRST_STEPS = names.filter((name) => contents.lessons[name].isFirstStep);
export const LATER_LESSONS = names.filter((name) => !FIRST_STEPS.includes(name));
export const LESSONS = [...FIRST_STEPS, ...LATER_LESSONS];

export const stepOf = (lesson) => FIRST_STEPS.indexOf(lesson);

/** The lesson to carry on with, once `opened` is. A look back at a solved one loses no ground. */
export function lessonToKeep({ lesson, reached }, opened) {
  if (stepOf(opened) < 0) return opened;
  return FIRST_STEPS[Math.max(stepOf(opened), Math.min(reached, stepOf(lesson)))];
}

/** The name of the sentence that says why a fresh game may suit that lesson better, if one may. */
export function misfit({ reached }, opened) {
  const step = stepOf(opened);
  return step > reached ? "game_is_behind" : step >= 0 && step < reached - 1 && "game_is_ahead";
}
