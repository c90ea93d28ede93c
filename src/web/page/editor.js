// CodeMirror, which is loaded only for Python.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = language.HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--repeat)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), color: "var(--call)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--call)", fontWeight: "bold" },
]);

const looks = EditorView.theme({
  "&": { height: "100%", fontSize: "0.95rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--ink)", minWidth: "max-content" },
  ".cm-gutters": { background: "var(--background)", color: "var(--muted)", border: "none" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--rule) 12%, transparent)" },
});

/**
 * Returns a function that replaces the text, in a way that can be undone.
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {(text: string) => void} onEdit
 */
export function openEditor(parent, text, onEdit) {
  let isReplacing = false;
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      highlightActiveLine(),
      python(),
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(colours),
      looks,
      // The page takes Ctrl+Enter.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your Python program" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isReplacing) onEdit(state.doc.toString());
      }),
    ],
  });
  return (/** @type {string} */ insert) => {
    if (insert === view.state.doc.toString()) return;
    isReplacing = true;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    isReplacing = false;
  };
}
