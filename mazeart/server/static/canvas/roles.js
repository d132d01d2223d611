// The parts that a sheet's frames can play, and the options that hold them.

export const MAIN_ROLES = ["floor", "wall", "start", "goal"];
export const SPRITES = ["hero", "enemy", "key", "door", "treasure", "coin", "stairs", "torch"];
const OPTIONS = { floor: "floor", wall: "wall", start: "start_tile", goal: "goal_tile" };
const MOST_FRAMES = 64;

export const hasVariants = (role) => role !== "start" && role !== "goal";

/** From text such as "48,49" or "48-51". */
function framesIn(text = "") {
  return [...text.normalize("NFKC").matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)].flatMap(([, first, last = first]) => {
    const length = Math.min(Math.abs(last - first) + 1, MOST_FRAMES);
    return Array.from({ length }, (_, step) => Math.min(first, last) + step);
  });
}

function spritesIn(options) {
  const given = [options.sprite ?? []]
    .flat()
    .join(" ")
    .matchAll(/(\p{L}[\p{L}\d_-]*)\s*=([^\p{L}]*)/gu);
  return Object.fromEntries([...given].map(([, name, frames]) => [name, framesIn(frames)]));
}

/** The frames of each part. */
export function rolesIn(options) {
  return {
    ...Object.fromEntries(MAIN_ROLES.map((role) => [role, framesIn(options[OPTIONS[role]])])),
    ...spritesIn(options),
  };
}

function write(draft, role, frames) {
  if (OPTIONS[role]) return draft.set(OPTIONS[role], frames.join());
  const sprites = Object.entries({ ...spritesIn(draft.options), [role]: frames }).filter(([, each]) => each.length);
  draft.set(
    "sprite",
    sprites.map(([name, each]) => `${name}=${each}`),
  );
}

/** The edit for a click on a frame. It becomes the part's only one, unless it `adds` a variant; a second click takes it off. */
export function pick(role, frame, adds) {
  return (draft) => {
    const roles = rolesIn(draft.options);
    const frames = roles[role] ?? [];
    const others = frames.filter((each) => each !== frame);
    const isTakenOff = others.length < frames.length && (adds || !others.length);
    write(draft, role, isTakenOff ? others : [...(adds ? others : []), frame]);
    // No frame can be both.
    const rival = { floor: "wall", wall: "floor" }[role];
    if (rival && roles[rival].includes(frame))
      write(
        draft,
        rival,
        roles[rival].filter((each) => each !== frame),
      );
  };
}
