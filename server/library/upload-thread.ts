/** The thread that checks one uploaded file, which takes too long to do between the rooms' steps. */
import { parentPort, workerData } from 'node:worker_threads';
import { finish } from '../../assets/scripts/core/finish';
import type { ServerFault } from '../../assets/scripts/protocol/online/membership';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import type { BlockState } from '../../assets/scripts/registry/definitions/common';
import { fault, faultOf } from '../../assets/scripts/storage/faults';
import { unseal } from '../../assets/scripts/storage/record';
import { type PackedWorld, readBackup } from '../../assets/scripts/storage/worlds/backup';
import { type CellNames, ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import { Chunk } from '../../assets/scripts/voxel/chunk';
import { SectionPool } from '../../assets/scripts/voxel/sections';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { surveyCourse } from '../courses/course-survey';
import type { ScreenedState } from '../world/sign-screening';

export interface UploadJob {
  readonly file: Uint8Array;
  /** Whether a room will open it. A private backup is only stored. */
  readonly isPlayed: boolean;
  /** For a snapshot: the blocks that mark out a course, as in `Roles.course`. */
  readonly courseBlocks?: readonly string[];
}

/** Every block and item that a world names. */
export interface UsedNames {
  readonly blocks: readonly (readonly [name: string, state: BlockState])[];
  readonly items: readonly string[];
}

export type UploadVerdict =
  { readonly world: PackedWorld; readonly names: UsedNames } | { readonly fault: ServerFault };

/** A room reads a chunk or a state in one go, so each must be small. These are far above what play makes. */
const LARGEST_CHUNK = 4 * 1024 * 1024;
const LARGEST_STATE = 256 * 1024;
const MOST_CHUNKS = 100000;
const MOST_LANDMARK_NUMBERS = 4096;
const MOST_NAMES = 65536;

function checkSize(size: number, largest: number): void {
  if (size > largest) throw fault('tooLarge');
}

function listNames({ state, chunks }: PackedWorld): UsedNames {
  const blocks = new Map<string, [string, BlockState]>();
  const items = new Set(
    state.players.flatMap(({ stacks, worn = [] }) => [...stacks, ...worn].map(({ name }) => name)),
  );
  const collector: CellNames = {
    storedCell(name, blockState) {
      blocks.set(JSON.stringify([name, blockState]), [name, blockState]);
      return AIR;
    },
  };
  findLandCells(state.land, collector);
  for (const { chests } of state.land?.structures ?? [])
    for (const [item] of chests.flatMap(({ loot }) => loot)) items.add(item);
  for (const [, rows] of state.land?.places?.loot ?? [])
    for (const item of rows.flatMap(([choices]) => choices)) items.add(item);
  const codec = new ChunkCodec(state.height);
  const scratch = new Chunk(new SectionPool(), state.height);
  for (const { cx, cz, record } of chunks) {
    const content = finish(unseal('chunk', record));
    checkSize(content.length, LARGEST_CHUNK);
    const { containers, drops } = codec.decode(content, Object.assign(scratch, { cx, cz }), collector);
    for (const { name } of [...drops, ...containers.flatMap(({ stacks }) => stacks)]) items.add(name);
    checkSize(blocks.size + items.size, MOST_NAMES);
  }
  return { blocks: [...blocks.values()], items: [...items] };
}

/** Other players have the state, so it must hold nobody but the owner, and no mark of where the world came from. */
function forOthers(state: WorldState): WorldState & ScreenedState {
  return {
    ...state,
    // Only this server's own verdicts on its signs, and its own survey of a course, count.
    passedTexts: undefined,
    course: undefined,
    visit: undefined,
    source: undefined,
    players: state.players.filter(({ id }) => id === OWNER),
  };
}

function judge({ file, isPlayed, courseBlocks = [] }: UploadJob): UploadVerdict {
  try {
    const { state, chunks } = finish(readBackup(file));
    const world = { state: isPlayed ? forOthers(state) : state, chunks };
    checkSize(JSON.stringify(world.state).length, LARGEST_STATE);
    checkSize(chunks.length, MOST_CHUNKS);
    for (const { landmarks } of chunks) checkSize(landmarks.length, MOST_LANDMARK_NUMBERS);
    const names: UsedNames = isPlayed ? listNames(world) : { blocks: [], items: [] };
    if (names.blocks.some(([name]) => name === courseBlocks[0]))
      world.state = { ...world.state, course: surveyCourse(world, courseBlocks) };
    return { world, names };
  } catch (error) {
    const kind = faultOf(error);
    return { fault: kind === 'newer' ? 'serverTooOld' : kind === 'tooLarge' ? 'tooLarge' : 'badWorld' };
  }
}

const job = workerData as UploadJob;
// The records are views of the file, so handing its buffer back copies nothing.
parentPort?.postMessage(judge(job), [job.file.buffer as ArrayBuffer]);
