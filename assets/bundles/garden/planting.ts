/** Trees, bamboo and rocks. Each varies with its place, and none overwrites what is already drawn. */
import type { BlockState } from '../../scripts/registry/definitions/common';
import type { Point } from '../../scripts/registry/definitions/sketch';
import { hash } from '../../scripts/worldgen/seed';
import type { Drawing } from './drawing';

const FACINGS = ['+z', '+x', '-z', '-x'];
const PLACED = { placed: true };

/** From 0 up to 1, and always the same for a place and a salt. */
export function chanceAt(x: number, z: number, salt: number): number {
  return (hash(salt, x, z) & 1023) / 1024;
}

export function facingAt(x: number, z: number, salt = 0): BlockState {
  return { facing: FACINGS[hash(salt, x, z) & 3] };
}

/** Visits the columns of a disc, each with its distance from the middle as a share of the radius. */
export function forDisc(
  x: number,
  z: number,
  radius: number,
  visit: (x: number, z: number, share: number) => void,
): void {
  const reach = Math.floor(radius);
  for (let dz = -reach; dz <= reach; dz++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const share = Math.sqrt(dx * dx + dz * dz) / radius;
      if (share <= 1) visit(x + dx, z + dz, share);
    }
  }
}

export function putIfEmpty(drawing: Drawing, at: Point, name: string, state?: BlockState): void {
  if (drawing.isEmpty(at)) drawing.put(at, name, state);
}

/** A cushion of leaves that is flat below and domed above. */
function addFoliage(drawing: Drawing, [x, y, z]: Point, radius: number, leaves: string): void {
  forDisc(x, z, radius, (atX, atZ, share) => {
    if (share > 0.8 && chanceAt(atX, atZ, y) < 0.3) return;
    putIfEmpty(drawing, [atX, y, atZ], leaves, PLACED);
    if (share < 0.7) putIfEmpty(drawing, [atX, y + 1, atZ], leaves, PLACED);
  });
}

/** `lean` is 1 or −1, for the side along x on which its crown hangs low. */
export function addTree(
  drawing: Drawing,
  x: number,
  z: number,
  height: number,
  leaves: string,
  lean: number,
): void {
  const log = height > 6 ? 'pine_log' : 'sandalwood_beam';
  drawing.fill([x, 0, z], [x, height - 1, z], log, { axis: 'y' });
  addFoliage(drawing, [x, height, z], height > 3 ? 2.9 : 1.9, leaves);
  if (height <= 3) return;
  addFoliage(drawing, [x + lean * 2, height - 1, z + 1], 2.3, leaves);
  addFoliage(drawing, [x - lean, height + 2, z - 1], 1.5, leaves);
}

export function addBamboo(drawing: Drawing, x: number, z: number, radius: number): void {
  forDisc(x, z, radius, (atX, atZ, share) => {
    const chance = chanceAt(atX, atZ, 1);
    const isBare = drawing.isEmpty([atX, -1, atZ]) && drawing.isEmpty([atX, 0, atZ]);
    if (!isBare || (share > 0 && chance < 0.5)) return;
    const height = Math.round(2 + chance * 3 - share);
    for (let y = 0; y <= height; y++)
      drawing.put([atX, y, atZ], y < height ? 'bamboo' : 'bamboo_top', facingAt(atX, atZ));
  });
}

/** A heap that is tallest in its middle, with pierced rocks on its peaks. It may stand in water. */
export function addRockery(drawing: Drawing, x: number, z: number, radius: number, height: number): void {
  forDisc(x, z, radius, (atX, atZ, share) => {
    if (!drawing.isEmpty([atX, 0, atZ])) return;
    const chance = chanceAt(atX, atZ, 2);
    const top = Math.round(height * (1 - share) * (share > 0 ? 0.6 + chance * 0.8 : 1));
    drawing.put([atX, -1, atZ], 'stone');
    for (let y = 0; y < top; y++) drawing.put([atX, y, atZ], 'rockery', facingAt(atX, atZ, y));
    drawing.put(
      [atX, top, atZ],
      share === 0 || chance > 0.5 ? 'garden_rock' : 'mossy_boulder',
      facingAt(atX, atZ),
    );
  });
}
