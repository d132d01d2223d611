// The user's own tiles: buttons that open their sheet or their autotile in the panel.

import { make } from "../dom.js";
import { say } from "../words.js";
import { AutotilePicker } from "./autotiles.js";
import { FramePicker } from "./frames.js";
import { toolButton } from "./parts.js";

const PICKERS = { sheet: [FramePicker, "frames"], autotile: [AutotilePicker, "autotile"] };
// How a picture is cut, and which of its sets is taken.
const READ_WITH = /^(sheet|autotile)/;

export class TilesTool {
  #picker;
  #offered;
  #asking = new AbortController();

  constructor(bench) {
    this.bench = bench;
  }

  get #subject() {
    return PICKERS[this.bench.panel.subject] && this.bench.panel.subject;
  }

  changed({ before }) {
    const { panel, project } = this.bench;
    if (!this.#subject) return;
    if (!project.work.options[this.#subject]) return panel.close();
    const reading = ({ options }) => JSON.stringify(Object.entries(options).filter(([name]) => READ_WITH.test(name)));
    if (before.files !== project.work.files || reading(before) !== reading(project.work)) this.#load();
    this.#picker.show();
  }

  /** A picture with several sets is refused until one is chosen. */
  refused({ option }) {
    const { options } = this.bench.project.work;
    const isUnchosen = ["autotile_at", "autotile_index"].includes(option) && !options[option];
    if (!isUnchosen || this.#offered === options.autotile) return;
    this.#offered = options.autotile;
    this.#open("autotile");
  }

  draw() {
    const given = Object.keys(PICKERS).filter((name) => this.bench.project.work.options[name]);
    const button = (name) => {
      const toggle = () => (this.#subject === name ? this.bench.panel.close() : this.#open(name));
      return toolButton(name, say(`open.${name}`), PICKERS[name][1], toggle, {
        "aria-expanded": String(this.#subject === name),
      });
    };
    return this.bench.mode ? {} : { buttons: given.map(button) };
  }

  close() {
    this.#asking.abort();
  }

  #open(name) {
    const { panel, tools } = this.bench;
    this.#picker = new PICKERS[name][0](this.bench.project);
    panel.open(name, {
      title: say(`title.${name}`),
      beside: this.#picker.viewer.buttons,
      body: this.#picker.body,
      foot: [this.#picker.status, make("button", { type: "submit", class: "primary" }, say("done"))],
      returnTo: () => tools.querySelector(`[data-tool="${name}"]`),
    });
    this.#load();
  }

  async #load() {
    const [picker, { panel }] = [this.#picker, this.bench];
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      picker.load(await this.bench.ask(picker.job, { signal }));
      panel.showProblem();
    } catch (error) {
      if (!signal.aborted) panel.showProblem(error);
    }
  }
}
