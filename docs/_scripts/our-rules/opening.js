// The controls for opening a rules file that was saved before, from the device or by pasting it.

import { element } from "../checker/cards.js";

const MOST_BYTES = 100_001; // Python refuses a file of this size, so no more need be read

/** `open(file)` takes text or a list of bytes, and promises what is wrong with the file. */
export function listenForFiles(part, open) {
  async function tryFile(file) {
    part("faults").replaceChildren(element("p", {}, "Reading the file…"));
    const faults = await open(file);
    part("faults").replaceChildren(...faults.map((text) => element("p", {}, text)));
    part("open").open = faults.length > 0;
  }
  part("chosen").addEventListener("change", async ({ target }) => {
    const bytes = await target.files[0]?.slice(0, MOST_BYTES).arrayBuffer();
    target.value = ""; // so that choosing the same file again is heard
    if (bytes) tryFile([...new Uint8Array(bytes)]);
  });
  part("read").addEventListener("click", () => tryFile(part("pasted").value));
}
