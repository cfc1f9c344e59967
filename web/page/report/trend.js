import { svg } from "../common/dom.js";

/**
 * Accuracy over time. The larger a dot, the more games it stands for.
 * @param {{name: string, accuracy: number, games: number}[]} periods at least two
 */
export function trendChart(periods) {
  const lowest = Math.min(Math.floor(Math.min(...periods.map(({ accuracy }) => accuracy)) / 10) * 10, 80);
  const width = Math.min(innerWidth, 800); // or on a phone its text would be too small to read
  const x = (/** @type {number} */ index) => 70 + (index * (width - 110)) / (periods.length - 1);
  const y = (/** @type {number} */ accuracy) => 150 - ((accuracy - lowest) * 135) / (100 - lowest);
  const labelEvery = Math.ceil(periods.length / Math.floor(width / 85));
  return svg(
    "svg",
    {
      class: "trend",
      viewBox: `0 0 ${width} 195`,
      role: "img",
      "aria-label": periods.map(({ name, accuracy }) => `${name}: ${accuracy}%`).join(", "),
    },
    [lowest, (lowest + 100) / 2, 100].flatMap((level) => [
      svg("line", { x1: 45, x2: width - 10, y1: y(level), y2: y(level) }),
      svg("text", { x: 20, y: y(level) + 4 }, `${level}%`),
    ]),
    svg("polyline", { points: periods.map(({ accuracy }, index) => `${x(index)},${y(accuracy)}`).join(" ") }),
    periods.flatMap(({ name, accuracy, games }, index) => [
      svg(
        "circle",
        { cx: x(index), cy: y(accuracy), r: Math.min(2.5 + Math.sqrt(games), 9) },
        svg("title", {}, `${name}: ${accuracy}% (${games})`),
      ),
      index % labelEvery === 0 && svg("text", { x: x(index), y: 172 }, name),
      index % labelEvery === 0 && svg("text", { x: x(index), y: 188 }, `(${games})`),
    ]),
  );
}
