// The page's side of the worker: it shows the loading, and keeps one question in flight.

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export function startEngine({ status, bar, onAnswer, onStop }) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let pages = null;
  let waiting = null;
  let sent = null;
  let stopped = false;

  function send() {
    if (!pages || sent || !waiting) return;
    [sent, waiting] = [waiting, null];
    worker.postMessage(sent);
  }

  function stop(message) {
    if (stopped) return;
    stopped = true;
    worker.terminate();
    status.textContent = message;
    bar.hidden = true;
    onStop();
  }

  const handlers = {
    progress({ loaded, total }) {
      bar.value = loaded / total;
      const text = loaded < total ? `Loading the rules (${megabytes(total)} MB)…` : "Starting…";
      if (status.textContent !== text) status.textContent = text; // or it is read aloud again
    },
    ready(message) {
      pages = message.pages;
      status.parentElement.hidden = true;
      send();
    },
    answer({ reply }) {
      const question = sent;
      sent = null;
      if (waiting) send(); // this answer is already out of date
      else onAnswer(question, reply, pages);
    },
    failed: ({ message }) => stop(`The checker couldn't start: ${message}. Reload to try again.`),
    "left-out": () =>
      stop(
        "The checker was left out of this copy of the site. " +
          "To include it, install Node and run “make docs” again.",
      ),
  };
  worker.onmessage = ({ data }) => stopped || handlers[data.type](data);
  worker.onerror = ({ message = "its script is missing" }) => handlers.failed({ message });
  status.textContent = "Loading the rules…";
  bar.hidden = false;

  return (question) => {
    waiting = question;
    send();
  };
}
