// Line icons, on a grid of 24.

import { shape } from "./dom.js";

const PATHS = {
  maze: "M9 4h11v16M15 20H4V4M9 15V9h6M15 15h5",
  book: "M12 7c-2-2-5-2.5-9-2.5v13c4 0 7 .5 9 2.5 2-2 5-2.5 9-2.5v-13c-4 0-7 .5-9 2.5v13",
  tilemap: "M4 4h7v7H4zM15 4h5v7h-5zM4 15h7v5H4zM15 15h5v5h-5z",
  board:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 8h.5v.5H8zM11.75 11.75h.5v.5h-.5zM15.5 15.5h.5v.5h-.5z",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tileset: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  deck: "M10 4h9a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 7l-2.5.7 3.2 13 7-1.2",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  more: "M5 12h.5v.5H5zM11.75 12h.5v.5h-.5zM18.5 12h.5v.5h-.5z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.5v.5h-.5z",
  close: "M6 6l12 12M18 6L6 18",
  route: "M5 19a1.5 1.5 0 1 0 0 .1M19 5a1.5 1.5 0 1 0 0 .1M7 19h8a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h7",
  start: "M8 5l11 7-11 7z",
  goal: "M6 21V4M6 5h12l-3 4 3 4H6",
  done: "M5 13l4 4L19 7",
  frames: "M4 4h16v16H4zM12 4v16M4 12h16",
  autotile: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",
  enlarge: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
};

export const icon = (name) =>
  shape("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, shape("path", { d: PATHS[name] }));
