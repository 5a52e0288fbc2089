// Answers that are kept on this device, as addresses. A browser may refuse to keep anything.

import { BrokenAddress, readAddress, writeAddress } from "./address.js";

/** `store` is "localStorage" or "sessionStorage". */
export function keep(store, name, answers) {
  try {
    self[store].setItem(`our-rules.${name}`, writeAddress(answers));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function kept(store, name) {
  try {
    return readAddress(self[store].getItem(`our-rules.${name}`) ?? "");
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof BrokenAddress)) throw error;
    return null;
  }
}
