// Runs the library under Pyodide, off the page's thread. It is copied into the runtime folder.

const plainFetch = self.fetch.bind(self);
const { archive, module } = Object.fromEntries(new URLSearchParams(location.search));

function fail(error) {
  postMessage({ failure: String(error.message ?? error) });
}

async function download(url, options) {
  const response = await plainFetch(url, options);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

// Pyodide reports no progress, and only logs a failed download, so its requests are watched here.
function watchDownloads(sizes) {
  const fetched = Object.entries(sizes).filter(([name]) => !name.endsWith(".js"));
  const total = fetched.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      postMessage({ progress: { loaded, total } });
    }
  }
  self.fetch = (url, options) => {
    let response = download(url, options);
    if (String(url).endsWith(".wasm")) response = response.then(asWasm);
    response.then((arrived) => count(arrived.clone())).catch(fail);
    return response;
  };
}

// A browser compiles it only under this type, which older servers don't know.
function asWasm({ body }) {
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  const manifest = await (await download("manifest.json", { cache: "no-cache" })).json();
  watchDownloads(manifest.sizes);
  const [pyodide, own, ...wheels] = await Promise.all([
    import("./pyodide.js").then(({ loadPyodide }) => loadPyodide()),
    archive && download(archive, { cache: "no-cache" }).then((zip) => zip.arrayBuffer()),
    // A wheel keeps its name from one build to the next.
    ...manifest.wheels.map(async (name) =>
      (await fetch(name, { cache: "no-cache" })).arrayBuffer(),
    ),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const wheel of wheels) pyodide.unpackArchive(wheel, "wheel", { extractDir });
  if (own) pyodide.unpackArchive(own, "zip", { extractDir });
  self.pyodide = pyodide; // for the browser's console, and the tests
  return pyodide.pyimport(module ?? "shanghai_rules").json_rpc.copy();
}

const started = start();
started.catch(fail); // even if no call has arrived yet
self.onmessage = ({ data }) => {
  started.then((answer) => postMessage({ reply: answer(data) })).catch(fail);
};
