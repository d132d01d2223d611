// Finding and thinning points. `tallness` is the picture's height against its width, so that distances are true.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const distance = ([x, y], [u, v], tallness) => Math.hypot(x - u, (y - v) * tallness);
export const midway = ([x, y], [u, v]) => [(x + u) / 2, (y + v) / 2];

/** The index of the point that costs least, or -1. */
function cheapest(points, cost) {
  let [best, least] = [-1, Number.POSITIVE_INFINITY];
  for (const [index, point] of points.entries()) {
    const each = cost(point);
    if (each < least) [best, least] = [index, each];
  }
  return best;
}

export const nearest = (points, to, tallness) => cheapest(points, (point) => distance(point, to, tallness));

/** Where an arrow key leads from one of the points. At the edge it stays there. */
export function towards(points, from, key, tallness) {
  const [[across, down], [x, y]] = [ARROWS[key], points[from]];
  const found = cheapest(points, ([u, v]) => {
    const [right, below] = [u - x, (v - y) * tallness];
    const [ahead, aside] = [right * across + below * down, Math.abs(right * down - below * across)];
    return ahead > 0.3 * aside && ahead > 1e-6 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  });
  return found < 0 ? from : found;
}

/** The fewest of a line's points that keep it within `slack` of itself, as Douglas and Peucker find them. */
export function thinned(points, slack, tallness) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points.at(-1)];
  const [across, down] = [last[0] - first[0], last[1] - first[1]];
  const astray = (point) => {
    const along = (point[0] - first[0]) * across + (point[1] - first[1]) * down * tallness ** 2;
    const share = Math.max(0, Math.min(1, along / distance(first, last, tallness) ** 2 || 0));
    return distance(point, [first[0] + share * across, first[1] + share * down], tallness);
  };
  const worst = cheapest(points, (point) => -astray(point));
  if (astray(points[worst]) <= slack) return [first, last];
  return [
    ...thinned(points.slice(0, worst + 1), slack, tallness),
    ...thinned(points.slice(worst), slack, tallness).slice(1),
  ];
}
