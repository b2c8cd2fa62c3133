/** The large things in caverns. Each is drawn a column at a time, so chunks agree on it without seeing each other. */
import { cos, sin } from '../../../../scripts/core/exact-math';
import { AIR, standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Dice } from '../../places/dice';
import { FUNGUS_CAVERN, GEODE, GROTTO, KARST_HALL } from './cave-styles';
import { type Hollows, POOL_TOP } from './hollows';

const LIMESTONE = standardBlock('limestone');
const STALAGMITE = standardBlock('stalagmite');
const STALACTITE = standardBlock('stalactite');
const AMETHYST = standardBlock('amethyst');
const BASALT = standardBlock('basalt');
const MOSS = standardBlock('moss');
const FUNGUS = { stem: standardBlock('fungus_stem'), cap: standardBlock('fungus_cap'), thickness: 1 };
const PEACH = { stem: standardBlock('log'), cap: standardBlock('blossom'), thickness: 2 };

/** The open cells of one column of a cavern. What is drawn beyond them is dropped. */
class OpenColumn {
  cells: Uint8Array = new Uint8Array(0);
  column = 0;
  floor = 0;
  top = 0;

  fill(bottom: number, top: number, block: number): void {
    for (let y = Math.max(bottom, this.floor); y <= top && y <= this.top; y++)
      this.cells[(y << 8) | this.column] = block;
  }

  /** For what must not take the place of rock or water. */
  putInAir(y: number, block: number): void {
    if (this.cells[(y << 8) | this.column] === AIR) this.fill(y, y, block);
  }
}

export interface Formation {
  readonly x: number;
  readonly z: number;
  /** It lies within this many blocks of (x, z), along either axis. */
  readonly reach: number;
  draw(open: OpenColumn, dx: number, dz: number): void;
}

/** A spire that stands `up` blocks from the floor, under one that hangs `down` from the ceiling. They may meet. */
function spires(x: number, z: number, reach: number, up: number, down: number, block: number): Formation {
  const draw: Formation['draw'] = (open, dx, dz) => {
    const inward = 1 - Math.sqrt(dx * dx + dz * dz) / (reach + 0.8);
    if (inward <= 0) return;
    const peak = open.floor + Math.floor(up * inward * inward);
    const tip = open.top - Math.floor(down * inward * inward);
    open.fill(open.floor, peak - 1, block);
    open.fill(tip + 1, open.top, block);
    if (block !== LIMESTONE || (dx + 2 * dz) % 3 !== 0) return;
    open.putInAir(peak, STALAGMITE);
    open.putInAir(tip, STALACTITE);
  };
  return { x, z, reach, draw };
}

/** A stem under a drooping cap, whose top is at `top`. */
function parasol(x: number, z: number, reach: number, top: number, parts: typeof FUNGUS): Formation {
  const rim = reach * reach + reach;
  const droopAt = (squared: number): number => Math.floor((squared * (reach + 1)) / (2 * rim));
  const draw: Formation['draw'] = (open, dx, dz) => {
    const squared = dx * dx + dz * dz;
    if (squared > rim) return;
    // It reaches down to the next ring's height, so that the cap has no gaps.
    const next = Math.min(rim, squared + 2 * Math.max(Math.abs(dx), Math.abs(dz)) + 1);
    const bottom = Math.min(top - droopAt(squared) - parts.thickness, top - droopAt(next)) + 1;
    open.fill(bottom, top - droopAt(squared), parts.cap);
    if (squared <= (reach > 4 ? 1 : 0)) open.fill(open.floor, top - 1, parts.stem);
  };
  return { x, z, reach, draw };
}

function island(x: number, z: number, reach: number): Formation {
  const draw: Formation['draw'] = (open, dx, dz) =>
    open.fill(open.floor, POOL_TOP + 2 - Math.floor((dx * dx + dz * dz) / (2 * reach)), MOSS);
  return { x, z, reach, draw };
}

