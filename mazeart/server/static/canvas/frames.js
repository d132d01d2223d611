// Picking frames on the user's sheet: first a part, such as the floor, and then the frames that play it.

import { make } from "../dom.js";
import { listed, say } from "../words.js";
import { ARROWS } from "./geometry.js";
import { field, menu, pointIn } from "./parts.js";
import { PixelViewer } from "./pixels.js";
import { hasVariants, MAIN_ROLES, pick, rolesIn, SPRITES } from "./roles.js";

// In pixels, for a mouse and for a finger.
const LEAST_FRAME = matchMedia("(pointer: fine)").matches ? 20 : 32;
const CUTTING = { sheet_tile: "tile", sheet_margin: "margin", sheet_spacing: "spacing" };

const roleName = (role) => ([...MAIN_ROLES, ...SPRITES].includes(role) ? say(`role.${role}`) : role);

export class FramePicker {
  job = "sheet";
  viewer = new PixelViewer();
  status = make("p", { class: "help", role: "status" }, say("reading"));
  #role = "floor";
  #at = 0;
  #sheet;
  #marks = make("div", { "aria-hidden": "true" });
  #cursor = make("button", { type: "button", class: "canvas-frame-cursor" });
  #adds = make("input", { type: "checkbox", name: "variants" });
  #chips = MAIN_ROLES.map((role) =>
    make(
      "button",
      { type: "button", class: "small", "data-role": role, onclick: () => this.#choose(role) },
      roleName(role),
    ),
  );
  #cutting = Object.keys(CUTTING).map((name) =>
    make("input", { name, type: "number", min: name === "sheet_tile" ? 1 : 0 }),
  );

  constructor(project) {
    this.project = project;
    const sprites = new Set([...SPRITES, ...Object.keys(rolesIn(project.work.options))]);
    const choices = [...sprites].filter((role) => !MAIN_ROLES.includes(role)).map((role) => [role, roleName(role)]);
    this.sprites = menu([["", say("sprite")], ...choices], "", {
      class: "small",
      "data-role": "sprite",
      "aria-label": say("sprite"),
    });
    this.sprites.addEventListener("change", () => this.#choose(this.sprites.value || "floor"));
    for (const input of this.#cutting) {
      input.addEventListener("input", () => project.set(input.name, input.value, { merge: input.name }));
    }
    const { picture, element } = this.viewer;
    picture.append(this.#marks, this.#cursor);
    picture.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#aim(this.#under(event)));
    picture.addEventListener("click", (event) =>
      this.#pick(event.detail ? this.#under(event) : this.#at, event.shiftKey),
    );
    picture.addEventListener("keydown", (event) => this.#key(event));
    const cutting = this.#cutting.map((input) => field(say(CUTTING[input.name]), input));
    this.body = [
      make(
        "div",
        { class: "canvas-line canvas-roles", role: "group", "aria-label": say("roles") },
        this.#chips,
        this.sprites,
      ),
      make("label", { class: "canvas-check" }, this.#adds, say("variants")),
      element,
      make("div", { class: "canvas-line canvas-cutting" }, cutting),
    ];
    this.show();
  }

  load(sheet) {
    this.#sheet = sheet;
    this.viewer.load(sheet, (LEAST_FRAME * sheet.width) / sheet.tile);
    this.#at = Math.min(this.#at, sheet.columns * sheet.rows - 1);
    this.show();
    if (document.activeElement.id === "canvas-panel") this.#cursor.focus({ preventScroll: true });
  }

  show() {
    const { options } = this.project.work;
    for (const chip of this.#chips) chip.ariaPressed = chip.dataset.role === this.#role;
    this.sprites.value = MAIN_ROLES.includes(this.#role) ? "" : this.#role;
    this.sprites.classList.toggle("pressed", Boolean(this.sprites.value));
    this.#adds.disabled = !hasVariants(this.#role);
    for (const input of this.#cutting.filter((each) => each !== document.activeElement)) {
      input.value = options[input.name] ?? this.#sheet?.[CUTTING[input.name]] ?? "";
    }
    if (!this.#sheet) return;
    const count = this.#sheet.columns * this.#sheet.rows;
    const marks = Object.entries(rolesIn(options)).flatMap(([role, frames]) =>
      [...new Set(frames)].filter((frame) => frame < count).map((frame) => this.#mark(role, frame)),
    );
    this.#marks.replaceChildren(...marks);
    this.#aim(this.#at);
  }

  #mark(role, frame) {
    const colour = MAIN_ROLES.includes(role) ? role : "sprite";
    const mark = make(
      "span",
      { class: "canvas-frame", "data-role": colour },
      make("span", {}, roleName(role).slice(0, 1)),
    );
    mark.classList.toggle("current", role === this.#role);
    return this.viewer.over(mark, this.#box(frame));
  }

  #choose(role) {
    this.#role = role;
    this.#adds.checked = new Set(rolesIn(this.project.work.options)[role]).size > 1;
    this.show();
  }

  #box(frame) {
    const { tile, margin, spacing, columns } = this.#sheet;
    return [
      ...[frame % columns, Math.floor(frame / columns)].map((count) => margin + count * (tile + spacing)),
      tile,
      tile,
    ];
  }

  #frameAt(column, row) {
    const { columns, rows } = this.#sheet;
    return Math.max(0, Math.min(row, rows - 1)) * columns + Math.max(0, Math.min(column, columns - 1));
  }

  #under(event) {
    const { tile, margin, spacing } = this.#sheet;
    const pixels = pointIn(this.viewer.picture, event).map((share, axis) => share * this.viewer.size[axis]);
    return this.#frameAt(...pixels.map((along) => Math.floor((along - margin + spacing / 2) / (tile + spacing))));
  }

  #aim(frame) {
    this.#at = frame;
    this.viewer.over(this.#cursor, this.#box(frame));
    const roles = Object.entries(rolesIn(this.project.work.options)).filter(([, frames]) => frames.includes(frame));
    const text = say(roles.length ? "frameOf" : "frame", {
      frame: String(frame),
      roles: listed(roles.map(([role]) => roleName(role))),
    });
    if (this.status.textContent !== text) this.status.textContent = text;
    this.#cursor.ariaLabel = say("pickFrame", { frame: String(frame), role: roleName(this.#role) });
  }

  #pick(frame, isShifted) {
    this.#at = frame;
    this.project.edit(pick(this.#role, frame, hasVariants(this.#role) && (isShifted || this.#adds.checked)));
  }

  #key(event) {
    const { columns } = this.#sheet;
    const [across, down] = ARROWS[event.key] ?? [];
    if (event.key === "Enter") this.#pick(this.#at, event.shiftKey);
    else if (event.key in ARROWS)
      this.#aim(this.#frameAt((this.#at % columns) + across, Math.floor(this.#at / columns) + down));
    else return;
    event.preventDefault();
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
