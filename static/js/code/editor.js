/** CodeMirror, set up for a program. The page's import map gives each package its address. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */

/** They look like spaces, and no language takes them for any. */
const FALSE_SPACES = /[\u3000\u00a0]/;

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
/** By the languages' keys. @type {Record<string, () => Promise<import("@codemirror/state").Extension>>} */
const GRAMMARS = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  c: cpp,
  cpp,
};

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (present, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? present.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Left to do it, Chrome would copy the selection's style, which the page's policy refuses.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  const isOurs = inputType === "insertText" && !view.composing && !view.state.selection.main.empty;
  if (isOurs) {
    view.dispatch(view.state.replaceSelection(data ?? ""), { userEvent: "input.type" });
  }
  return isOurs;
}

export class Editor {
  #label = new Compartment();
  #grammar = new Compartment();
  #language = "";
  #isShowing = false;
  #line = 0;

  /**
   * @param {ShadowRoot} root Only there does the page's policy let CodeMirror add its styles.
   * @param {{edit: (text: string) => void, run: () => void}} listeners
   */
  constructor(root, { edit, run }) {
    const runByKey = () => {
      run();
      return true;
    };
    this.extensions = [
      lineNumbers(),
      history(),
      this.#grammar.of([]),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      highlightSpecialChars({ addSpecialChars: FALSE_SPACES }),
      marks,
      this.#label.of([]),
      keymap.of([
        { key: "Mod-Enter", run: runByKey },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // A file that is dropped here is opened by the page, as it is anywhere else.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged && !this.#isShowing) {
          edit(this.text);
        }
      }),
    ];
    this.view = new EditorView({ root, parent: root });
    // The output and the player take their room only after the line is known.
    new ResizeObserver(() => this.view.hasFocus || this.#reveal()).observe(this.view.scrollDOM);
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * With no undo history.
   * @param {string} text
   */
  begin(text) {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.#language = "";
  }

  /** @param {string} language */
  async highlight(language) {
    if (language !== this.#language) {
      this.#language = language;
      const grammar = await GRAMMARS[language]().catch(() => []); // It can be edited without.
      if (language === this.#language) {
        this.view.dispatch({ effects: this.#grammar.reconfigure(grammar) });
      }
    }
  }

  /**
   * As one more change to undo.
   * @param {string} text
   */
  show(text) {
    if (text !== this.text) {
      this.#isShowing = true;
      const changes = { from: 0, to: this.view.state.doc.length, insert: text };
      this.view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
      this.#isShowing = false;
    }
  }

  /** @param {string} name For a screen reader. */
  label(name) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
    this.view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** @param {py.Console} console */
  mark({ line, has_failed: hasFailed, repeating, warnings }) {
    const { doc } = this.view.state;
    const styles = new Map(repeating.map((number) => [number, "repeating"]));
    for (const warning of warnings) {
      styles.set(warning.line, `${styles.get(warning.line) ?? ""} warned`);
    }
    if (line !== null) {
      styles.set(line, `${styles.get(line) ?? ""} ${hasFailed ? "lit failed" : "lit"}`);
    }
    const decorations = [...styles]
      .filter(([number]) => number >= 1 && number <= doc.lines)
      .map(([number, name]) => Decoration.line({ class: name }).range(doc.line(number).from));
    // Even an empty change would be felt by an input method that is composing.
    if (decorations.length > 0 || this.view.state.field(marks).size > 0) {
      this.view.dispatch({ effects: setMarks.of(Decoration.set(decorations, true)) });
    }
    this.#line = line ?? 0;
    if (hasFailed) {
      this.view.scrollDOM.scrollLeft = 0;
    }
    this.#reveal();
  }

  /** CodeMirror's own way scrolls the page too, which on a phone would take the board away. */
  #reveal() {
    const { scrollDOM: scroller, state } = this.view;
    if (this.#line < 1 || this.#line > state.doc.lines) {
      return;
    }
    const { top, bottom } = this.view.lineBlockAt(state.doc.line(this.#line).from);
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight - 8) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }
}