/** Three peach trees on an island, under the skylight if the grotto has one. `flip` is 1 or −1. */
function peachIsland(x: number, z: number, flip: number): Formation[] {
  return [
    island(x, z, 7),
    parasol(x, z, 3, POOL_TOP + 11, PEACH),
    parasol(x + 3 * flip, z + 2, 3, POOL_TOP + 8, PEACH),
    parasol(x - 3 * flip, z - 2, 2, POOL_TOP + 6, PEACH),
  ];
}

/** A tapering crystal that leans by (east, south) sixteenths of a block for each block of its height. */
function crystal(x: number, z: number, height: number, east: number, south: number): Formation {
  const draw: Formation['draw'] = (open, dx, dz) => {
    for (let up = 0; up < height; up++) {
      const across = Math.abs(dx * 16 - east * up) + Math.abs(dz * 16 - south * up);
      if (across <= Math.min(26, 13 + 2 * (height - up))) open.fill(POOL_TOP + up, POOL_TOP + up, AMETHYST);
    }
  };
  return { x, z, reach: 2 + ((height * Math.max(Math.abs(east), Math.abs(south))) >> 4), draw };
}

/** The golden angle, which spreads any number of things evenly over a disc. */
const SPIRAL_TURN = 2.39996;
/** The floor for each formation, in blocks. */
const ROOM_EACH = 110;

/** For a cavern whose ceiling is at `summit` in the middle. */
export function planFormations(
  dice: Dice,
  style: number,
  middleX: number,
  middleZ: number,
  radius: number,
  summit: number,
): Formation[] {
  if (style === GROTTO) return peachIsland(middleX, middleZ, dice.oneOf([-1, 1]));
  const formations: Formation[] = [];
  const count =
    Math.ceil((2 * radius * radius) / (style === FUNGUS_CAVERN ? 1.5 * ROOM_EACH : ROOM_EACH)) + 2;
  const start = dice.between(0, 6);
  for (let i = 0; i < count; i++) {
    const out = Math.sqrt((i + 0.5) / count) * 0.72;
    const x = middleX + Math.round(cos(start + i * SPIRAL_TURN) * out * radius) + dice.between(-1, 1);
    const z = middleZ + Math.round(sin(start + i * SPIRAL_TURN) * out * radius) + dice.between(-1, 1);
    // Blocks from the pools to the ceiling here, roughly.
    const room = Math.floor((summit - POOL_TOP - 4) * (1 - out * out * 0.75));
    if (style === FUNGUS_CAVERN) {
      const height = Math.min(room - 1, dice.between(6, 19));
      formations.push(
        parasol(x, z, Math.min(5, 1 + (height >> 2) + dice.between(0, 1)), POOL_TOP + height, FUNGUS),
      );
    } else if (style === GEODE) {
      formations.push(crystal(x, z, dice.between(6, room + 1), dice.between(-6, 6), dice.between(-6, 6)));
    } else if (style === KARST_HALL) {
      const length = dice.chance(35) ? room + 5 : dice.between(5, 9);
      formations.push(spires(x, z, length > room ? 3 : 2, length - dice.between(0, 4), length, LIMESTONE));
    } else if (dice.chance(60)) {
      formations.push(spires(x, z, 2, dice.between(4, room + 2), dice.between(0, room), BASALT));
    }
  }
  return formations;
}

const open = new OpenColumn();

/** Draws what lies in the chunk of `hollows`, within the spans of the cavern's style. */
export function drawFormations(
  cells: Uint8Array,
  hollows: Hollows,
  formations: readonly Formation[],
  style: number,
): void {
  open.cells = cells;
  for (const formation of formations) {
    const { reach } = formation;
    const x = formation.x - hollows.survey.cx * 16;
    const z = formation.z - hollows.survey.cz * 16;
    for (let atZ = Math.max(0, z - reach); atZ <= Math.min(15, z + reach); atZ++) {
      for (let atX = Math.max(0, x - reach); atX <= Math.min(15, x + reach); atX++) {
        open.column = (atZ << 4) | atX;
        const span = hollows.find(open.column, style);
        if (span < 0) continue;
        open.floor = hollows.floors[span];
        open.top = hollows.tops[span];
        formation.draw(open, atX - x, atZ - z);
      }
    }
  }
}
