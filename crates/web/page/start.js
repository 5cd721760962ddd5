// Downloads the player and the game, and starts one on the other.

const RENDERERS = ["Auto", "Software", "GPU", "OpenGL"];

// A server that compresses does not say how long a file really is, so the page has the total.
async function download(name, onBytes = () => {}) {
  try {
    const response = await fetch(`./${encodeURIComponent(name)}?${state.edition}`);
    if (!response.ok) throw new Error(`the server says ${response.status} ${response.statusText}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onBytes(next.value.length);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw new Error(`Cannot load ${name}: ${error.message}`);
  }
}

async function readFlags() {
  const { renderer, frames, input } = Object.fromEntries(new URLSearchParams(location.search));
  const known = RENDERERS.find((name) => name.toLowerCase() === renderer?.toLowerCase());
  if (renderer && !known) throw new Error(`renderer must be one of ${RENDERERS.join(", ")}, not "${renderer}"`);
  if (frames && !/^\d{1,9}$/.test(frames)) throw new Error(`frames must be a whole number, not "${frames}"`);
  const recording = input ? await download(input) : undefined;
  return { renderer: known, frames: frames ? Number(frames) : undefined, input, recording };
}

async function loadPlayer(onBytes) {
  const bytes = await download("player.wasm", onBytes);
  await wasm_bindgen({ module_or_path: bytes }).catch((error) => {
    throw new Error(`Cannot start player.wasm. It is damaged, or this browser is too old.\n${error}`);
  });
}

async function start() {
  if (location.protocol === "file:") {
    throw new Error(
      "A browser will not load a game from a file.\n" +
        "Put this folder on a web server, or try it with `playfield export --target web --serve`.",
    );
  }
  const bar = Object.assign(element("bar"), { max: Number(state.bytes) });
  const advance = (bytes) => (bar.value += bytes);
  const [pack, flags] = await Promise.all([download("game.pack", advance), readFlags(), loadPlayer(advance)]);
  wasm_bindgen.play(pack, crypto.getRandomValues(new BigUint64Array(1))[0], flags);
}

// The player cannot go on from a trap, such as running out of memory or stack.
addEventListener("error", ({ error }) => {
  const isTrap = [WebAssembly.RuntimeError, WebAssembly.Exception, RangeError].some((kind) => error instanceof kind);
  if (isTrap) page.fail(`The game has stopped: ${error.message ?? error}`);
});

start().catch((error) => page.fail(error.message));
