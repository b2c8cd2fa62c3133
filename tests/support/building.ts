import { forBox } from './worlds';

/** The blocks and states of a region, as text to compare. */
export function snapshot(game, [from, to]) {
  const cells = [];
  forBox(from, to, (x, y, z) => cells.push(game.getBlock(x, y, z), Object.values(game.getState(x, y, z))));
  return cells.join();
}

export function countIn(game, [from, to], name) {
  let count = 0;
  forBox(from, to, (x, y, z) => (count += Number(game.getBlock(x, y, z) === name)));
  return count;
}

/** Where a point of the world is on a screen of 844×390, for a player who stands at `feet` and looks along −z. */
export function onScreen(feet, pitch, [x, y, z]) {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((pitch * Math.PI) / 180));
  const [up, ahead] = [y - feet.y - 1.62, feet.z - z];
  const scale = 195 / Math.tan((35 * Math.PI) / 180) / (ahead * cos + up * sin);
  return { x: 422 + (x - feet.x) * scale, y: 195 - (up * cos - ahead * sin) * scale };
}
