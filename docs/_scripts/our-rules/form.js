// The questions on the page, with their answers and the notes beside them.

import { element } from "../checker/cards.js";
import * as given from "./answers.js";
import { drawControls } from "./controls.js";
import { button, radios } from "./fields.js";
import { fillWords } from "./words.js";

/** `answers()` gives the present answers, and `change(answers)` hears of new ones. */
export function formIn(holder, answers, change) {
  const variants = element("div", {});
  const parts = new Map();
  const setAside = new Map(); // each answer in several parts whose tick has been taken away
  let words = {};

  function fieldset({ key, text, hint }) {
    const undo = () => {
      change(given.withAnswer(answers(), key));
      focusOn(key);
    };
    const part = {
      controls: element("div", { class: "or-controls" }),
      notes: element("div", { id: `${key}-notes`, class: "or-notes" }),
      undo: button(`${key}-undo`, "Undo my change", undo, `Undo my change: ${text}`),
    };
    part.whole = element(
      "fieldset",
      { "data-key": key, "aria-describedby": `${key}-hint ${key}-notes` },
      element("legend", {}, text),
      hint && element("p", { id: `${key}-hint`, class: "or-hint" }, hint),
      part.controls,
      part.notes,
      part.undo,
    );
    parts.set(key, part);
    return part.whole;
  }

  // All that a question's fields are drawn from. While it stays, they stay, and so does a cursor.
  const basis = (key, from) =>
    JSON.stringify([
      from.base,
      given.answerTo(key, from),
      key !== "contracts" && given.roundsOf(from),
    ]);

  function editOf(key) {
    function redraw(next, focus = document.activeElement.id) {
      parts.get(key).drawn = null;
      change(next);
      const field = document.getElementById(focus);
      if (field) field.focus();
      else focusOn(key);
    }
    return {
      start: given.startOf(key, answers()),
      rounds: given.roundsOf(answers()),
      now: () => given.answerTo(key, answers()),
      set(value) {
        const next = given.withAnswer(answers(), key, value);
        parts.get(key).drawn = basis(key, next);
        change(next);
      },
      reshape: (value, focus) => redraw(given.withAnswer(answers(), key, value), focus),
      split: (fresh) => redraw(given.withAnswer(answers(), key, setAside.get(key) ?? fresh)),
      join() {
        setAside.set(key, given.answerTo(key, answers()));
        redraw(given.withAnswer(answers(), key, Object.values(setAside.get(key))[0]));
      },
      removeRound: (at, focus) => redraw(given.withoutRound(answers(), at), focus),
    };
  }

  function draw() {
    const now = answers();
    document.getElementById(`base-${now.base}`).checked = true;
    for (const [key, part] of parts) {
      part.undo.hidden = !(key in now.changes);
      if (part.drawn === basis(key, now)) continue;
      part.drawn = basis(key, now);
      const fields = drawControls(given.QUESTIONS.get(key), given.answerTo(key, now), editOf(key));
      part.controls.replaceChildren(...fields.filter(Boolean));
    }
    drawWords(words.base === now.base ? words.own : given.wordsOf(now.base));
  }

  function drawWords(own) {
    words = { base: answers().base, own };
    fillWords(holder, own);
  }

  function drawNotes(notes) {
    for (const [key, part] of parts) {
      const own = notes.filter(({ keys }) => keys.includes(key));
      part.notes.replaceChildren(...own.map(({ text }) => element("p", {}, text)));
      if (own.length) unfold(key);
    }
  }

  const unfold = (key) => parts.get(key).whole.closest("details")?.setAttribute("open", "");

  function focusOn(key) {
    const { whole, controls } = parts.get(key);
    unfold(key);
    const chosen = controls.querySelector("[type=radio]:checked");
    (chosen ?? controls.querySelector("input, select")).focus({ preventScroll: true });
    whole.scrollIntoView({ block: "nearest" });
  }

  const choices = given.VARIANTS.map(({ base, title, hint }) => [
    base,
    element("span", {}, element("b", {}, title), element("span", { class: "or-hint" }, hint)),
  ]);
  variants.append(...radios("base", choices, null, (to) => change(given.withBase(answers(), to))));
  const [common, ...folded] = given.SECTIONS;
  holder.append(
    element("fieldset", {}, element("legend", {}, "Which game is nearest to yours?"), variants),
    ...common.questions.map(fieldset),
    element("h2", {}, "Finer points"),
    ...folded.map(({ heading, questions }) =>
      element("details", {}, element("summary", {}, heading), ...questions.map(fieldset)),
    ),
  );
  return { draw, drawNotes, drawWords, focusOn, forget: () => setAside.clear() };
}
