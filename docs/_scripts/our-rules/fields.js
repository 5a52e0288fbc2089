// Single form fields. Each has an `id`, by which it keeps the focus when it is drawn again.

import { element } from "../checker/cards.js";

function listening(field, event, act) {
  field.addEventListener(event, () => act(field));
  return field;
}

export const row = (...children) => element("div", { class: "or-row" }, ...children);

export const button = (id, text, act, label = text) =>
  listening(element("button", { id, type: "button", "aria-label": label }, text), "click", act);

export function box(attributes, value, set) {
  const field = element("input", { type: "text", autocomplete: "off", ...attributes });
  field.value = value;
  return listening(field, "input", () => set(field.value));
}

/** `empty` is the value of an empty box, and the words for it. Python judges what isn't digits. */
export function numberBox(attributes, value, set, empty) {
  const [nothing, placeholder] = empty ?? ["", ""];
  const read = (text) => (text === "" ? nothing : /^\d{1,9}$/.test(text) ? Number(text) : text);
  const shown = value === nothing ? "" : value;
  const all = { ...attributes, inputmode: "numeric", placeholder };
  return box(all, shown, (text) => set(read(text.trim())));
}

/** Each of `choices` is a value and the words for it. */
export function menu(attributes, choices, value, set) {
  const options = choices.map(([each, text]) => new Option(text, each, false, each === value));
  const field = element("select", attributes, ...options);
  return listening(field, "change", () => set(choices[field.selectedIndex][0]));
}

export function radios(name, choices, value, set) {
  return choices.map(([each, text]) =>
    ticked({ type: "radio", name, id: `${name}-${each}` }, text, each === value, () => set(each)),
  );
}

export function ticked(attributes, text, checked, set) {
  const field = Object.assign(element("input", attributes), { checked });
  listening(field, "change", () => set(field.checked));
  return element("label", { class: "or-tick" }, field, text);
}
