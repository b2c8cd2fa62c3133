/** Moves whole sections between the world and edits or blueprints, with what their blocks hold, say and remember. */
import { blueprintIndex, type DraftBlueprint } from '../../protocol/blueprint';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import type { Bounds } from '../../voxel/bounds';
import type { Chunk } from '../../voxel/chunk';
import { placeOfCell } from '../../voxel/coordinates';
import { type Canvas, type Edit, placeIn } from '../edits/edit';
import type { WorldSystems } from '../world-systems';
import type { History } from './undo/history';
import { readMemories, writeMemories } from './undo/part-memories';

/** `history` is that of the world's present actor, and is told what is overwritten. */
export function paintSection(
  { world, containers, updates, circuits, signs, exhibits }: WorldSystems,
  history: History,
  chunk: Chunk,
  level: number,
  edit: Edit,
  canvas: Canvas,
): void {
  canvas.load(chunk, level);
  edit.paint(canvas);
  for (const container of containers.within(chunk, level)) {
    const at = placeIn(container.x, container.y, container.z);
    if (container.isEmpty || (BLOCK_OF[canvas.get(at)] === container.block && !canvas.contents.has(at)))
      continue;
    history.noteExtras(world.origin, chunk, (level << 12) | at, { stacks: container.describe() });
    containers.erase(container);
    world.touch(chunk.cx, chunk.cz);
  }
  readMemories(circuits, chunk, level, (at, memory) => {
    const isLost =
      BLOCK_OF[canvas.get(at)] !== chunk.getBlock((level << 12) | at) ||
      (canvas.memories.get(at) ?? memory) !== memory;
    if (isLost) history.noteExtras(world.origin, chunk, (level << 12) | at, { memory });
  });
  // A circuit would lose its state if the part of it that has been written ran without the rest.
  if (canvas.memories.size > 0) circuits.hold(world.origin.actor);
  world.writeSection(chunk, level, canvas);
  canvas.texts.forEach((text, at) => signs.write(chunk, (level << 12) | at, text));
  if (canvas.contents.size > 0) exhibits.changed(chunk);
  if (canvas.memories.size > 0) {
    writeMemories(circuits, chunk, level, canvas.memories, world.origin.actor);
    world.touch(chunk.cx, chunk.cz);
  }
  canvas.contents.forEach((stacks, at) => {
    const container = containers.at(canvas.x + (at & 15), canvas.y + (at >> 8), canvas.z + ((at >> 4) & 15));
    if (!container) return;
    history.noteExtras(world.origin, chunk, (level << 12) | at, { stacks: [] });
    container.restore(stacks.filter(({ slot }) => slot < container.size));
    world.touch(chunk.cx, chunk.cz);
    updates.contentsChanged(container.x, container.y, container.z);
  });
}

/** Copies the part of a box that is in one section into a blueprint of the box's size. */
export function copySection(
  { containers, circuits, signs }: WorldSystems,
  chunk: Chunk,
  level: number,
  bounds: Bounds,
  into: DraftBlueprint,
  canvas: Canvas,
): void {
  canvas.load(chunk, level);
  const part = canvas.clip(bounds);
  const { west, bottom, north, east, top, south } = part;
  const indexOf = (x: number, y: number, z: number): number =>
    blueprintIndex(into, x - bounds.west, y - bounds.bottom, z - bounds.north);
  const { cells } = into;
  const low = canvas.low.bytes;
  const high = canvas.high.bytes;
  for (let y = bottom; y <= top; y++) {
    for (let z = north; z <= south; z++) {
      for (let at = placeIn(west, y, z), end = at + east - west, i = indexOf(west, y, z); at <= end; at++)
        cells[i++] = low[at] | (high[at] << 8);
    }
  }
  for (const container of containers.within(chunk, level)) {
    const { x, y, z } = container;
    if (part.contains(x, y, z) && !container.isEmpty)
      into.contents.set(indexOf(x, y, z), container.describe());
  }
  for (const [index, text] of signs.describe(chunk)) {
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    if (part.contains(x, y, z) && BLOCKS[chunk.getCell(index)].writing)
      into.texts.set(indexOf(x, y, z), text);
  }
  readMemories(circuits, chunk, level, (at, memory) => {
    const [x, y, z] = [canvas.x + (at & 15), canvas.y + (at >> 8), canvas.z + ((at >> 4) & 15)];
    if (part.contains(x, y, z)) into.memories.set(indexOf(x, y, z), memory);
  });
}
