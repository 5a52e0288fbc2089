// Runs the library under Pyodide, away from the page's thread, and answers the page's questions.

const runtime = new URL("runtime/", import.meta.url);
const plainFetch = self.fetch.bind(self);

function fail(error) {
  postMessage({ type: "failed", message: String(error.message ?? error) });
}

async function download(url, options) {
  const response = await plainFetch(url, options);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

// Pyodide reports no progress, and only logs a failed download, so its requests are watched here.
function watchDownloads(sizes) {
  const fetched = Object.entries(sizes).filter(([name]) => !name.endsWith(".mjs"));
  const total = fetched.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      postMessage({ type: "progress", loaded, total });
    }
  }
  self.fetch = (url, options) => {
    const response = download(url, options);
    response.then((arrived) => count(arrived.clone())).catch(fail);
    return response;
  };
}

async function start() {
  const found = await plainFetch(new URL("manifest.json", runtime), { cache: "no-cache" });
  const manifest = found.ok ? await found.json() : {};
  if (!manifest.wheels) return postMessage({ type: "left-out" });

  watchDownloads(manifest.sizes);
  const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
  const [pyodide, judge, ...wheels] = await Promise.all([
    loadPyodide({ indexURL: runtime.href }),
    download(new URL("judge.py", import.meta.url)).then((response) => response.text()),
    ...manifest.wheels.map(async (name) => (await fetch(new URL(name, runtime))).arrayBuffer()),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const wheel of wheels) pyodide.unpackArchive(wheel, "wheel", { extractDir });
  pyodide.runPython(judge);
  self.pyodide = pyodide; // for the browser's console, and the tests

  const answer = pyodide.globals.get("answer");
  self.onmessage = ({ data }) => {
    try {
      postMessage({ type: "answer", reply: JSON.parse(answer(JSON.stringify(data))) });
    } catch (error) {
      postMessage({ type: "answer", reply: { errors: [{ message: String(error.message) }] } });
    }
  };
  postMessage({ type: "ready", pages: manifest.pages });
}

start().catch(fail);
