// The Python library for any page of the site. Nothing is downloaded until the first call.

/** The library's own "no" to a call, with the `code` and `data` of its JSON-RPC error. */
export class Refusal extends Error {
  constructor({ code, message, data }) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/**
 * Gives `call(method, params)`, which promises the method's result. `runtime` is the URL of the
 * runtime folder, and `onProgress` hears `{ loaded, total }` in bytes while that downloads.
 * If Python can't run, every waiting call fails with a plain `Error`, and the next starts afresh.
 *
 * A page with Python of its own gives `own`: the URL of a zip `archive`, and the `module` in it
 * whose `json_rpc` answers in place of the library's.
 */
export function connect(runtime, onProgress, own = {}) {
  let worker = null;
  const waiting = []; // the worker answers in order

  function stop(reason) {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
    for (const { reject } of waiting.splice(0)) reject(new Error(reason));
  }

  function settle({ result, error }) {
    const { resolve, reject } = waiting.shift();
    if (error) reject(new Refusal(error));
    else resolve(result);
  }

  function start() {
    const script = new URL("worker.js", runtime);
    script.search = new URLSearchParams(own);
    worker = new Worker(script, { type: "module" });
    worker.onerror = ({ message }) => stop(message ?? "its script is missing");
    worker.onmessage = ({ data: { progress, reply, failure } }) => {
      if (progress) onProgress(progress);
      else if (reply) settle(JSON.parse(reply));
      else stop(failure);
    };
  }

  return (method, params) =>
    new Promise((resolve, reject) => {
      if (!worker) start();
      waiting.push({ resolve, reject });
      worker.postMessage(JSON.stringify({ jsonrpc: "2.0", id: 0, method, params }));
    });
}
