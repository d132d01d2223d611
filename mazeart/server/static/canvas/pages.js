// A book's pages: thumbnails, and shuffling or changing one puzzle alone, through its row in the table of pages.

import { make } from "../dom.js";
import { report } from "../editor/problems.js";
import { newSeed } from "../project/project.js";
import { single } from "../project/rules.js";
import { isFilled, isInUse, tableFile } from "../project/tables.js";
import { optionWords, say } from "../words.js";
import { field, menu, toolButton } from "./parts.js";
import { Thumbnails } from "./thumbnails.js";

const TYPED = ["title", "instruction"];
const NUMBER = "no";
const counting = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => String(first + step));
const RANGES = { difficulty: counting(1, 5), age: counting(3, 12) };

export class PagesTool {
  #strip;
  #opened;
  #isBusy = false;

  constructor(bench) {
    this.bench = bench;
    this.#strip = new Thumbnails(bench, () => this.#puzzles.length && this.#open(this.#puzzles[0]));
    bench.tools.append(this.#strip.element);
  }

  /** Their places in the book, from 0. */
  get #puzzles() {
    const { canvas, preview } = this.bench;
    return canvas.pages?.[preview.page - 1]?.puzzles ?? [];
  }

  previewed() {
    const pages = this.bench.canvas.pages ?? [];
    const rows = rowsOf(this.bench.project.work);
    const isOwn = (puzzle) => isFilled({ ...rows[puzzle], [NUMBER]: "" });
    const own = [...pages.keys()].filter((at) => pages[at].role === "puzzles" && pages[at].puzzles.some(isOwn));
    const names = pages.map(({ role, puzzles }, at) => {
      const numbers = [...new Set([puzzles[0] + 1, puzzles.at(-1) + 1])].join("–");
      return say(puzzles.length ? `page.${role}` : "page.plain", { page: at + 1, numbers });
    });
    this.#strip.show(names, new Set(own.map((at) => at + 1)));
    if (this.bench.panel.subject && !this.#puzzles.includes(this.#opened)) this.bench.panel.close();
  }

  draw() {
    if (!this.bench.canvas.pages) return {};
    const count = this.#puzzles.length;
    const state = { "aria-disabled": String(!count), "aria-busy": String(this.#isBusy) };
    const change = () => this.#puzzles.length && this.#open(this.#puzzles[0]);
    return {
      buttons: [
        toolButton(
          "shuffle-page",
          say("shufflePage"),
          "shuffle",
          () => this.#shuffle(this.#puzzles).catch(report),
          state,
        ),
        toolButton("change-page", say("changePage"), "pencil", change, state),
      ],
    };
  }

  close() {
    this.#strip.close();
  }

  async #shuffle(puzzles) {
    if (this.#isBusy || !puzzles.length) return;
    this.#isBusy = true;
    this.bench.draw();
    try {
      await this.#change(Object.fromEntries(puzzles.map((puzzle) => [puzzle, { seed: newSeed() }])));
    } finally {
      this.#isBusy = false;
      this.bench.draw();
    }
  }

  /** `asked` has the new cells of each puzzle. The service adds whatever keeps the other pages as they are. */
  async #change(asked) {
    const { project } = this.bench;
    const { rows } = await this.bench.ask("page", { asked });
    project.edit((draft) => {
      if (!isInUse(draft, "pages")) {
        draft.tables.pages = { columns: [...project.form.tables.pages.columns], rows: [] };
        // The table has a row for each puzzle, and so gives their number.
        draft.set("count", "");
        draft.set("pages", tableFile("pages"));
      }
      const [table, filled] = [draft.tables.pages, rowsOf(draft)];
      table.rows = table.rows.slice(0, table.rows.findLastIndex(isFilled) + 1);
      for (const [at, { [NUMBER]: number, ...cells }] of rows.entries()) {
        const row = Object.assign(filled[at] ?? table.rows[table.rows.push({}) - 1], cells);
        if (table.columns.includes(NUMBER) ? !row[NUMBER] : !isFilled(row)) row[NUMBER] = number;
      }
    });
  }

  #open(puzzle) {
    const { project, panel, tools } = this.bench;
    const { options } = project.work;
    const row = rowsOf(project.work)[puzzle] ?? {};
    const chosen = [
      options.age ? "age" : "difficulty",
      "story",
      "shape",
      "grid",
      ...(options.per_page ? [] : ["theme"]),
    ];
    const controls = [...TYPED, ...chosen].map((name) => control(project, name, row[name] ?? ""));
    const changes = () =>
      controls.filter(({ name, value }) => value !== (row[name] ?? "")).map(({ name, value }) => [name, value]);
    const change = (cells) => cells.length && this.#change({ [puzzle]: Object.fromEntries(cells) });
    const after = (action) => async () => (await panel.attempt(action)) && this.#open(puzzle);
    const own = Object.keys(row).filter((column) => row[column] && column !== NUMBER && column !== "chapter");
    const others = this.#puzzles.map((each) => [String(each), say("puzzle", { number: each + 1 })]);
    const which = menu(others, String(puzzle), { class: "small", "aria-label": say("whichPuzzle") });
    which.addEventListener(
      "change",
      async () => (await panel.attempt(() => change(changes()))) && this.#open(Number(which.value)),
    );
    const fields = controls.map((each) => field(optionWords({ ...project, kind: "maze" }, each.name).label, each));
    this.#opened = puzzle;
    panel.open("page", {
      title: say("puzzle", { number: puzzle + 1 }),
      beside: others.length > 1 ? [which] : [],
      body: [
        make("p", { class: "help" }, say("pageHelp")),
        ...fields.slice(0, TYPED.length),
        make("div", { class: "canvas-pairs" }, fields.slice(TYPED.length)),
        make(
          "div",
          { class: "canvas-line" },
          toolButton(
            "shuffle-puzzle",
            say("shufflePuzzle"),
            "shuffle",
            after(() => change([...changes(), ["seed", newSeed()]])),
          ),
          own.length > 0 &&
            toolButton(
              "reset-puzzle",
              say("resetPuzzle"),
              "undo",
              after(() => change(own.map((name) => [name, ""]))),
            ),
        ),
      ],
      foot: [
        make("button", { type: "button", onclick: () => panel.close() }, say("cancel")),
        make("button", { type: "submit", class: "primary" }, say("apply")),
      ],
      submit: () => change(changes()),
      returnTo: () => tools.querySelector('[data-tool="change-page"]'),
    });
  }
}

/** One for each puzzle. The book passes over empty rows. */
const rowsOf = (work) => (isInUse(work, "pages") ? (work.tables.pages?.rows ?? []).filter(isFilled) : []);

function control(project, name, value) {
  if (TYPED.includes(name))
    return make("input", { name, value, placeholder: say("asTheBook"), "data-first": name === TYPED[0] });
  const schema = single(project.schemas[name]);
  const { choice } = optionWords(project, name);
  const none = ["story", "shape"].includes(name) ? ["none"] : [];
  const values = new Set([...none, ...(RANGES[name] ?? schema.enum ?? schema.examples), value].filter(Boolean));
  const named = [...values].map((each) => [each, each === "none" ? say("none") : choice(each)]);
  return menu([["", say("asTheBook")], ...named], value, { name });
}
