import { EAST, FACE_CORNERS, FACE_NAMES, SIDES, UP } from '../../core/faces';
import { describeState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_OPAQUE, IS_WIRE, shapeOf, terminalsOf } from '../../registry/blocks/block-traits';
import { CROSSING, terminalOn } from '../../registry/blocks/terminals';
import type { Box } from '../../registry/definitions/common';
import { turned } from '../../registry/definitions/properties';
import { WireReader } from '../../sim/circuits/graph/links';
import type { Part } from '../../sim/circuits/graph/part';
import type { ChunkParts, PartStore } from '../../sim/circuits/graph/part-store';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';
import { DrawLayer, type QuadBuffer } from '../layer';
import { SIGNAL_MATERIAL, SIGNAL_WIDTH } from '../shaders/signals';
import { type Strip, wireStrips } from './wire-shape';

/** Chunks from the camera's within which wire glows. */
const SIGHT = 3;

/** A spot in the middle of each face of a busbar. */
const STUDS = FACE_NAMES.map((_, face): Strip => {
  const [x, y, z] = [0, 1, 2].map((axis) => (axis === face >> 1 ? 0 : 6));
  return { face, box: [x, y, z, 16 - x, 16 - y, 16 - z] };
});
const BRIDGE_OVER: readonly Strip[] = [{ face: UP, box: [6, 0, 0, 10, 2, 16] }];
const BRIDGE_UNDER: readonly Strip[] = [0, 11].map((x) => ({ face: UP, box: [x, 0, 6, x + 5, 2, 10] }));

/** A gate lights its output and its whole rim, which shows from any side. Other parts light a spot. */
function outputMarks(cell: number): readonly Strip[] {
  const described = describeState(cell);
  const top = shapeOf(cell)[0][4];
  if (!described.facing) return [{ face: UP, box: [6, 0, 6, 10, top, 10] }];
  const onTop: Box[] = [
    turned([6, 0, 13, 10, top, 15], described),
    [0, 0, 0, 16, top, 1],
    [0, 0, 15, 16, top, 16],
    [0, 0, 1, 1, top, 15],
    [15, 0, 1, 16, top, 15],
  ];
  const sides = SIDES.map((face): Strip => ({ face, box: [0, top - 1, 0, 16, top, 16] }));
  return sides.concat(onTop.map((box) => ({ face: UP, box })));
}

function isCrossing(block: number): boolean {
  return terminalOn(terminalsOf(block), EAST) === CROSSING;
}

interface Mesh {
  buffer: QuadBuffer | null;
  quads: number;
  version: number;
  /** Its chunk was within sight in this frame. */
  isKept: boolean;
}

/**
 * Draws the glow of live wire and outputs. Its meshes change only with the wiring: each quad looks its
 * part up in a texture, so a step of a circuit costs an upload and no meshing.
 */
export class Signals {
  readonly layer = new DrawLayer('signals', SIGNAL_MATERIAL);
  readonly bitmap = {
    width: SIGNAL_WIDTH,
    height: SIGNAL_WIDTH,
    pixels: new Uint8Array(SIGNAL_WIDTH * SIGNAL_WIDTH * 4) as Uint8Array,
    version: 0,
  };
  private readonly meshes = new Map<ChunkParts, Mesh>();
  /** By cell. */
  private readonly marks = new Map<number, readonly Strip[]>();
  private readonly words: number[] = [];

  private readonly wires: WireReader;
  private seenGlow = 0;

  constructor(private readonly world: World) {
    this.wires = new WireReader(world);
  }

  /** At most `rebuilds` chunks are meshed again; the rest keep their old mesh for now. */
  draw(camera: Camera, store: PartStore, rebuilds: number): void {
    const { meshes, layer, bitmap } = this;
    if (bitmap.pixels !== store.glow || this.seenGlow !== store.glowVersion) bitmap.version++;
    bitmap.pixels = store.glow;
    this.seenGlow = store.glowVersion;
    if (store.byChunk.size + meshes.size === 0) return;
    const [cameraX, cameraZ] = [Math.floor(camera.worldX) >> 4, Math.floor(camera.worldZ) >> 4];
    store.byChunk.forEach((parts) => {
      const { cx, cz } = parts;
      if (Math.abs(cx - cameraX) > SIGHT || Math.abs(cz - cameraZ) > SIGHT) return;
      const mesh = meshes.get(parts) ?? { buffer: null, quads: 0, version: -1, isKept: true };
      meshes.set(parts, mesh);
      mesh.isKept = true;
      if (camera.frustum.sectionsInView(cx, cz) === 0) return;
      if (mesh.version !== parts.version && rebuilds-- > 0) this.rebuild(mesh, parts);
      if (mesh.buffer)
        layer.draw(mesh.buffer, 0, mesh.quads, cx * 16 - camera.originX, cz * 16 - camera.originZ);
    });
    meshes.forEach((mesh, parts) => {
      if (!mesh.isKept && mesh.buffer) layer.give(mesh.buffer);
      if (!mesh.isKept) meshes.delete(parts);
      mesh.isKept = false;
    });
  }

  private rebuild(mesh: Mesh, parts: ChunkParts): void {
    const { words, layer } = this;
    words.length = 0;
    parts.cells.forEach((part) => {
      if (part.slot === 0) return;
      this.addStrips(part, this.stripsOf(part), part.slot);
      if (isCrossing(part.block)) this.addStrips(part, BRIDGE_UNDER, part.slot + 1);
    });
    if (mesh.buffer) layer.give(mesh.buffer);
    mesh.version = parts.version;
    mesh.quads = words.length / 8;
    mesh.buffer = mesh.quads > 0 ? layer.take(mesh.quads) : null;
    mesh.buffer?.words.set(words);
    mesh.buffer?.commit(mesh.quads);
  }

  private stripsOf(part: Part): readonly Strip[] {
    const { x, y, z, block } = part;
    if (IS_WIRE[block]) return wireStrips(this.wires.joinsAt(part));
    if (isCrossing(block)) return BRIDGE_OVER;
    if (part.rule === null && IS_OPAQUE[block]) return STUDS;
    if (BLOCKS[block].support !== 'floor') return [];
    const cell = this.world.getCell(x, y, z);
    const marks = this.marks.get(cell) ?? outputMarks(cell);
    this.marks.set(cell, marks);
    return marks;
  }

  private addStrips({ x, y, z }: Part, strips: readonly Strip[], slot: number): void {
    const west = (x & 15) * 16;
    const bottom = y * 16;
    const north = (z & 15) * 16;
    for (let i = 0; i < strips.length; i++) {
      const { face, box } = strips[i];
      for (let j = 0; j < 4; j++) {
        const corner = FACE_CORNERS[face][j];
        this.words.push(
          (west + box[3 * corner[0]]) | ((bottom + box[3 * corner[1] + 1]) << 16),
          (north + box[3 * corner[2] + 2]) | (slot << 16),
        );
      }
    }
  }
}
