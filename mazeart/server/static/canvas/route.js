// A board's route: drawing it, and moving, adding and removing its points. A point is in shares of the page or the map.

import { make, shape } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { ARROWS, distance, midway, thinned } from "./geometry.js";
import { overlay, placed, pointIn, toolButton } from "./parts.js";

// As shares of the page: a press of an arrow key, and how closely a drawn line is followed.
const NUDGE = 0.01;
const SLACK = 0.008;
// In pixels: how far a press may wander and still be a click, and the shortest stretch that has a button to part it.
const WANDER = 5;
const PARTABLE = 66;

const WHOLE = [
  [0, 0],
  [1, 1],
];

const tidy = (point) => point.map((share) => Number(Math.max(0, Math.min(1, share)).toFixed(3)));

/** Points as this tool writes them. */
function pointsIn(route) {
  const points = String(route)
    .split(" ")
    .map((each) => each.split(",").map(Number));
  return points.every((point) => point.length === 2 && point.every((share) => share >= 0 && share <= 1))
    ? points
    : undefined;
}

export class RouteTool {
  #layer = make("div", {
    class: "canvas-route",
    role: "group",
    "aria-label": say("route"),
    "aria-describedby": "canvas-hint",
  });
  #lines = [shape("polyline", { class: "casing" }), shape("polyline")];
  #handles = make("div");
  #parters = make("div");
  #fault = make("span", { class: "canvas-fault", role: "img", "aria-label": say("faultHere"), hidden: true });
  /** What is on the screen, which the project gets when a drag or a drawing ends. */
  #points = [];
  #chosen = 0;
  #isDrawing = false;
  #press;
  #asking = new AbortController();

  constructor(bench) {
    this.bench = bench;
    const lines = overlay({ "aria-hidden": true });
    lines.append(...this.#lines);
    this.#layer.append(lines, this.#fault, this.#parters, this.#handles);
    this.#layer.addEventListener("pointerdown", (event) => this.#down(event));
    this.#layer.addEventListener("pointermove", (event) => this.#move(event));
    this.#layer.addEventListener("pointerup", () => this.#up());
    this.#layer.addEventListener("pointercancel", () => this.#abandon());
    this.#layer.addEventListener("dblclick", (event) => event.preventDefault());
    this.#layer.addEventListener("keydown", (event) => this.#key(event));
    bench.sheet.append(this.#layer);
  }

  get #isOn() {
    return this.bench.mode === "route";
  }

  changed({ before }) {
    if (before.options.route !== this.bench.project.work.options.route) this.#read();
  }

  previewed() {
    this.#asking.abort();
    this.#fault.hidden = true;
    if (!this.#isDrawing && !this.#press) this.#read();
    if (this.#isOn && !this.bench.canvas.route) this.bench.mode = "";
  }

  async refused({ option }) {
    this.#asking.abort();
    this.#fault.hidden = true;
    if (option !== "route" || !this.#given().length) return;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const { place } = await this.bench.ask("fault", { signal }).catch(() => ({}));
    if (place) placed(this.#fault, place).hidden = false;
    this.bench.draw();
  }

  draw() {
    const { canvas, preview } = this.bench;
    this.#layer.hidden = !this.#isOn && this.#fault.hidden;
    this.#layer.classList.toggle("on", this.#isOn);
    placed(this.#layer, ...(canvas.route?.box ?? WHOLE));
    if (!this.#isOn) {
      const text = say(this.#given().length ? "editRoute" : "drawRoute");
      return canvas.route || !preview ? { buttons: [toolButton("route", text, "route", () => this.#enter())] } : {};
    }
    this.#layer.classList.toggle("drawing", this.#isDrawing);
    this.#drawPoints();
    const count = this.#points.length;
    const buttons = [
      this.#isDrawing &&
        !count &&
        canvas.route &&
        toolButton("from-road", say("fromRoad"), "route", () => this.#fromRoad()),
      count > 0 && toolButton("redraw", say("drawAgain"), "pencil", () => this.#restart()),
      toolButton("add-point", say("addPoint"), "plus", () => this.#add()),
      count > (this.#isDrawing ? 0 : 2) &&
        toolButton("remove-point", say("removePoint"), "minus", () => this.#remove()),
      toolButton("route-done", say(this.#isDrawing && count > 1 ? "useRoute" : "done"), "done", () => this.#finish(), {
        class: "small primary",
      }),
    ];
    return { buttons, hint: say(this.#isDrawing ? "drawingHint" : "routeHint"), keys: say("routeKeys") };
  }

  close() {
    this.#asking.abort();
    this.#layer.remove();
  }

  #given() {
    const { project, canvas, isStale } = this.bench;
    return pointsIn(project.work.options.route) ?? (isStale ? [] : (canvas.route?.points ?? []));
  }

  #read() {
    this.#points = this.#given();
    this.#isDrawing = this.#points.length === 0;
    this.#chosen = Math.max(0, Math.min(this.#chosen, this.#points.length - 1));
  }

  #enter() {
    this.#read();
    this.bench.setMode("route");
    this.#choose(0);
  }

  #drawPoints() {
    const [points, handles] = [this.#points, this.#handles];
    for (const line of this.#lines) line.setAttribute("points", points.join(" "));
    // A line that is being drawn has a point for each move of the hand.
    const shown = this.#press?.isStroke ? [] : points;
    while (handles.children.length > shown.length) handles.lastChild.remove();
    while (handles.children.length < shown.length) {
      const at = handles.children.length;
      handles.append(make("button", { type: "button", class: "canvas-point", onfocus: () => this.#mark(at) }));
    }
    for (const [at, point] of shown.entries()) {
      const [across, down] = point.map((share) => Math.round(100 * share));
      const handle = placed(handles.children[at], point);
      handle.ariaLabel = say("point", { number: at + 1, count: shown.length, across, down });
      handle.dataset.end = { [shown.length - 1]: "goal", 0: "start" }[at] ?? "";
    }
    this.#mark(this.#chosen);
    const isLong = (at) =>
      distance(points[at], points[at + 1], this.bench.tallness) * this.#layer.offsetWidth > PARTABLE;
    const partable = this.#isDrawing ? [] : [...points.keys()].slice(0, -1).filter(isLong);
    const parter = (at) =>
      make("span", { class: "canvas-parter", "data-after": at, "aria-hidden": "true" }, icon("plus"));
    this.#parters.replaceChildren(...partable.map((at) => placed(parter(at), midway(points[at], points[at + 1]))));
  }

  #mark(chosen) {
    this.#chosen = chosen;
    for (const [at, handle] of [...this.#handles.children].entries()) {
      handle.tabIndex = at === chosen ? 0 : -1;
      handle.classList.toggle("chosen", at === chosen);
    }
  }

  #choose(at) {
    this.#chosen = Math.max(0, Math.min(at, this.#points.length - 1));
    this.bench.draw();
    this.#handles.children[this.#chosen]?.focus({ preventScroll: true });
  }

  /** While a route is drawn point by point it is too short for a game, so the project gets only the whole. */
  #keep(points, at, how) {
    this.#points = points;
    if (!this.#isDrawing) this.bench.project.set("route", points.join(" "), how);
    this.#choose(at);
  }

  #endDrawing(points = this.#points) {
    if (points.length < 2) return;
    this.#isDrawing = false;
    this.#keep(points, points.length - 1);
  }

  #finish() {
    if (this.#isDrawing && this.#points.length > 1) this.#endDrawing();
    else this.bench.setMode("");
  }

  #fromRoad() {
    this.#endDrawing(this.bench.canvas.route.road);
  }

  #restart() {
    [this.#points, this.#isDrawing, this.#fault.hidden] = [[], true, true];
    this.bench.draw();
  }

  /** Half-way to the next point, or else a step on from the last. */
  #add() {
    const [points, at] = [this.#points, this.#chosen];
    const [here, next] = [points[at], points[at + 1]];
    const added = !here ? [0.15, 0.85] : next ? midway(here, next) : [here[0] + (here[0] < 0.8 ? 0.1 : -0.1), here[1]];
    this.#keep(points.toSpliced(at + 1, 0, tidy(added)), at + 1);
  }

  #remove() {
    if (this.#isDrawing || this.#points.length > 2)
      this.#keep(this.#points.toSpliced(this.#chosen, 1), this.#chosen - 1);
  }

  #down(event) {
    const handle = [...this.#handles.children].indexOf(event.target);
    const after = event.target.closest("[data-after]")?.dataset.after;
    if (event.button || this.#press || !(handle >= 0 || after || this.#isDrawing)) return;
    event.preventDefault();
    this.#layer.setPointerCapture(event.pointerId);
    const [before, point] = [this.#points, tidy(pointIn(this.#layer, event))];
    const at = handle >= 0 ? handle : after ? Number(after) + 1 : before.length;
    this.#press = { event, before, at, draws: handle < 0 && !after };
    if (handle < 0) this.#points = before.toSpliced(at, 0, point);
    this.#choose(at);
  }

  #move(event) {
    const press = this.#press;
    if (press?.event.pointerId !== event.pointerId) return;
    event.preventDefault();
    press.hasMoved ||= Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > WANDER;
    if (!press.hasMoved) return;
    const point = tidy(pointIn(this.#layer, event));
    press.isStroke = press.draws;
    this.#points = press.draws ? [...this.#points, point] : this.#points.with(press.at, point);
    this.#drawPoints();
  }

  #up() {
    const { before, at, isStroke } = this.#press ?? {};
    this.#press = undefined;
    if (!before || before === this.#points) return;
    if (!isStroke) return this.#keep(this.#points, at);
    const stroke = thinned(this.#points.slice(at), SLACK, this.bench.tallness);
    // One stroke is a whole route. After clicks, more may follow.
    if (before.length || stroke.length < 3) this.#keep([...before, ...stroke], at + stroke.length);
    else this.#endDrawing(stroke);
  }

  #abandon() {
    this.#points = this.#press?.before ?? this.#points;
    this.#press = undefined;
    this.bench.draw();
  }

  #key(event) {
    const [{ key }, at] = [event, this.#chosen];
    const others = { PageUp: at - 1, PageDown: at + 1, Home: 0, End: this.#points.length };
    if (key in ARROWS) {
      const step = NUDGE * (event.shiftKey ? 5 : 1);
      const moved = tidy(this.#points[at].map((share, axis) => share + step * ARROWS[key][axis]));
      this.#keep(this.#points.with(at, moved), at, { merge: `route point ${at}` });
    } else if (key in others) this.#choose(others[key]);
    else if (key === "Enter") this.#add();
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else if (key === "Escape" && this.#press) this.#abandon();
    else return;
    event.preventDefault();
  }
}
