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
