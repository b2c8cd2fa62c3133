/** Scripted runs of the whole game, headless, at the mid tier. */
import alea from 'alea';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../../../assets/scripts/client/session';
import { FULL_HEALTH } from '../../../assets/scripts/protocol/player-constants';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { IS_OPAQUE } from '../../../assets/scripts/registry/blocks/block-traits';
import { AIR, WATER } from '../../../assets/scripts/registry/blocks/standard-blocks';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { CURVE, flyOverLand, type Script } from '../flight';
import { type Figures, median, percentile } from '../measure';
import {
  createSession,
  findSummit,
  findVillage,
  FRAME_MS,
  goToForest,
  hoverAt,
  setCell,
  topAt,
} from '../scenes';
import { besiegeVillage } from './siege';
import { BENCH_SEED, loadPacks } from '../voxels';

export const RUNS = ['standing', 'flying', 'pacing', 'forest', 'caves', 'survival', 'tenfold'] as const;
/** Only `wilds` has places for these. Each flies from its place, looking about. */
export const WILDS_RUNS = ['village', 'summit'] as const;
/** These stand in a village of `wilds`. */
export const SIEGE_RUNS = ['siege', 'tenfold siege'] as const;
export type Run = (typeof RUNS)[number] | (typeof WILDS_RUNS)[number] | (typeof SIEGE_RUNS)[number];

/** 300 blocks a second. */
const BREAKS_PER_FRAME = 5;
/** Blocks from the player within which they are broken. */
const SCATTER = 24;

type Cell = [number, number, number];

function breaker(session: Session, cells: readonly Cell[]): Script {
  const { world } = session.clientWorld;
  return (frame) => {
    for (let i = frame * BREAKS_PER_FRAME; i < (frame + 1) * BREAKS_PER_FRAME; i++) {
      const [x, y, z] = cells[i];
      const block = world.getBlock(x, y, z);
      setCell(world, x, y, z, AIR);
      session.renderer.particles.burst(x, y, z, block);
    }
  };
}

/** The topmost block of one random column after another: crowns, trunks and the ground between. */
function planForest(session: Session, x: number, z: number, count: number): Cell[] {
  const random = alea('forest');
  const { world } = session.clientWorld;
  const ceilings = new Map<string, number>();
  return Array.from({ length: count }, () => {
    const [cellX, cellZ] = [x, z].map((middle) => middle + Math.floor((random() * 2 - 1) * SCATTER));
    let y = (ceilings.get(`${cellX},${cellZ}`) ?? world.height) - 1;
    while (world.getBlock(cellX, y, cellZ) === AIR) y--;
    ceilings.set(`${cellX},${cellZ}`, y);
    return [cellX, y, cellZ];
  });
}

/** Shafts from the surface, each ending by breaking into a cave that had no light. */
function planShafts(session: Session, x: number, z: number, count: number): Cell[] {
  const random = alea('caves');
  const { world } = session.clientWorld;
  const cells: Cell[] = [];
  const used = new Set<string>();
  while (cells.length < count) {
    const [shaftX, shaftZ] = [x, z].map((middle) => middle + Math.floor((random() * 2 - 1) * SCATTER * 1.5));
    const shaft: Cell[] = [];
    let y = topAt(world, shaftX, shaftZ);
    for (; y > 0 && IS_OPAQUE[world.getBlock(shaftX, y, shaftZ)]; y--) shaft.push([shaftX, y, shaftZ]);
    const opensCave = y > 0 && world.getLight(shaftX, y, shaftZ) === 0;
    if (opensCave && !used.has(`${shaftX},${shaftZ}`)) cells.push(...shaft);
    used.add(`${shaftX},${shaftZ}`);
  }
  return cells;
}

