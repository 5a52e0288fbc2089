// The rules of a question: a variant from the package, or a file that Python reads.
// Either comes with `link(code)`, the page on which to read a rule. Or there are just `errors`.

import refusals from "refusals"; // made by docs/_ext/refusals.py
import { FAMILY, MAY_I, TEN_ROUND } from "shanghai-rules";
import { Refusal, connect } from "../python/client.js";

const ROOT = new URL(document.documentElement.dataset.root, location.href);

const specLink = (page, code) => new URL(`spec/${page}.html#${code.replaceAll(".", "-")}`, ROOT);

export function builtIn(name) {
  const rules = [TEN_ROUND, MAY_I, FAMILY].find((each) => each.name === name);
  if (!rules) return { errors: [{ message: `There is no variant "${name}". Choose the rules.` }] };
  return { rules, link: (code) => variantLink(code, name) };
}

export const ofFile = (rules, file) => rules && { rules, link: (code) => tableLink(code, file) };

export function fileReader(onProgress) {
  const call = connect(new URL("_static/checker/runtime/", ROOT), onProgress);
  return async (text) => {
    try {
      return ofFile(await call("parse_rules", { toml_text: text }), text);
    } catch (error) {
      if (error instanceof Refusal) return { errors: error.data?.problems ?? [error], bad: true };
      const message = `Python couldn't start: ${error.message}. Reload to try again.`;
      return { errors: [{ message }] };
    }
  };
}

function variantLink(code, name) {
  const { page, rulebooks } = refusals[code];
  return specLink(rulebooks.includes(name) ? `variants/${name}` : page, code);
}

function tableLink(code, file) {
  if (!refusals[code].told) return specLink(refusals[code].page, code);
  return new URL(`docs/our-rules.html#${new URLSearchParams({ file, rule: code })}`, ROOT);
}
