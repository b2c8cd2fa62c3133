/** A flat world with the two builds by which the far view is judged. */
import { packBuiltWorld } from '../../../assets/scripts/client/bundles/built-world';
import { newWorldState } from '../../../assets/scripts/client/worlds/new-world-state';
import type { Work } from '../../../assets/scripts/core/work';
import type { Blueprint } from '../../../assets/scripts/protocol/blueprint';
import type { Content } from '../../../assets/scripts/registry/content';
import { addBeams, addCourse, addRoof, type Sketch } from '../../../assets/scripts/registry/pack-api';
import type { SketchSize } from '../../../assets/scripts/registry/definitions/sketch';
import { Pasting } from '../../../assets/scripts/sim/edits/pasting';
import { sketchBlueprint } from '../../../assets/bundles/blueprints/library/sketch';
import type { PackedWorld } from '../../../assets/scripts/storage/worlds/backup';
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { FLAT_GROUND } from '../../../assets/scripts/worldgen/v1/flat-generator';
import { BENCH_SEED } from '../voxels';

export const TARGET_NAMES = ['pagoda', 'bridge'] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

export interface Target {
  readonly blueprint: Blueprint;
  /** Its lowest corner. */
  readonly at: Place;
}

/** Seven storeys, 40 blocks high, with eaves, brackets, hanging lanterns and a spire. */
function drawPagoda(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([0, 0, 0], [7, 0, 7], 'stone_bricks');
  [5, 4, 4, 3, 3, 2, 1].forEach((reach, storey) => {
    const floor = storey * 5;
    sketch.fill([0, floor + 1, 0], [reach, floor + 5, reach], 'plaster');
    sketch.fill([0, floor + 1, 0], [reach - 1, floor + 4, reach - 1], 'air');
    sketch.fill([reach, floor + 1, reach], [reach, floor + 4, reach], 'red_column');
    sketch.put([0, floor + 3, reach], 'round_window', { facing: '+z' });
    sketch.put([reach, floor + 3, 0], 'round_window', { facing: '+x' });
    sketch.put([reach, floor + 4, reach + 1], 'bracket', { facing: '+z' });
    sketch.put([reach + 1, floor + 4, reach], 'bracket', { facing: '+x' });
    sketch.put([reach + 1, floor + 4, reach + 1], 'palace_lantern');
    addBeams(sketch, floor + 5, [reach, reach], 'painted_beam');
    addCourse(sketch, floor + 5, [reach + 1, reach + 1], 'blue_glazed_eave');
    addCourse(sketch, floor + 6, [reach, reach], 'blue_glazed_roof');
  });
  sketch.fill([0, 36, 0], [0, 38, 0], 'lacquer');
  addRoof(sketch, 38, [0, 0], 'blue_glazed');
}

/** It runs along x for 101 blocks, on five arches, and has a railing and lamp posts. */
function drawBridge(sketch: Sketch): void {
  const [span, deck] = [20, 12];
  sketch.symmetry = 'mirrored';
  for (let x = 0; x <= 50; x++) {
    const fromMiddle = Math.abs(((x + span / 2) % span) - span / 2);
    const arch = fromMiddle > 8 ? 0 : Math.round(deck - 9 + Math.sqrt(8.5 ** 2 - fromMiddle ** 2) - 0.5);
    sketch.fill([x, arch, 0], [x, deck, 2], 'stone_bricks');
    if (x % 10 === 0) sketch.fill([x, deck + 1, 2], [x, deck + 3, 2], 'oak_fence');
    else sketch.put([x, deck + 1, 2], 'oak_fence', { east: true, west: true });
    if (x % 10 === 0) sketch.put([x, deck + 4, 2], 'small_lantern');
  }
}

function target(x: number, z: number, size: SketchSize, draw: (sketch: Sketch) => void): Target {
  const blueprint = sketchBlueprint({ id: 'target', label: { en: '', zh: '' }, size, draw });
  return { blueprint, at: { x: x - size[0], y: FLAT_GROUND + 1, z: z - size[2] } };
}

/** Each crosses the edges of chunks and tiles, at places that suit no level of detail. Packs must be loaded. */
export function makeTargets(): Record<TargetName, Target> {
  return { pagoda: target(3, 2, [7, 40, 7], drawPagoda), bridge: target(85, 1, [50, 17, 2], drawBridge) };
}

export function packTargets(content: Content): Work<PackedWorld> {
  const state = newWorldState(
    { name: 'Far', seed: BENCH_SEED, mode: 'creative', preset: 'flat' },
    0,
    content,
  );
  const pose = { turns: 0, isFlipped: false };
  const pastings = Object.values(makeTargets()).map(({ blueprint, at }) => new Pasting(blueprint, at, pose));
  return packBuiltWorld(state, content, pastings);
}
