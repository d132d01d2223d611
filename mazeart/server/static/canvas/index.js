// Editing on the picture. Each kind of work has its tools, which last as long as the project is open.

import { language } from "../words.js";
import { Bench } from "./bench.js";
import { EndsTool } from "./ends.js";
import { PagesTool } from "./pages.js";
import { RouteTool } from "./route.js";
import { SquaresTool } from "./squares.js";
import { TilesTool } from "./tiles.js";

const TOOLS = {
  board: [SquaresTool, RouteTool],
  maze: [EndsTool],
  tilemap: [EndsTool, TilesTool],
  tileset: [TilesTool],
  book: [PagesTool],
};

let bench;

/**
 * The viewer calls this with each `preview` or `refusal`, and with neither when the picture goes.
 *
 * - `sheet`: the element that holds the picture. It is positioned, and has exactly the picture's size at any zoom.
 * - `tools`: an empty strip between the picture and its caption, for buttons and thumbnails.
 * - `project`: to read and to edit; see project/project.js.
 * - `preview`: the answer of studio/preview.py, whose `canvas` is from studio/canvas/, with the `order` it was for.
 * - `turnTo(page)` shows another page.
 *
 * An event whose default is prevented does not zoom or drag the picture, and is not taken as a dropped file.
 */
export function attach({ preview, refusal, ...parts }) {
  if (bench && (bench.project !== parts.project || bench.language !== language || !(preview || refusal))) {
    bench.close();
    bench = undefined;
  }
  if (!preview && !refusal) return;
  bench ??= new Bench({ ...parts, language }, TOOLS[parts.project.kind] ?? []);
  if (preview) bench.show(preview);
  else bench.refuse(refusal);
}
