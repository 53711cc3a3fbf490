// The code editor: CodeMirror, with our names and the line of a mistake.

import * as cm from "./codemirror.js";
import { completeOurNames } from "./completion.js";
import { element, say } from "./dom.js";

const FROM_OUTSIDE = "outside"; // a change that nobody typed
const markLine = cm.StateEffect.define();
const markedLine = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { changes, effects, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return marks.map(changes);
    if (!line) return cm.Decoration.none;
    const { from } = state.doc.line(Math.min(line, state.doc.lines));
    return cm.Decoration.set(cm.Decoration.line({ class: "mistake" }).range(from));
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

const LOOKS = [
  cm.lineNumbers(),
  cm.highlightSpecialChars(),
  cm.syntaxHighlighting(cm.classHighlighter),
  cm.EditorView.theme({}, { dark: true }),
  cm.EditorView.contentAttributes.of({ "aria-label": say("the_code") }),
];
// Enter is a new line unless a name was chosen with the arrows, and no bracket closes itself:
// what a pupil copies from a lesson is then what the file holds.
const takeFirstName = (view) =>
  cm.acceptCompletion(view) ||
  (cm.moveCompletionSelection(true)(view) && cm.acceptCompletion(view));
// Home and End act on the whole line, even where it is too long for one row.
const toEdge = (key, placeIn) => {
  const move = (keepsAnchor) => (view) => {
    const { head, anchor } = view.state.selection.main;
    const place = placeIn(view.state.doc.lineAt(head), head);
    view.dispatch({
      selection: { anchor: keepsAnchor ? anchor : place, head: place },
      scrollIntoView: true,
    });
    return true;
  };
  return { key, run: move(false), shift: move(true) };
};
const startOf = ({ from, text }, head) => {
  const indented = from + text.search(/\S|$/);
  return head === indented ? from : indented;
};
const TYPING = [
  markedLine,
  cm.history(),
  cm.indentUnit.of("    "),
  cm.highlightActiveLine(),
  cm.highlightActiveLineGutter(),
  cm.keymap.of([
    { key: "Tab", run: takeFirstName },
    toEdge("Home", startOf),
    toEdge("End", (line) => line.to),
  ]),
  cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
];
// That of the line above, and one more after a colon. CodeMirror's own rule needs code that is whole.
function indentOfNewLine(context, place) {
  const { text } = context.lineAt(place, -1);
  const opens = /^([^#"']|"[^"]*"|'[^']*')*[:([{]\s*(#.*)?$/.test(text);
  return context.lineIndent(place, -1) + (opens ? context.unit : 0);
}
const PYTHON = [
  cm.pythonLanguage,
  cm.EditorView.lineWrapping, // or a long line would scroll the indentation out of sight
  cm.indentService.of(indentOfNewLine),
  cm.bracketMatching(),
  cm.autocompletion({
    override: [completeOurNames],
    selectOnOpen: false,
    icons: false,
    interactionDelay: 0,
  }),
];

/** Python that is only to be read. */
export function codeView(holder, text) {
  const extensions = [LOOKS, cm.pythonLanguage, cm.EditorState.readOnly.of(true)];
  return new cm.EditorView({ parent: holder, doc: text, extensions });
}

/** The same colours, for a block in a lesson. */
export function coloured(text) {
  const lines = [element("div")];
  const add = (piece, className) => lines.at(-1).append(element("span", { className }, piece));
  const tree = cm.pythonLanguage.parser.parse(text.trimEnd());
  cm.highlightCode(text.trimEnd(), tree, cm.classHighlighter, add, () =>
    lines.push(element("div")),
  );
  return lines.map((line) => (line.firstChild ? line : element("br")));
}

/** It shows one file at a time. Each keeps its own caret and its own undo. */
export class CodeEditor {
  #states = new Map();
  #view = new cm.EditorView();
  view = this.#view.dom;
  path = "";

  /** `typed(path, text)` is called at each change that a person makes. */
  constructor(typed) {
    this.listener = cm.EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = docChanged && !transactions.some((each) => each.isUserEvent(FROM_OUTSIDE));
      if (isTyped) typed(this.path, state.doc.toString());
    });
  }

  show(path, text) {
    if (path !== this.path) {
      const extensions = [LOOKS, TYPING, path.endsWith(".py") ? PYTHON : [], this.listener];
      this.#states.set(this.path, this.#view.state);
      this.#view.setState(
        this.#states.get(path) ?? cm.EditorState.create({ doc: text, extensions }),
      );
      this.path = path;
    }
    this.replace(text, FROM_OUTSIDE);
  }

  /** Only what differs is replaced, so that the caret stays, and Ctrl+Z undoes just that. */
  replace(text, userEvent = "input.paste") {
    const [old, now] = [this.#view.state.doc.toString(), text.replace(/\r\n?/g, "\n")];
    if (old === now) return;
    const shortest = Math.min(old.length, now.length);
    let [from, tail] = [0, 0];
    while (from < shortest && old[from] === now[from]) from++;
    while (from + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: now.slice(from, now.length - tail) };
    this.#view.dispatch({ changes, userEvent, effects: cm.EditorView.scrollIntoView(from) });
  }

  /** With 0, none is marked. */
  mark(line) {
    if (this.path) this.#view.dispatch({ effects: markLine.of(line) });
  }

  goTo(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
}
