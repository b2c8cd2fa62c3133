import { AIR } from '../registry/blocks/standard-blocks';
import { hash } from './seed';

export interface Species {
  readonly log: number;
  readonly leaves: number;
  readonly shortestTrunk: number;
  /** The squared radius of each layer of the crown, from the bottom. The trunk ends two below its top. */
  readonly crown: readonly number[];
}

/** No crown that `drawTree` makes reaches further from its trunk. */
export const CROWN_RADIUS = 3;
/** The same for the trees of any preset. */
export const WIDEST_CROWN = 5;

export interface Tree {
  readonly species: Species;
  readonly x: number;
  readonly z: number;
  /** The y that it stands on, to within one. */
  readonly ground: number;
  /** Logs in its trunk. */
  readonly trunk: number;
  /** Decides which leaves are missing. */
  readonly salt: number;
}

/** Draws the part of a tree that lies in a chunk. `ground` is the y that it stands on. */
export function drawTree(cells: Uint8Array, tree: Tree, ground: number, cx: number, cz: number): void {
  const { crown, leaves, log } = tree.species;
  const x = tree.x - cx * 16;
  const z = tree.z - cz * 16;
  const top = ground + tree.trunk;
  for (let leafZ = Math.max(0, z - CROWN_RADIUS); leafZ <= Math.min(15, z + CROWN_RADIUS); leafZ++) {
    for (let leafX = Math.max(0, x - CROWN_RADIUS); leafX <= Math.min(15, x + CROWN_RADIUS); leafX++) {
      const distance = (leafX - x) * (leafX - x) + (leafZ - z) * (leafZ - z);
      let index = ((top + 3 - crown.length) << 8) | (leafZ << 4) | leafX;
      for (let layer = 0; layer < crown.length; layer++, index += 256) {
        if (distance > crown[layer] || cells[index] !== AIR) continue;
        // Some leaves on the rim are missing, so that no two crowns are alike.
        const onRim = distance === crown[layer] && distance > 4;
        if (!onRim || hash(tree.salt + layer, leafX - x, leafZ - z) % 3 !== 0) cells[index] = leaves;
      }
    }
  }
  if (x < 0 || x > 15 || z < 0 || z > 15) return;
  for (let y = ground + 1; y <= top; y++) cells[(y << 8) | (z << 4) | x] = log;
}
