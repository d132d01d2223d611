// A book's pages in a strip. Only those in view are drawn, a few at a time, and an old picture stays until its new one comes.

import { make } from "../dom.js";
import { say } from "../words.js";

const AT_A_TIME = 6;
// The preview of the next edit goes first.
const PAUSE = 120;

export class Thumbnails {
  element = make("div", {
    class: "canvas-pages",
    role: "listbox",
    "aria-orientation": "horizontal",
    "aria-label": say("pages"),
  });
  #inView = new Set();
  #fresh = new Set();
  #order;
  #current;
  #asking;
  #timer;
  #watcher = new IntersectionObserver((entries) => this.#seen(entries), {
    root: this.element,
    rootMargin: "0px 200px",
  });

  /** `open` is called for a page that is chosen when it is already shown. */
  constructor(bench, open) {
    this.bench = bench;
    this.element.addEventListener("click", ({ target }) => {
      const number = Number(target.closest("[data-page]")?.dataset.page);
      if (number && number === bench.preview.page) open();
      else if (number) this.#turn(number);
    });
    this.element.addEventListener("keydown", (event) => this.#key(event));
    // Most mice have only the one wheel.
    this.element.addEventListener("wheel", ({ deltaY }) => (this.element.scrollLeft += deltaY), { passive: true });
  }

  /** `names` has one for each page, and `own` the numbers of those that the user has changed. */
  show(names, own) {
    const [{ preview, canvas }, strip] = [this.bench, this.element];
    strip.hidden = names.length < 2;
    strip.style.setProperty("--aspect", canvas.aspect ?? 1);
    while (strip.children.length > names.length) {
      this.#watcher.unobserve(strip.lastChild);
      this.#inView.delete(strip.children.length);
      strip.lastChild.remove();
    }
    while (strip.children.length < names.length) {
      const number = String(strip.children.length + 1);
      const page = make(
        "button",
        { type: "button", role: "option", "data-page": number },
        make("img", { alt: "" }),
        make("span", {}, number),
      );
      this.#watcher.observe(strip.appendChild(page));
    }
    for (const [at, page] of [...strip.children].entries()) {
      page.title = page.ariaLabel = names[at];
      page.classList.toggle("own", own.has(at + 1));
    }
    this.#mark(preview.page);
    const order = JSON.stringify(preview.order);
    if (order !== this.#order) {
      this.stop();
      this.#order = order;
      this.#fresh.clear();
    }
    this.#later();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#asking = undefined;
  }

  close() {
    this.stop();
    this.#watcher.disconnect();
  }

  #mark(number) {
    const pages = [...this.element.children];
    for (const [at, page] of pages.entries()) {
      page.ariaSelected = at + 1 === number;
      page.tabIndex = at + 1 === Math.max(number, 1) ? 0 : -1;
    }
    if (number !== this.#current) pages[number - 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#current = number;
  }

  #turn(number) {
    this.#mark(number);
    this.element.children[number - 1].focus();
    this.bench.turnTo(number);
  }

  #key(event) {
    const [here, last] = [Number(event.target.dataset.page), this.element.children.length];
    const wanted = {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      PageUp: here - 10,
      PageDown: here + 10,
      Home: 1,
      End: last,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    this.#turn(Math.max(1, Math.min(wanted, last)));
  }

  #seen(entries) {
    for (const { target, isIntersecting } of entries)
      this.#inView[isIntersecting ? "add" : "delete"](Number(target.dataset.page));
    this.#later();
  }

  #later() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fetch(), PAUSE);
  }

  async #fetch() {
    const away = (number) => Math.abs(number - this.#current);
    const wanted = [...this.#inView]
      .filter((number) => !this.#fresh.has(number))
      .sort((first, second) => away(first) - away(second));
    const isIdle = !this.#asking && !this.bench.isStale;
    this.element.ariaBusy = wanted.length > 0;
    if (!isIdle || !wanted.length) return;
    this.#asking = new AbortController();
    const [asked, { signal }] = [wanted.slice(0, AT_A_TIME), this.#asking];
    // A page that cannot be drawn says why when it is chosen.
    const { pictures = {} } = await this.bench.ask("thumbnails", { asked, signal }).catch(() => ({}));
    if (signal.aborted) return;
    for (const number of asked) this.#fresh.add(number);
    for (const [number, picture] of Object.entries(pictures))
      this.element.children[number - 1].firstChild.src = picture;
    this.#asking = undefined;
    this.#fetch();
  }
}
