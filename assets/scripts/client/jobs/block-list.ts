/** What the worker is told of blocks. Hundreds of them share their traits and properties, which are listed once. */
import { addBlock, type Block, BLOCKS, cellOf, NO_BLOCK } from '../../registry/blocks/block-table';
import { lookOf } from '../../registry/blocks/block-traits';
import { type FlatState, isModelled, type Traits, traitsKey } from '../../registry/blocks/flat-block';
import { STANDARD_BLOCKS } from '../../registry/blocks/standard-blocks';
import type { StateProperty } from '../../registry/definitions/block-definition';

interface Kind extends Traits {
  readonly states: readonly StateProperty[];
  readonly stateCount: number;
  readonly light?: number;
}

/** The axis, the terminals and the tiles of the faces. */
type LookRow = readonly [string, number, ...number[]];

/** A model has no looks here, unless wire needs its terminals, or it is of the land and the horizon needs its colour. */
type BlockRow = readonly [id: number, name: string, kind: number, ...looks: LookRow[]];

export interface BlockList {
  readonly kinds: readonly Kind[];
  readonly rows: readonly BlockRow[];
}

export function listBlocks(blocks: readonly Block[]): BlockList {
  const kinds: Kind[] = [];
  const kindsByKey = new Map<string, number>();
  const rows = blocks.map((block) => {
    const { id, name, states, looks, light } = block;
    const key = traitsKey(block) + JSON.stringify([light, states]);
    if (!kindsByKey.has(key)) kindsByKey.set(key, kinds.push(kindOf(block)) - 1);
    const row: unknown[] = [id, name, kindsByKey.get(key)];
    const hasLooks = block.isPart || !isModelled(block) || id < STANDARD_BLOCKS.length;
    for (let state = 0; state < looks.length && hasLooks; state++) {
      const { axis, terminals, tiles } = lookOf(cellOf(id, state));
      row.push([axis, terminals, tiles[0], tiles[1], tiles[2], tiles[3], tiles[4], tiles[5]]);
    }
    return row as unknown as BlockRow;
  });
  return { kinds, rows };
}

function kindOf(block: Block): Kind {
  const { form, isSolid, isShaped, isBulky, isTranslucent, mayGlow, isPart, isClimbable, isWritable } = block;
  const traits: Traits = {
    form,
    isSolid,
    isShaped,
    isBulky,
    isTranslucent,
    mayGlow,
    isPart,
    isClimbable,
    isWritable,
    isWaterlogged: block.isWaterlogged,
  };
  return { ...traits, states: block.states, stateCount: block.looks.length, light: block.light };
}

/** Registers those that are new. */
export function addListedBlocks({ kinds, rows }: BlockList): void {
  for (const [id, name, kind, ...lookRows] of rows) {
    if (BLOCKS[id].id === id) continue;
    const looks = new Array<FlatState | null>(kinds[kind].stateCount).fill(null);
    lookRows.forEach(([axis, terminals, ...tiles], state) => {
      looks[state] = { shape: null, collision: null, tiles, axis, terminals };
    });
    addBlock({ ...NO_BLOCK, ...kinds[kind], id, name, looks });
  }
}
