/** Finds the state of one of our blocks that is most like a state of Minecraft's, and is no more in the way. */
import { describeState, withProperty } from '../../../../scripts/registry/blocks/block-states';
import { type Block, cellOf } from '../../../../scripts/registry/blocks/block-table';
import type { BlockState, Box, StateValue } from '../../../../scripts/registry/definitions/common';
import { findJavaState, type JavaState } from '../data/java-blocks';
import { GRID, type Voxels, voxelsOf } from '../data/shapes';
import { wantedState } from './minecraft-states';
import { passagesOf, roughBoxes } from './our-looks';

/** What each property that differs from the wanted one adds to a distance. It settles ties between shapes. */
const WRONG_PROPERTY = 0.02;

const BITS_SET = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replace(/0/g, '').length);

/** A shape's voxels, followed by the same grown by one on every side, so that near misses count for something. */
interface Shape {
  readonly rows: Voxels;
  /** The share of the cell that it fills. */
  readonly fill: number;
}

function describeShape(boxes: readonly Box[]): Shape {
  const grown = boxes.map(
    (box) => box.map((side, i) => (i < 3 ? Math.max(0, side - 2) : Math.min(16, side + 2))) as unknown as Box,
  );
  const voxels = voxelsOf(boxes);
  const rows = new Uint8Array(2 * voxels.length);
  rows.set(voxels);
  rows.set(voxelsOf(grown), voxels.length);
  return { rows, fill: voxels.reduce((sum, row) => sum + BITS_SET[row], 0) / GRID ** 3 };
}

/** 0 for the same shape, and 1 for shapes that are nowhere near each other. */
function shapeDistance({ rows: a }: Shape, { rows: b }: Shape): number {
  let differing = 0;
  let either = 0;
  for (let i = 0; i < a.length; i++) {
    differing += BITS_SET[a[i] ^ b[i]];
    either += BITS_SET[a[i] | b[i]];
  }
  return differing / Math.max(1, either);
}

/** One state of a block. */
interface Posture {
  readonly state: BlockState;
  readonly shape: Shape;
  readonly passages: number;
}

/** All stairs have the same postures, for one, so those are described and compared only once. */
const described: { readonly block: Block; readonly postures: readonly Posture[] }[] = [];
const posturesByBlock = new Map<number, readonly Posture[]>();
const sharedShapes = new Map<string, Shape>();

function describePosture(cell: number): Posture {
  const key = roughBoxes(cell).join();
  const shape = sharedShapes.get(key) ?? describeShape(roughBoxes(cell));
  sharedShapes.set(key, shape);
  return { state: describeState(cell), shape, passages: passagesOf(cell) };
}

function isShapedAlike(a: Block, b: Block): boolean {
  const hasSameBoxes = a.shape === b.shape && a.collision === b.collision && a.isSolid === b.isSolid;
  return hasSameBoxes && a.form === b.form && a.states === b.states;
}

/** By state. */
export function posturesOf(block: Block): readonly Posture[] {
  let postures =
    posturesByBlock.get(block.id) ?? described.find((each) => isShapedAlike(each.block, block))?.postures;
  if (!postures) {
    postures = block.looks.map((_, state) => describePosture(cellOf(block.id, state)));
    described.push({ block, postures });
  }
  posturesByBlock.set(block.id, postures);
  return postures;
}

export interface Match {
  readonly cell: number;
  /** From 0 for the same shape and properties, to about 1. */
  readonly distance: number;
  /** The share of the cell that it fills. */
  readonly fill: number;
  readonly passages: number;
}

export class CellMatcher {
  readonly shape: Shape;
  /** What can be opened lets a body through wherever it does so open or shut. */
  readonly passages: number;
  private readonly wanted: Record<string, StateValue | undefined>;
  private readonly distances = new Map<Shape, number>();
  /** By the postures that blocks share. Each `cell` here is only the number of a state. */
  private readonly matches = new Map<readonly Posture[], Match | null>();

  constructor(private readonly theirs: JavaState) {
    const { name, state } = theirs;
    const toggled = findJavaState({ name, state: { ...state, open: String(state.open !== 'true') } });
    this.shape = describeShape(theirs.boxes);
    this.passages = theirs.passages | (toggled?.passages ?? 0);
    this.wanted = wantedState(theirs);
  }

  /** For a block of the same kind as theirs: the cell with the same properties, unless that is more in the way. */
  sameStateOf(block: Block): number | null {
    let cell = block.id;
    for (const { name } of block.states) {
      const wanted = this.wanted[name];
      if (wanted !== undefined) cell = withProperty(cell, name, wanted);
    }
    return (this.passages & ~passagesOf(cell)) === 0 ? cell : (this.nearestOf(block)?.cell ?? null);
  }

  /** Null if every state of the block would stop a body that Minecraft's lets through. */
  nearestOf(block: Block): Match | null {
    const postures = posturesOf(block);
    if (!this.matches.has(postures)) this.matches.set(postures, this.compare(block, postures));
    const match = this.matches.get(postures);
    return match ? { ...match, cell: cellOf(block.id, match.cell) } : null;
  }

  private compare({ form, states }: Block, postures: readonly Posture[]): Match | null {
    let best: Match | null = null;
    for (let cell = 0; cell < postures.length; cell++) {
      const { state, shape, passages } = postures[cell];
      if ((this.passages & ~passages) !== 0) continue;
      let distance = form === 'plant' && this.theirs.isPlant ? 0 : this.distanceTo(shape);
      for (let i = 0; i < states.length; i++) {
        const { name, values } = states[i];
        const wanted = this.wanted[name];
        if (wanted !== undefined && wanted !== state[name] && values.includes(wanted))
          distance += WRONG_PROPERTY;
      }
      if (!best || distance < best.distance) best = { cell, distance, fill: shape.fill, passages };
    }
    return best;
  }

  private distanceTo(shape: Shape): number {
    const distance = this.distances.get(shape) ?? shapeDistance(this.shape, shape);
    this.distances.set(shape, distance);
    return distance;
  }
}
