// What the editor's page takes from others. `npm run libraries` bundles it into libraries.js.

export { acceptCompletion, autocompletion, moveCompletionSelection, snippetCompletion } from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
export { javascriptLanguage } from "@codemirror/lang-javascript";
export { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
export { EditorState, StateEffect, StateField } from "@codemirror/state";
export { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
export { parse, tokenizer } from "acorn";
export { fullAncestor as walkWithAncestors, simple as walk } from "acorn-walk";
export { default as editDistance } from "leven";
