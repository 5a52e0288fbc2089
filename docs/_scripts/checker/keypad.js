// Cards to tap, one suit at a time, so that each is wide enough for a thumb.

import { RANKS, SUITS, cardButton, element } from "./cards.js";

/** `onKeys()` hears whenever another suit's keys have been drawn. */
export function drawKeypad(holder, add, onKeys) {
  const keys = element("div", { class: "ck-keys" });
  const suits = Object.entries(SUITS).map(([letter, { sign, name, red }]) => {
    const attributes = { type: "button", "aria-label": name, class: red ? "ck-red" : "" };
    const button = element("button", attributes, `${sign}\ufe0e`);
    button.addEventListener("click", () => {
      for (const each of suits) each.setAttribute("aria-pressed", each === button);
      const codes = [...RANKS.map((rank) => rank + letter), "JK"];
      keys.replaceChildren(...codes.map((code) => cardButton(code, "Add", () => add(code))));
      onKeys();
    });
    return button;
  });
  holder.append(element("div", { class: "ck-suits" }, ...suits), keys);
  suits[0].click();
}
