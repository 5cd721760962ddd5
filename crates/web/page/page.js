// What the player asks of its page: the other side of `crates/player/src/browser/page.rs`.
// `<body data-state>` is `loading`, `playing`, `ended` or `failed`.

const element = (id) => document.getElementById(id);
const state = document.body.dataset;

const page = {
  canvas: null,
  isLost: false,
  pasted: undefined,

  print: (line) => console.log(line),

  // Warnings are for whoever made the game, and stay in the console.
  showProblem(text, isError) {
    if (!isError) return console.warn(text);
    console.error(text);
    element("problems").querySelector("pre").append(`${text}\n`);
    element("problems").hidden = false;
  },

  playing(renderer) {
    Object.assign(state, { state: "playing", renderer });
    element("cover").hidden = true;
  },

  ended(steps, hash) {
    Object.assign(state, { steps, hash });
    this.stop("ended");
    element("again").focus();
  },

  // Only the first failure is shown, since the rest follow from it.
  fail(text) {
    console.error(text);
    if (state.state === "failed") return;
    Object.assign(element("failure"), { textContent: text, hidden: false });
    element("again").textContent = "Try again";
    this.stop("failed");
  },

  stop(why) {
    state.state = why;
    element("cover").hidden = element("again").hidden = false;
    element("bar").hidden = element("muted").hidden = true;
  },

  newCanvas() {
    const canvas = document.createElement("canvas");
    this.canvas?.remove();
    Object.assign(this, { canvas, isLost: false });
    canvas.addEventListener("webglcontextlost", () => (this.isLost ||= this.canvas === canvas));
    for (const kind of ["wheel", "contextmenu", "touchend"]) {
      canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    canvas.addEventListener("pointerdown", () => canvas.focus());
    // The browser keeps its shortcuts. Other keys would scroll the page round the game, or leave it.
    canvas.addEventListener("keydown", (event) => {
      const isShortcut = ((event.ctrlKey || event.metaKey) && event.key !== "a") || /^F(5|11|12)$/.test(event.key);
      if (!isShortcut) event.preventDefault();
    });
    document.body.prepend(canvas);
    return canvas;
  },

  isCanvasLost: () => page.isLost,
  timeZone: () => -60 * new Date().getTimezoneOffset(),
  copy: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),

  takePaste() {
    const text = this.pasted;
    this.pasted = undefined;
    return text;
  },
};

addEventListener("paste", (event) => (page.pasted = event.clipboardData.getData("text/plain")));
addEventListener("focus", () => state.state === "playing" && page.canvas.focus());
element("again").onclick = () => location.reload();
element("problems").querySelector("button").onclick = () => {
  element("problems").hidden = true;
  page.canvas?.focus();
};

page.gamepads = {
  all() {
    try {
      return navigator.getGamepads();
    } catch {
      // A frame may be denied them.
      return [];
    }
  },
  connected: () => [...page.gamepads.all()].filter((pad) => pad?.connected).map((pad) => pad.index),
  buttons: (index) => page.gamepads.all()[index]?.buttons.map((button) => button.value) ?? [],
  axes: (index) => page.gamepads.all()[index]?.axes ?? [],
  rumble(index, strongMagnitude, weakMagnitude, seconds) {
    const effect = { strongMagnitude, weakMagnitude, duration: seconds * 1000 };
    this.all()[index]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  },
};

// Where a browser blocks storage, even naming it throws. There is then nothing to load, and saving fails.
const unlessBlocked = (use, otherwise) => {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
};

page.storage = {
  keys: () => unlessBlocked(Object.keys, []),
  get: (key) => unlessBlocked((storage) => storage.getItem(key)),
  remove: (key) => unlessBlocked((storage) => storage.removeItem(key)),
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch (error) {
      const isFull = error.name === "QuotaExceededError";
      return isFull ? "the browser's storage for this site is full" : "the browser blocks storage for this page";
    }
  },
};
