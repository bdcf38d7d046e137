// Starts the published site, whose WASM is in two parts: what a first visit runs, and the rest.
// It follows wasm-bindgen's glue in one script, and so can call it by name.
const parts = document.querySelector("script[data-first]").dataset;
let first;
let isWhole = false;

/** Instantiating the rest writes its functions over their stand-ins. */
function link(rest) {
  if (!isWhole) new WebAssembly.Instance(rest, { primary: first.exports });
  isWhole = true;
}

async function compile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** For a call that cannot wait, such as `window.keytrace.run` before any input. */
function linkNow() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", parts.rest, false);
    // A synchronous request gives only text. This character set keeps each byte.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${parts.rest}: status ${request.status}`);
    link(new WebAssembly.Module(Uint8Array.from(request.response, (it) => it.charCodeAt(0))));
  } catch (cause) {
    // The crash screen listens for this, whoever may catch it.
    const error = new WebAssembly.LinkError(cause.message);
    reportError(error);
    throw error;
  }
}

/** wasm-split names each missing function by its slot in a table, which it exports last. */
function standIn(slot) {
  return (...given) => {
    if (!isWhole) linkNow();
    const table = Object.values(first.exports).findLast((it) => it instanceof WebAssembly.Table);
    return table.get(Number(slot))(...given);
  };
}

function linkAtNextInput() {
  const listening = new AbortController();
  const fetchRest = () => {
    listening.abort();
    if (!isWhole) compile(parts.rest).then(link, linkAtNextInput);
  };
  for (const input of ["pointermove", "pointerdown", "keydown", "dragenter", "gamepadconnected"]) {
    addEventListener(input, fetchRest, { capture: true, signal: listening.signal });
  }
}

/** A link, a lesson or saved work may need any of the code. */
function opensOnOpeningScene() {
  if (location.hash || location.search) return false;
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("keytrace."));
  } catch {
    return true;
  }
}

try {
  const needed = opensOnOpeningScene() ? [parts.first] : [parts.first, parts.rest];
  const [module, rest] = await Promise.all(needed.map(compile));
  const placeholder = new Proxy({}, { get: (_, slot) => standIn(slot) });
  first = await WebAssembly.instantiate(module, { ...__wbg_get_imports(), placeholder });
  if (rest) link(rest);
  else linkAtNextInput();
  __wbg_finalize_init(first, module);
} catch (error) {
  const status = document.querySelector(".loading [role=status]");
  if (!status) throw error;
  status.textContent = `Keytrace could not be loaded. Reload to try again. (${error})`;
}
