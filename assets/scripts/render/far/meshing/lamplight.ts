import { FAR_TILE_SIDE } from '../../../worldgen/far/far-model';
import { MOST_LAMPLIGHT } from '../far-vertex';
import type { Fitting } from './tile-reader';

/** Light is known at every fourth block. */
const ACROSS = FAR_TILE_SIDE / 4 + 1;
const LAYERS = 256 / 4 + 1;
/** In such points. */
const REACH = 2;

/** A rough block light for a tile's vertices. It falls off with distance, and passes through walls. */
export class Lamplight {
  private readonly levels = new Uint8Array(ACROSS * ACROSS * LAYERS);

  clear(): void {
    this.levels.fill(0);
  }

  /** `light` is the lamp's level, from 0 to 15. */
  add({ x, z, top }: Fitting, light: number): void {
    const { levels } = this;
    const y = (top >> 1) - 1;
    const first = (place: number): number => Math.max(0, ((place + 2) >> 2) - REACH);
    const last = (place: number, points: number): number => Math.min(points - 1, ((place + 2) >> 2) + REACH);
    const [west, east, north, south] = [first(x), last(x, ACROSS), first(z), last(z, ACROSS)];
    for (let layer = first(y), end = last(y, LAYERS); layer <= end; layer++) {
      for (let row = north; row <= south; row++) {
        const left = light - Math.abs(layer * 4 - y) - Math.abs(row * 4 - z);
        for (let i = west, at = (layer * ACROSS + row) * ACROSS + i; left > 1 && i <= east; i++, at++) {
          const level = (left - Math.abs(i * 4 - x)) >> 1;
          if (level > levels[at]) levels[at] = Math.min(level, MOST_LAMPLIGHT);
        }
      }
    }
  }

  /** x and z are in quarter blocks, and y in half blocks. */
  at(x: number, y: number, z: number): number {
    return this.levels[(((y + 4) >> 3) * ACROSS + ((z + 8) >> 4)) * ACROSS + ((x + 8) >> 4)];
  }
}