/** Adds 40 creatures, 200 falling drops and a raised lake with no walls, each multiplied by `times`. */
function addSurvivalLoad(session: Session, x: number, z: number, times: number): Script {
  const random = alea('crowd');
  const { world } = session.clientWorld;
  const { content, simulation } = session.game;
  const { creatures, drops } = simulation.systems;
  const { vitals, movement } = session.game.player;
  const spot = (reach: number): Cell => {
    const [atX, atZ] = [x + Math.floor((random() * 2 - 1) * reach), z - 2 - Math.floor(random() * reach)];
    return [atX + 0.5, topAt(world, atX, atZ) + 1, atZ + 0.5];
  };
  const wild = content.creatures.filter(({ habitat }) => habitat);
  for (let i = 0; i < 40 * times; i++) creatures.spawn(wild[i % wild.length], ...spot(14));
  const level = topAt(world, x, z) + 14;
  const side = Math.round(12 * Math.sqrt(times));
  for (let i = 0; i < side * side; i++) {
    const [atX, atZ] = [x - (side >> 1) + (i % side), z - 10 - Math.floor(i / side)];
    setCell(world, atX, level, atZ, blockId('planks'));
    for (const y of [level + 1, level + 2]) setCell(world, atX, y, atZ, WATER);
  }
  // Enemies chase only at night, and only a player who can be hurt. The script heals them in every frame.
  simulation.environment.hour = 20;
  Object.defineProperty(vitals, 'isImmune', { value: false });
  return (frame) => {
    vitals.health = FULL_HEALTH;
    movement.look(0, -10);
    while (drops.list.length < 200 * times && frame % 30 === 0) {
      const [atX, y, atZ] = spot(20);
      drops.spill(atX, y + 4, atZ, content.items[1 + Math.floor(random() * (content.items.length - 1))], 1);
    }
  };
}

async function prepare(session: Session, run: Run, frames: number): Promise<Script> {
  const { movement } = session.game.player;
  const spawn = { x: Math.floor(movement.body.x), z: Math.floor(movement.body.z) };
  if (run === 'siege' || run === 'tenfold siege') return besiegeVillage(session, run === 'siege' ? 1 : 10);
  if (run === 'village' || run === 'summit')
    return flyOverLand(
      session,
      (run === 'village' ? findVillage : findSummit)(session, spawn.x, spawn.z),
      frames,
      14,
      1,
    );
  if (run === 'flying' && session.clientWorld.landscape?.far)
    return flyOverLand(session, spawn, frames, 30, 0);
  if (run === 'flying') {
    await hoverAt(session, 0, 0, 0);
    movement.teleport(0.5, 128, 0.5);
    session.hold({ forward: 1 });
    return (frame) => movement.look(frame * CURVE, -25);
  }
  if (run === 'pacing') {
    await hoverAt(session, 16, 8, 30);
    return (frame) => movement.teleport(16 + 3 * Math.sin(frame / 10), movement.body.y, 8);
  }
  if (run === 'survival' || run === 'tenfold') {
    const { x, z } = spawn;
    await hoverAt(session, x, z, 0);
    const script = addSurvivalLoad(session, x, z, run === 'tenfold' ? 10 : 1);
    script(0);
    return script;
  }
  const { x, z } = await goToForest(session);
  movement.look(0, -20);
  if (run === 'standing') return () => undefined;
  return breaker(
    session,
    (run === 'forest' ? planForest : planShafts)(session, x, z, frames * BREAKS_PER_FRAME),
  );
}

export async function runFrames(
  run: Run,
  worker: boolean,
  withExample = false,
  preset: Preset = 'normal',
): Promise<Figures> {
  const frames = run === 'flying' ? 1800 : 600;
  const session = createSession(worker, 'mid', BENCH_SEED, undefined, await loadPacks(withExample), preset);
  return timeFrames(session, await prepare(session, run, frames), frames, worker);
}

/** Lets the world settle, times each frame of a script, and closes the session. */
export async function timeFrames(
  session: Session,
  script: Script,
  frames: number,
  worker: boolean,
): Promise<Figures> {
  await session.settle();
  const { clientWorld } = session;
  const meshedBefore = clientWorld.meshes.sectionsMeshed;
  const times: number[] = [];
  let framesWithHoles = 0;
  let lightWait = 0;
  let longestLightWait = 0;
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    script(frame);
    session.advance(FRAME_MS);
    times.push(performance.now() - start);
    if (clientWorld.streamer.countHoles(clientWorld.streamer.radius - 1) > 0) framesWithHoles++;
    lightWait = clientWorld.light.pending > 0 ? lightWait + 1 : 0;
    longestLightWait = Math.max(longestLightWait, lightWait);
    // A worker runs in real time, so the rest of the frame must really pass.
    if (worker) await sleep(Math.max(0, FRAME_MS - times[frame]));
  }
  if (session.stats().worker !== worker) throw new Error('The worker was not as asked.');
  session.close();
  return {
    median: median(times),
    p99: percentile(times, 0.99),
    worst: Math.max(...times),
    framesWithHoles,
    longestLightWait,
    sectionsMeshed: clientWorld.meshes.sectionsMeshed - meshedBefore,
  };
}
