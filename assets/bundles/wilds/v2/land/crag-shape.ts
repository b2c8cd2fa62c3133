import type { Column } from './column';
import { grainAt } from './grain';
import type { Crag } from './plan/crags';

/** The least thickness of the rock over a hollow. */
const ROOF = 3;
/** Beyond this 256th of its squared radius, a sheer shaft breaks into ribs that end at different heights. */
const RIB_ZONE = 176;

/** The 256ths of its shaft's height that a rib reaches. There are few values, so that neighbours make one ledge. */
function ribShare(x: number, z: number): number {
  return Math.min(256, (186 + 2 * grainAt(z + 50, x + 90)) & ~31);
}

/** Raises a column to the top of a crag, if it lies within it. */
export function raiseCrag(column: Column, crag: Crag, x: number, z: number): void {
  const { shafts, opening } = crag;
  // The grain moves the rim in and out, which flutes the walls. Radii here are in 16ths of a block.
  const flute = (column.grain * 3) >> 3;
  let top = 0;
  for (let i = 0; i < shafts.length; i++) {
    const shaft = shafts[i];
    const squared = (x - shaft.x) * (x - shaft.x) + (z - shaft.z) * (z - shaft.z);
    const radius = (shaft.radius << 4) + flute;
    if (squared << 8 >= radius * radius) continue;
    // From 0 in the middle to 256 at the rim.
    const outward = ((squared << 16) / (radius * radius)) | 0;
    const height = shaft.top - ((shaft.dome * (3 * outward + ((outward * outward) >> 8))) >> 10);
    const isRib = outward > RIB_ZONE && 3 * shaft.dome < shaft.top - crag.foot && shaft.bottom === undefined;
    top = Math.max(top, isRib ? crag.foot + (((height - crag.foot) * ribShare(x, z)) >> 8) : height);
  }
  if (top <= column.ground) return;
  let hollowTop = 0;
  if (opening !== null && column.crag === null) {
    // From −256 to 256 between the opening's walls.
    const across =
      (((x - opening.x) * opening.acrossX + (z - opening.z) * opening.acrossZ) / opening.halfWidth) | 0;
    const squared = (across * across) >> 8;
    if (squared < 256)
      hollowTop =
        crag.foot + (((opening.top - crag.foot) * Math.sqrt(256 - squared)) >> 4) + (column.grain >> 5);
    if (hollowTop > top - ROOF) return;
  }
  column.hollowTop = hollowTop > column.base + 2 ? hollowTop : 0;
  column.ground = top;
  column.crag = crag;
}
