// The boxes that hold the cards. They are kept rather than made anew, so typing keeps its caret.

import { cardButton, element } from "./cards.js";

/** `onPick(at)` hears which box the keypad should type into, and `onText(at, text)` each change. */
export function boxesIn(holder, { onPick, onText }) {
  const boxes = [];

  function newBox(at) {
    const radio = element("input", { type: "radio", name: "ck-active" });
    const name = element("span", {});
    const input = newInput(at, (text) => onText(at, text));
    const held = element("div", { class: "ck-row", role: "group", tabindex: -1 });
    const box = element("div", { class: "ck-box" }, element("label", {}, radio, name), input, held);
    // Not on focus, since the way to the keypad by Tab leads through the other boxes.
    box.addEventListener("click", () => onPick(at));
    holder.append(box);
    return { box, radio, name, input, held };
  }

  function drawHeld(at, codes, blamed) {
    const { held } = boxes[at];
    const buttons = codes.map((code, place) => {
      const button = cardButton(code, "Remove", () => {
        held.focus({ preventScroll: true }); // this button is about to go
        onText(at, codes.filter((_, other) => other !== place).join(" "));
      });
      if (blamed.includes(code)) {
        button.classList.add("ck-fault");
        button.setAttribute("aria-description", "breaks the rule");
      }
      return button;
    });
    held.replaceChildren(...buttons);
  }

  return {
    draw(names, texts, { groups, errors, verdict }) {
      while (boxes.length > names.length) boxes.pop().box.remove();
      while (boxes.length < names.length) boxes.push(newBox(boxes.length));
      const fault = verdict?.onCourse ? null : verdict?.fault;
      boxes.forEach(({ radio, name, input, held }, at) => {
        name.textContent = names[at];
        radio.setAttribute("aria-label", `Keypad adds to ${names[at]}`);
        held.setAttribute("aria-label", names[at]);
        input.setAttribute("aria-label", names[at]);
        input.setAttribute(
          "aria-invalid",
          errors.some(({ box }) => box === at),
        );
        if (input.value !== texts[at]) input.value = texts[at];
        drawHeld(at, groups[at], fault && (fault.box ?? at) === at ? fault.cards : []);
      });
    },
    choose: (at) => (boxes[at].radio.checked = true),
    reveal: (at) => boxes[at].box.scrollIntoView({ block: "nearest" }),
  };
}

function newInput(at, onText) {
  const input = element("input", {
    id: `ck-group-${at}`,
    type: "text",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: at ? "" : "such as 7H 8H JK 10H",
  });
  input.addEventListener("input", () => onText(input.value));
  // Some browsers join pasted lines with nothing between them.
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData.getData("text").replace(/[\r\n]+/g, " ");
    input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
    onText(input.value);
  });
  return input;
}
