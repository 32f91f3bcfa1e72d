"use strict";

/**
 * @typedef {object} Frame
 * @property {string} generation
 * @property {string} population
 * @property {string} x Where the window's top-left cell is on the board.
 * @property {string} y
 * @property {number[]} cells Triples in reading order: dead cells to skip, length, state.
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string[]} comments
 * @property {string} rule
 * @property {string} topology
 * @property {number} width The window's size in cells.
 * @property {number} height
 * @property {boolean} finite Whether the window is the whole board.
 * @property {boolean} framed Whether the window is a board or a chosen view, to be shown whole.
 * @property {{light: string[], dark: string[]}} colours One #rrggbb for each state.
 * @property {Frame[]} frames
 *
 * @typedef {object} Recording
 * @property {number} delay Milliseconds a frame.
 * @property {number} trail How many earlier frames show through.
 * @property {"auto" | "light" | "dark"} scheme
 * @property {Run[]} runs
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box In the window's cells.
 */

const ZOOM_STEP = 1.5;
const TRAIL_STRENGTH = 0.4;
const GRID_COLOUR = "#8088982e";
const EDGE_COLOUR = "#808898";
const MOST_DIGITS = 18;
const ROOM_TO_GROW = 1.25;
// In CSS pixels.
const PAN_STEP = 48;
const FIT_MARGIN = 16;
const LARGEST_CELL = 256;
const LARGEST_FITTED_CELL = 64;
const SMALLEST_CELL_WITH_GRID = 8;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @type {Recording} */
const recording = JSON.parse(element("recording", HTMLScriptElement).text);
const canvas = element("board", HTMLCanvasElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const slider = element("slider", HTMLInputElement);
const menu = element("menu", HTMLSelectElement);
const help = element("help", HTMLDetailsElement);
const playButton = element("play", HTMLButtonElement);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let run = recording.runs[0];
let frameIndex = 0;
let playTimer = 0;
let drawRequest = 0;
/**
 * A control that has the focus only because it was clicked or chosen from.
 * @type {Element | null}
 */
let usedControl = null;
/** The point of the window at the canvas's centre, in cells, and a cell's size in CSS pixels. */
const view = { x: 0, y: 0, scale: 1, fitted: true };

// Drawing

function scheme() {
  if (recording.scheme !== "auto") return recording.scheme;
  return prefersDark.matches ? "dark" : "light";
}

/** @type {(from: string, to: string, share: number) => string} */
function mix(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `rgb(${channels.join()})`;
}

/** Maps cells' edges to whole device pixels, so that cells are sharp and have no seams. */
function project() {
  const size = view.scale * devicePixelRatio;
  const left = canvas.width / 2 - view.x * size;
  const top = canvas.height / 2 - view.y * size;
  /** @type {(line: number, end: number) => number} */
  const within = (line, end) => (run.framed ? clamp(line, 0, end) : line);
  return {
    x: (/** @type {number} */ column) => Math.round(left + column * size),
    y: (/** @type {number} */ row) => Math.round(top + row * size),
    // The cells that are on the screen.
    firstColumn: within(Math.floor(-left / size), run.width),
    endColumn: within(Math.ceil((canvas.width - left) / size), run.width),
    firstRow: within(Math.floor(-top / size), run.height),
    endRow: within(Math.ceil((canvas.height - top) / size), run.height),
  };
}

/** @typedef {ReturnType<typeof project>} Projection */

/**
 * Fills a box of cells, with at least one pixel however small they are.
 * @type {(to: Projection, column: number, row: number, endColumn: number, endRow: number) => void}
 */
function fillCells(to, column, row, endColumn, endRow) {
  const x = to.x(column);
  const y = to.y(row);
  context.fillRect(x, y, Math.max(1, to.x(endColumn) - x), Math.max(1, to.y(endRow) - y));
}

/**
 * @param {Frame} frame
 * @param {(row: number, column: number, endColumn: number, state: number) => void} visit
 */
function forEachRunOfCells({ cells }, visit) {
  for (let i = 0, position = 0; i < cells.length; i += 3) {
    const start = position + cells[i];
    position = start + cells[i + 1];
    const column = start % run.width;
    visit(Math.floor(start / run.width), column, column + cells[i + 1], cells[i + 2]);
  }
}

/**
 * Draws a frame's cells where they lie in the current frame's window.
 * @type {(to: Projection, frame: Frame, colours: string[]) => void}
 */
function drawFrame(to, frame, colours) {
  const current = run.frames[frameIndex];
  const shiftX = Number(BigInt(frame.x) - BigInt(current.x));
  const shiftY = Number(BigInt(frame.y) - BigInt(current.y));
  let lastState = 0;
  forEachRunOfCells(frame, (ownRow, column, endColumn, state) => {
    const row = ownRow + shiftY;
    const first = Math.max(column + shiftX, to.firstColumn);
    const end = Math.min(endColumn + shiftX, to.endColumn);
    if (row < to.firstRow || row >= to.endRow || first >= end) return;
    if (state !== lastState) context.fillStyle = colours[(lastState = state)];
    fillCells(to, first, row, end, row + 1);
  });
}

/** @type {(to: Projection, colours: string[]) => void} */
function drawTrail(to, colours) {
  for (let age = Math.min(recording.trail, frameIndex); age > 0; age--) {
    const share = TRAIL_STRENGTH * (1 - (age - 1) / recording.trail);
    const faded = colours.map((colour) => mix(colours[0], colour, share));
    drawFrame(to, run.frames[frameIndex - age], faded);
  }
}

/** @type {(to: Projection, background: string) => void} */
function drawBackground(to, background) {
  if (run.finite) {
    const edge = Math.ceil(devicePixelRatio);
    const [x, y] = [to.x(to.firstColumn), to.y(to.firstRow)];
    const [width, height] = [to.x(to.endColumn) - x, to.y(to.endRow) - y];
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = EDGE_COLOUR;
    context.fillRect(x - edge, y - edge, width + 2 * edge, height + 2 * edge);
    context.fillStyle = background;
    context.fillRect(x, y, width, height);
  } else {
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
}

/** @param {Projection} to */
function drawGrid(to) {
  context.fillStyle = GRID_COLOUR;
  for (let column = to.firstColumn; column <= to.endColumn; column++) {
    fillCells(to, column, to.firstRow, column, to.endRow);
  }
  for (let row = to.firstRow; row <= to.endRow; row++) {
    fillCells(to, to.firstColumn, row, to.endColumn, row);
  }
}

function draw() {
  drawRequest = 0;
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const to = project();
  const colours = run.colours[scheme()];
  drawBackground(to, colours[0]);
  drawTrail(to, colours);
  drawFrame(to, run.frames[frameIndex], colours);
  if (view.scale >= SMALLEST_CELL_WITH_GRID) drawGrid(to);
}

function redraw() {
  if (!drawRequest) drawRequest = requestAnimationFrame(draw);
}

function applyScheme() {
  document.documentElement.dataset.scheme = scheme();
  redraw();
}

// Zooming and panning

/** @type {(value: number, low: number, high: number) => number} */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** @returns {Box} */
function wholeWindow() {
  return { left: 0, top: 0, right: run.width, bottom: run.height };
}

/** @returns {Box | undefined} Nothing, if there is only an empty plane. */
function boxToFit() {
  if (run.framed) return wholeWindow();
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  forEachRunOfCells(run.frames[frameIndex], (row, column, endColumn) => {
    box.left = Math.min(box.left, column);
    box.top = Math.min(box.top, row);
    box.right = Math.max(box.right, endColumn);
    box.bottom = row + 1;
  });
  return box.bottom > 0 ? box : undefined;
}

/** @type {(box: Box, spare: number) => number} */
function fittedScale(box, spare) {
  const room = (/** @type {number} */ pixels) => Math.max(1, pixels - 2 * FIT_MARGIN) / spare;
  const scale = Math.min(
    room(canvas.clientWidth) / (box.right - box.left),
    room(canvas.clientHeight) / (box.bottom - box.top),
    LARGEST_FITTED_CELL,
  );
  // Cells of a few pixels look uneven unless all have the same number.
  const pixels = scale * devicePixelRatio;
  return pixels < 2 ? scale : Math.floor(pixels) / devicePixelRatio;
}

/** @type {(box: Box, spare: number) => void} */
function fitTo(box, spare) {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  Object.assign(view, { x, y, scale: fittedScale(box, spare), fitted: true });
  redraw();
}

function fit() {
  fitTo(boxToFit() || wholeWindow(), 1);
}

/** The view moves only when it must, so that oscillators stand still and ships are seen to fly. */
function keepFitted() {
  const box = boxToFit();
  if (!box) return;
  const across = Math.max(view.x - box.left, box.right - view.x) * view.scale;
  const down = Math.max(view.y - box.top, box.bottom - view.y) * view.scale;
  if (2 * across > canvas.clientWidth || 2 * down > canvas.clientHeight) fitTo(box, ROOM_TO_GROW);
  else if (2 * view.scale < fittedScale(box, 1)) fitTo(box, 1);
}

/** @returns {Point} In CSS pixels from the canvas's centre, which it is if no live cell shows. */
function nearestLiveCell() {
  let nearest = { x: 0, y: 0 };
  let least = Infinity;
  forEachRunOfCells(run.frames[frameIndex], (row, column, endColumn) => {
    const x = (clamp(view.x, column, endColumn) - view.x) * view.scale;
    const y = (clamp(view.y, row, row + 1) - view.y) * view.scale;
    const shows = 2 * Math.abs(x) < canvas.clientWidth && 2 * Math.abs(y) < canvas.clientHeight;
    if (shows && x * x + y * y < least) [nearest, least] = [{ x, y }, x * x + y * y];
  });
  return nearest;
}

/**
 * Moves the view by CSS pixels, but never so far that the window is lost.
 * @type {(right: number, down: number) => void}
 */
function pan(right, down) {
  view.x = clamp(view.x + right / view.scale, 0, run.width);
  view.y = clamp(view.y + down / view.scale, 0, run.height);
  view.fitted = false;
  redraw();
}

/**
 * @param {number} factor
 * @param {Point} anchor The point that stays still, in CSS pixels from the canvas's centre.
 */
function zoom(factor, anchor = nearestLiveCell()) {
  const before = view.scale;
  view.scale = clamp(before * factor, fittedScale(wholeWindow(), 1) / 4, LARGEST_CELL);
  const growth = view.scale / before - 1;
  pan(anchor.x * growth, anchor.y * growth);
}

/** @param {MouseEvent} event */
function fromCentre(event) {
  const box = canvas.getBoundingClientRect();
  return { x: event.clientX - box.x - box.width / 2, y: event.clientY - box.y - box.height / 2 };
}

function listenToPointers() {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  const grip = () => {
    const [a, b = a] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, fromCentre(event));
  };
  canvas.onpointermove = (event) => {
    if (!pressed.has(event.pointerId)) return;
    const before = grip();
    pressed.set(event.pointerId, fromCentre(event));
    const after = grip();
    pan(before.x - after.x, before.y - after.y);
    if (before.spread > 0 && after.spread > 0) zoom(after.spread / before.spread, after);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onwheel = (event) => {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 120 : 3);
    // A touchpad's pinch arrives as small turns of the wheel with Ctrl held.
    zoom(ZOOM_STEP ** -clamp(event.ctrlKey ? 3 * notches : notches, -2, 2), fromCentre(event));
  };
}

// Playing

/** @param {string} digits */
function readable(digits) {
  if (digits.length <= MOST_DIGITS) return BigInt(digits).toLocaleString("en");
  return `${digits.slice(0, 3)}\u2026${digits.slice(-3)} (${digits.length} digits)`;
}

/**
 * The tooltip has all of what may be cut short on the screen.
 * @type {(id: string, text: string, tooltip?: string) => void}
 */
function setText(id, text, tooltip = text) {
  Object.assign(element(id, HTMLElement), { textContent: text, title: tooltip });
}

/** @param {number} index */
function showFrame(index) {
  frameIndex = clamp(index, 0, run.frames.length - 1);
  const { generation, population } = run.frames[frameIndex];
  setText("generation", readable(generation), generation);
  setText("population", readable(population), population);
  slider.valueAsNumber = frameIndex;
  slider.setAttribute("aria-valuetext", `Generation ${readable(generation)}`);
  if (view.fitted) keepFitted();
  redraw();
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  const playing = wanted && run.frames.length > 1;
  clearInterval(playTimer);
  const loop = () => showFrame((frameIndex + 1) % run.frames.length);
  playTimer = playing ? setInterval(loop, recording.delay) : 0;
  playButton.classList.toggle("playing", playing);
  playButton.title = playing ? "Pause" : "Play";
  playButton.setAttribute("aria-label", playButton.title);
}

/** @param {number} index */
function pauseAt(index) {
  setPlaying(false);
  showFrame(index);
}

/** @param {number} index */
function showRun(index) {
  run = recording.runs[index];
  document.title = run.name || "life";
  setText("name", document.title);
  const board = run.finite ? `${run.topology}, ${run.width}\u00d7${run.height}` : run.topology;
  setText("facts", `${run.rule} \u00b7 ${board}`);
  const comments = element("comments", HTMLElement);
  comments.textContent = run.comments.join("\n");
  comments.hidden = run.comments.length === 0;
  slider.max = String(run.frames.length - 1);
  for (const control of [slider, ...document.querySelectorAll(".playback button")]) {
    control.toggleAttribute("disabled", run.frames.length === 1);
  }
  showFrame(0);
  fit();
}

// Controls

/** What each button does, by its id. */
const actions = {
  play: () => setPlaying(!playTimer),
  previous: () => pauseAt(frameIndex - 1),
  next: () => pauseAt(frameIndex + 1),
  "zoom-in": () => zoom(ZOOM_STEP),
  "zoom-out": () => zoom(1 / ZOOM_STEP),
  fit,
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": actions.play,
  p: actions.play,
  arrowleft: actions.previous,
  arrowright: actions.next,
  home: () => pauseAt(0),
  end: () => pauseAt(Infinity),
  "+": actions["zoom-in"],
  "=": actions["zoom-in"],
  "-": actions["zoom-out"],
  f: fit,
  0: fit,
  "shift+arrowleft": () => pan(-PAN_STEP, 0),
  "shift+arrowright": () => pan(PAN_STEP, 0),
  "shift+arrowup": () => pan(0, -PAN_STEP),
  "shift+arrowdown": () => pan(0, PAN_STEP),
  "?": () => help.toggleAttribute("open"),
  escape: () => help.removeAttribute("open"),
};

/**
 * Whether the key is meant for a control that was reached with the keyboard.
 * @param {KeyboardEvent} event
 */
function worksControl(event) {
  const focused = document.activeElement;
  if (!focused || focused === usedControl) return false;
  return focused === menu || (event.key === " " && focused.matches("button, summary"));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") usedControl = null;
  if (event.ctrlKey || event.metaKey || event.altKey || worksControl(event)) return;
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && keys[`shift+${key}`]) || keys[key];
  if (!action) return;
  event.preventDefault();
  action();
}

function main() {
  for (const [id, action] of Object.entries(actions)) element(id, HTMLElement).onclick = action;
  document.onkeydown = onKey;
  // Some browsers press a button as Space comes up, whatever became of its going down.
  document.onkeyup = (event) => event.key !== " " || worksControl(event);
  document.onpointerdown = ({ target }) => {
    usedControl = target instanceof Element ? target.closest("button, summary, select") : null;
  };
  slider.oninput = () => pauseAt(slider.valueAsNumber);
  listenToPointers();

  for (const { name } of recording.runs) menu.add(new Option(name));
  menu.hidden = recording.runs.length === 1;
  menu.onchange = () => {
    usedControl = menu;
    showRun(menu.selectedIndex);
    setPlaying(playTimer !== 0);
  };

  // A browser may bring back the menu's old choice, with no event.
  window.onpageshow = () => (menu.selectedIndex = recording.runs.indexOf(run));

  prefersDark.onchange = applyScheme;
  new ResizeObserver(() => (view.fitted ? fit() : redraw())).observe(canvas);
  applyScheme();
  showRun(0);
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

main();
