// Draws the Markdown that a rulebook has: headings, tables, paragraphs, bold, code and escapes.
import { h } from "./dom.js";

// Splits at a mark, unless a backslash escapes it.
const split = (text, mark) => text.split(new RegExp(String.raw`(?<=(?<!\\)(?:\\\\)*)${mark}`));

export const markdown = (text) => text.trim().split("\n\n").map(block);

function block(text) {
  const marks = text.match(/^#+ /)?.[0];
  if (marks) return h(`h${marks.length - 1}`, {}, inline(text.slice(marks.length)));
  if (!text.startsWith("|")) return h("p", {}, inline(text));
  const [head, , ...body] = text.split("\n").map((line) => split(line, "[|]").slice(1, -1));
  const row = (tag, cells) => h("tr", {}, cells.map((cell) => h(tag, {}, inline(cell.trim()))));
  return h("div", { className: "scrolls" }, h("table", {}, row("th", head), body.map((cells) => row("td", cells))));
}

function inline(text) {
  const plain = (part) => part.replace(/\\([!-/:-@[-`{-~])/g, "$1");
  const bold = (part) => split(part, "[*]{2}").map((bit, i) => (i % 2 ? h("strong", {}, plain(bit)) : plain(bit)));
  return split(text, "`").flatMap((part, i) => (i % 2 ? h("code", {}, part) : bold(part)));
}
