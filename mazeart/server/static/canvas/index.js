// Editing on the picture.

/**
 * The viewer calls this after each preview, and with no `preview` when the picture goes (another project opens).
 *
 * - `sheet`: the element that holds the picture. It is positioned, and has exactly the picture's size at any zoom.
 * - `tools`: an empty strip between the picture and its caption, for buttons and thumbnails.
 * - `project`: to read and to edit; see project/project.js.
 * - `preview`: the answer of studio/preview.py, whose `canvas` is from studio/canvas.py, with the `order` it was for.
 * - `page`: the page shown, from 1, or 0 for a cover or the whole of a split picture. `turnTo(page)` shows another.
 *
 * An event whose default is prevented does not zoom or drag the picture, and is not taken as a dropped file.
 */
export function attach() {}
