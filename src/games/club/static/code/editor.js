// CodeMirror, with completion for our few names and a mark on the line of a mistake.

import {
  acceptCompletion, autocompletion, bracketMatching, classHighlighter, Decoration, defaultKeymap, EditorState,
  EditorView, history as undoHistory, historyKeymap, indentOnInput, javascriptLanguage, keymap, lineNumbers,
  snippetCompletion, StateEffect, StateField, syntaxHighlighting,
} from "./libraries.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { StateEffectType } from "@codemirror/state" */

/** @typedef {{form: string, meaning: string}} Entry A line of the reference, such as `me.flyTo(thing)`. */

/** What every thing has, and not only `me`. */
const COMMON_MEMBERS = /^me\.(x|y|rank|distanceTo)\b/;

/** Removing more characters than this at once, or most of the text, is no mere typing. */
const LARGE_DELETION = 20;

/** @type {StateEffectType<number>} */
const markLine = StateEffect.define();

/** The mark goes with the next change. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const number = effects.find((effect) => effect.is(markLine))?.value;
    if (number === undefined) return docChanged ? Decoration.none : marks;
    const isLine = number >= 1 && number <= newDoc.lines;
    return Decoration.set(isLine ? Decoration.line({ class: "marked" }).range(newDoc.line(number).from) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;
  #task = "";
  /** @type {Map<string, import("@codemirror/state").EditorState>} Each task keeps what can be undone in it. */
  #states = new Map();
  #isReplacing = false;

  /**
   * @param {HTMLElement} parent
   * @param {string} nonce That of the page's styles.
   * @param {Entry[]} reference
   * @param {{typed: (code: string, removesMuch: boolean) => void, run: () => void}} listener
   */
  constructor(parent, nonce, reference, { typed, run }) {
    const runKey = {
      key: "Mod-Enter",
      run() {
        run();
        return true;
      },
    };
    this.#extensions = [
      [javascriptLanguage, syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput()],
      [lineNumbers(), undoHistory(), markedLine, EditorView.lineWrapping, EditorView.darkTheme.of(true)],
      autocompletion({ override: [(context) => complete(context, reference)], icons: false }),
      keymap.of([runKey, { key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ "aria-label": parent.dataset.label ?? "" }),
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (docChanged && !this.#isReplacing) typed(this.code, removesMuch(changes));
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Shows a task as it was left, or else with the cursor on the line that is there to fill in.
   * @param {string} task
   * @param {string} code
   */
  open(task, code) {
    this.#states.set(this.#task, this.#view.state);
    this.#task = task;
    const blank = /^ +$/m.exec(code);
    const selection = { anchor: blank ? blank.index + blank[0].length : 0 };
    const earlier = this.#states.get(task);
    const isAsLeft = earlier && earlier.doc.toString() === code;
    const fresh = EditorState.create({ doc: code, selection, extensions: this.#extensions });
    this.#view.setState(isAsLeft ? earlier : fresh);
  }

  /** Leaves nothing that undoing could bring back. */
  clear() {
    this.#view.setState(EditorState.create({ extensions: this.#extensions }));
    this.#states.clear();
  }

  /**
   * It can be undone, and does not count as typed.
   * @param {string} code
   */
  replace(code) {
    this.#isReplacing = true;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
    this.#isReplacing = false;
  }

  /** @param {number} line Counted from 1. With 0 none is marked. */
  mark(line) {
    this.#view.dispatch({ effects: markLine.of(line) });
  }

  focus() {
    this.#view.focus();
  }
}

/** @param {import("@codemirror/state").ChangeSet} changes */
function removesMuch(changes) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > Math.min(LARGE_DELETION, changes.length / 2);
}

/**
 * Only after a dot, so that it never gets in the way of a pupil's own names.
 * @param {CompletionContext} context
 * @param {Entry[]} reference
 */
function complete(context, reference) {
  const typed = context.matchBefore(/[A-Za-z]\w*\.\w*/);
  const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
  if (!typed || before.includes("//")) return null;
  const [owner] = typed.text.split(".");
  const isOurs = ["me", "world"].includes(owner);
  const entries = reference.filter(({ form }) => (isOurs ? form.startsWith(`${owner}.`) : COMMON_MEMBERS.test(form)));
  const options = entries.map(({ form, meaning }) => {
    const label = form.slice(form.indexOf(".") + 1);
    return snippetCompletion(label.replace(/\(\w+\)/, "(#{})"), { label, detail: meaning });
  });
  return { from: typed.from + owner.length + 1, options };
}
