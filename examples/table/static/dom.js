export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat().filter((child) => child || child === 0);

// Strings become text nodes and nothing is parsed as HTML, so a player's name stays text.
export function h(tag, props, ...children) {
  const node = Object.assign(document.createElement(tag), props);
  node.append(...present(children));
  return node;
}

export const fill = (id, ...children) => $(id).replaceChildren(...present(children));

export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

export function warn(message) {
  fill("alert", message);
  $("alert").hidden = !message;
}

let spent = false;

/** Drop the rest of a double click, which would land on whatever is drawn there next. */
export const spendClick = () => (spent = true);

addEventListener("click", (event) => {
  spent &&= event.detail > 1;
  if (!spent) return;
  event.stopPropagation();
  event.preventDefault();
}, { capture: true });

const isShown = (node) => node?.getClientRects().length > 0;

/** Redraw, and give the focus back to the control that had it, or else to the fallback. */
export function keepingFocus(fallback, draw) {
  const focused = document.activeElement;
  draw();
  if (focused === document.body || isShown(focused)) return;
  const again = $(focused.id);
  (isShown(again) ? again : fallback).focus({ preventScroll: true });
}
