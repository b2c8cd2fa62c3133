/** Makes a world with something built in it, in memory, so that it can be stored whole like a restored backup. */
import { inSlices, UNWATCHED } from '../../core/slices';
import type { Work } from '../../core/work';
import { NO_CONTENTS, type SavedContainer } from '../../protocol/saved-data';
import type { Content } from '../../registry/content';
import { findLandCells } from '../../worldgen/features/land-cells';
import { PartStore } from '../../sim/circuits/graph/part-store';
import { Canvas, columnsOf } from '../../sim/edits/edit';
import type { BoundedEdit } from '../../sim/edits/structures';
import { seal } from '../../storage/record';
import type { PackedWorld } from '../../storage/worlds/backup';
import { ChunkCodec } from '../../storage/worlds/chunk-codec';
import type { WorldState } from '../../storage/worlds/world-state';
import { Bounds } from '../../voxel/bounds';
import { World } from '../../voxel/world';
import { createGenerator } from '../../worldgen/generator';
import { findLandmarks } from '../../worldgen/landmarks';

/** Pieces painted between pauses. */
const SLICE_PIECES = 128;

/** Paints the pieces over the land, later ones over earlier. Every chunk within their bounds is stored. */
export function* packBuiltWorld(
  state: WorldState,
  content: Content,
  pieces: readonly BoundedEdit[],
): Work<PackedWorld> {
  const whole = pieces.reduce((all, { bounds }) => all.include(bounds), new Bounds().copy(pieces[0].bounds));
  const generator = createGenerator(state, findLandCells(state.land, content));
  const codec = new ChunkCodec(state.height);
  const chunks: PackedWorld['chunks'][number][] = [];
  for (const { cx, cz } of columnsOf(whole)) {
    const world = new World();
    const board = new PartStore(world);
    world.listen((change) => board.worldChanged(change));
    const chunk = world.createChunk(cx, cz);
    yield* generator.generate(chunk);
    world.add(chunk);
    const here = pieces.filter(
      ({ bounds }) =>
        bounds.west >> 4 <= cx &&
        cx <= bounds.east >> 4 &&
        bounds.north >> 4 <= cz &&
        cz <= bounds.south >> 4,
    );
    const containers: SavedContainer[] = [];
    const texts: [cell: number, text: string][] = [];
    for (let level = whole.bottom >> 4; level <= whole.top >> 4; level++) {
      const canvas = new Canvas();
      canvas.load(chunk, level);
      yield* inSlices(here.length, SLICE_PIECES, UNWATCHED, (start, end) => {
        for (let i = start; i < end; i++) here[i].paint(canvas);
      });
      world.writeSection(chunk, level, canvas);
      canvas.contents.forEach((stacks, at) => {
        if (stacks.length > 0) containers.push({ cell: (level << 12) | at, stacks, heat: 0, progress: 0 });
      });
      canvas.texts.forEach((text, at) => {
        if (text !== '') texts.push([(level << 12) | at, text]);
      });
    }
    const contents = {
      ...NO_CONTENTS,
      containers,
      parts: board.describe(chunk),
      texts: texts.length > 0 ? texts : undefined,
    };
    const record = yield* seal('chunk', codec.encode(chunk, contents));
    chunks.push({ cx, cz, record, landmarks: findLandmarks(chunk, generator.landscape) });
  }
  return { state, chunks };
}
