// CodeMirror, with completion and a mark on the line of a mistake.

import {
  acceptCompletion, autocompletion, bracketMatching, classHighlighter, Decoration, defaultKeymap, EditorState,
  EditorView, highlightSpecialChars, history as undoHistory, historyKeymap, indentOnInput, javascriptLanguage, keymap,
  lineNumbers, moveCompletionSelection, StateEffect, StateField, syntaxHighlighting,
} from "./libraries.js";
import { withPlainSigns } from "./signs.js";

/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { StateEffectType } from "@codemirror/state" */

/** Removing more characters than this at once, or most of the text, is no mere typing. */
const LARGE_DELETION = 20;

/** Windows reports AltGr as Ctrl + Alt, and a Mac types signs with Alt, so no shortcut may have Alt and a character. */
const KEYS = [...defaultKeymap, ...historyKeymap].filter(({ key = "" }) => !/Alt-(Shift-)?.$/.test(key));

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
   * @param {CompletionSource} complete
   * @param {(code: string, removesMuch: boolean) => void} typed
   */
  constructor(parent, nonce, complete, typed) {
    this.#extensions = [
      [javascriptLanguage, syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput()],
      [lineNumbers(), undoHistory(), markedLine, EditorView.lineWrapping, EditorView.darkTheme.of(true)],
      // With nothing selected, Enter makes a new line as it always does.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
      keymap.of([{ key: "Tab", run: acceptFirst }, ...KEYS]),
      [highlightSpecialChars({ addSpecialChars: /[\u200c\u2060-\u2064]/ }), EditorView.clipboardInputFilter.of(mend)],
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ "aria-label": parent.dataset.label ?? "" }),
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (docChanged && !this.#isReplacing) typed(this.code, removesMuch(changes));
      }),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
    addEventListener("beforeprint", () => printOut(this.code));
    addEventListener("afterprint", () => document.querySelector("#printout")?.remove());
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

  get cursor() {
    return this.#view.state.selection.main.head;
  }

  /** @param {{from: number, to?: number, insert: string}} change It counts as typed, and the cursor follows it. */
  type(change) {
    const selection = { anchor: change.from + change.insert.length };
    this.#view.dispatch({ changes: change, selection, scrollIntoView: true });
  }

  /** @param {number} line Counted from 1. With 0 none is marked. */
  mark(line) {
    const { doc } = this.#view.state;
    const isLine = line >= 1 && line <= doc.lines;
    const scrolling = isLine ? [EditorView.scrollIntoView(doc.line(line).from, { y: "center" })] : [];
    this.#view.dispatch({ effects: [markLine.of(line), ...scrolling] });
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

/** @param {import("@codemirror/view").EditorView} view */
function acceptFirst(view) {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

/** @type {(pasted: string, state: import("@codemirror/state").EditorState) => string} */
function mend(pasted, state) {
  const { from } = state.selection.main;
  return withPlainSigns(pasted, state.sliceDoc(state.doc.lineAt(from).from, from));
}

/**
 * The editor itself is pale, and holds only the lines that are in view.
 * @param {string} code
 */
function printOut(code) {
  const lines = code.split("\n").map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  const list = document.querySelector("#printout") ?? Object.assign(document.createElement("ol"), { id: "printout" });
  list.replaceChildren(...lines);
  document.body.append(list);
}
