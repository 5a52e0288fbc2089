// The table's own words, in every text of the form that has a blank such as {a run}.

const SPOKEN = ["aria-label", "placeholder"];
const templates = new WeakMap(); // of text nodes and attributes, from before they were first filled

export function fillWords(form, words) {
  const walker = document.createTreeWalker(form, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".or-notes")) continue; // notes quote what the player typed
    const texts = node instanceof Text ? [node] : SPOKEN.map((name) => node.getAttributeNode(name));
    for (const text of texts.filter(Boolean)) {
      if (!templates.has(text)) templates.set(text, text.nodeValue);
      const filled = worded(templates.get(text), words);
      if (text.nodeValue !== filled) text.nodeValue = filled;
    }
  }
}

export const worded = (text, words) =>
  text.replace(/\{([\w ]+)\}/g, (all, name) => words[name] ?? all);
