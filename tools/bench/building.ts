/** A large fill and its undo, from the first section written until all is lit and drawn. */
import type { Session } from '../../assets/scripts/game/session';
import { blockId } from '../../assets/scripts/world/blocks';
import type { Chunk } from '../../assets/scripts/world/chunk';
import { createSection } from '../../assets/scripts/world/sections';
import type { SectionContent, World } from '../../assets/scripts/world/world';
import { percentile, type Figures } from './measure';
import { createSession, FRAME_MS, goToForest, isDrawn } from './scenes';

export const FILLS = ['stone in the air', 'stone through land', 'air through land'] as const;
type Fill = (typeof FILLS)[number];

type Corner = [x: number, y: number, z: number];

/** The pace of a building tool, and its share of a frame. */
const SECTIONS_PER_FRAME = 6;
const TOOL_MS = 2;

interface SectionWrite {
  readonly chunk: Chunk;
  readonly level: number;
  readonly content: SectionContent;
}

/** No side lies on a chunk's border. Ten times 64³ is 160×102×160, as the world is only 128 high. */
function cornersOf(kind: Fill, times: number, x: number, z: number): [Corner, Corner] {
  const [side, height] = times === 1 ? [64, 64] : [160, 102];
  const bottom = kind === 'stone in the air' ? 127 - height : 72 - height / 2;
  const [west, north] = [(x & ~15) + 5 - side / 2, (z & ~15) + 7 - side / 2];
  return [
    [west, bottom, north],
    [west + side - 1, bottom + height - 1, north + side - 1],
  ];
}

/** The sections of a box as they are now, with the box filled if there is a `block`. */
function planWrites(world: World, [from, to]: [Corner, Corner], block: number | null): SectionWrite[] {
  const writes: SectionWrite[] = [];
  for (const chunk of world.chunks.slice().sort((a, b) => a.cz - b.cz || a.cx - b.cx)) {
    const [west, east] = [Math.max(0, from[0] - chunk.cx * 16), Math.min(15, to[0] - chunk.cx * 16)];
    if (west > east || chunk.cz < from[2] >> 4 || chunk.cz > to[2] >> 4) continue;
    for (let level = from[1] >> 4; level <= to[1] >> 4; level++) {
      const content = { blocks: createSection(), states: createSection() };
      content.blocks.bytes.set(chunk.blocks.bytes[level]);
      content.states.bytes.set(chunk.states.bytes[level]);
      for (let row = 0; row < 256 && block !== null; row++) {
        const [y, z] = [level * 16 + (row >> 4), chunk.cz * 16 + (row & 15)];
        if (y < from[1] || y > to[1] || z < from[2] || z > to[2]) continue;
        content.blocks.bytes.fill(block, row * 16 + west, row * 16 + east + 1);
        content.states.bytes.fill(0, row * 16 + west, row * 16 + east + 1);
      }
      writes.push({ chunk, level, content });
    }
  }
  return writes;
}

/** Returns the time of each frame. */
function perform(session: Session, writes: SectionWrite[]): number[] {
  const { land } = session;
  const times: number[] = [];
  do {
    const start = performance.now();
    const batch = writes.splice(0, SECTIONS_PER_FRAME);
    for (const { chunk, level, content } of batch) land.world.writeSection(chunk, level, content);
    while (batch.length > 0 && performance.now() - start < TOOL_MS);
    land.isBulkEditing = writes.length > 0;
    session.advance(FRAME_MS);
    times.push(performance.now() - start);
  } while (writes.length > 0 || !isDrawn(session));
  return times;
}

export async function fillAndUndo(kind: Fill, times: number): Promise<Figures> {
  const session = createSession(false);
  const { world } = session.land;
  const { x, z } = await goToForest(session);
  session.simulation.player.teleport(x + 0.5, 128, z + 0.5);
  session.simulation.player.look(0, -45);
  await session.settle();
  const corners = cornersOf(kind, times, x, z);
  const before = planWrites(world, corners, null);
  const fill = perform(session, planWrites(world, corners, blockId(kind.split(' ')[0])));
  const undo = perform(session, before);
  const both = fill.concat(undo);
  return { fill: fill.length, undo: undo.length, p99: percentile(both, 0.99), worst: Math.max(...both) };
}
