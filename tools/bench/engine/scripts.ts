/** What is played in each run on the engine. This is bundled and sent into the mini-game. */
import type * as Engine from 'cc';
import type { Game } from '../../../assets/scripts/client/script/api';
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { BUILT_IN } from '../../project/built-in-assets';
import { flyOverLand, planFlight, type Script } from '../flight';
import { countFragments, drawFrame, useShading } from './shading';
import { cc, findSession, shortenDraws, timeFrames } from './stopwatch';

const game = (globalThis as unknown as { fangcun: Game }).fangcun;
const session = findSession();

/** In frames. A lap of the long run is half a minute: a flight, building, each menu in turn, and a jump to new land. */
const LAP = { flight: 900, building: 1200, menus: 1500, length: 1800 };
const MENU_TAPS = [
  'bag',
  'close',
  'map',
  'close',
  'buildTools',
  'back',
  'pause',
  'settings',
  'back',
  'resume',
];
const JUMP = 700;

/** Times what has been prepared. */
let prepared: () => Promise<void>;

async function flying(frames: number): Promise<void> {
  const script = await flyOverLand(session, game.player(), frames, 30, 0);
  prepared = (): Promise<void> => timeFrames(frames, session, script);
}

/** Hovers over a place, and looks from side to side. */
async function watching(frames: number, from: Place): Promise<void> {
  game.fly(true);
  game.teleport(from.x, from.y, from.z);
  game.look(0, -22);
  await game.settle();
  const script: Script = (frame) => game.look(30 * Math.sin(frame / 100), -22);
  prepared = (): Promise<void> => timeFrames(frames, session, script);
}

async function playing(frames: number): Promise<void> {
  const { x, z } = game.player();
  const flights = Array.from({ length: Math.ceil(frames / LAP.length) + 1 }, (_, lap) =>
    planFlight(session, { x: x + lap * JUMP, z }, LAP.flight, 4, 0),
  );
  const tapEvery = (LAP.menus - LAP.building) / MENU_TAPS.length;
  const script: Script = (frame) => {
    const [lap, at] = [Math.floor(frame / LAP.length), frame % LAP.length];
    if (at < LAP.flight) return flights[lap](at);
    if (at === LAP.menus) return flights[lap + 1](0);
    if (at >= LAP.building) {
      if (at < LAP.menus && at % tapEvery === 0) game.tap(MENU_TAPS[(at - LAP.building) / tapEvery]);
    } else if (at % 15 === 0) {
      const body = game.player();
      const [atX, atZ] = [Math.floor(body.x) + ((at / 15) % 5) - 2, Math.floor(body.z) - 4];
      game.setBlock(atX, Math.floor(body.y) + Math.floor((at - LAP.flight) / 75) - 3, atZ, 'lantern');
      game.look(at / 30 - 35, -25);
    }
  };
  script(0);
  await game.settle();
  prepared = (): Promise<void> => timeFrames(frames, session, script);
}

/** Leaves the game for a scene with no script: a camera, and this many still boxes of one unlit material. */
async function bare(frames: number, draws: number): Promise<void> {
  const mesh = await new Promise<Engine.Mesh>((resolve, reject) =>
    cc.assetManager.loadAny(BUILT_IN.box, (error, box: Engine.Mesh) =>
      error ? reject(error) : resolve(box),
    ),
  );
  const scene = new cc.Scene('Bare');
  const material = new cc.Material();
  material.initialize({ effectName: 'builtin-unlit' });
  Object.assign(new cc.Node(), { parent: scene }).addComponent(cc.Camera);
  for (let i = 0; i < draws; i++) {
    const node = Object.assign(new cc.Node(), { parent: scene });
    node.setPosition((i % 9) - 4, (Math.floor(i / 9) % 9) - 4, -40);
    Object.assign(node.addComponent(cc.MeshRenderer), { mesh, sharedMaterials: [material] });
  }
  cc.director.runSceneImmediate(scene);
  await timeFrames(30);
  prepared = (): Promise<void> => timeFrames(frames);
}

/** Gives the mean number of draws in a frame. */
async function run(): Promise<number> {
  const draws: number[] = [];
  const count = (): void => void draws.push(cc.director.root?.device.numDrawCalls ?? 0);
  cc.director.on(cc.Director.EVENT_END_FRAME, count);
  await prepared();
  cc.director.off(cc.Director.EVENT_END_FRAME, count);
  return draws.reduce((sum, each) => sum + each) / draws.length;
}

const SCRIPTS = { shortenDraws, flying, watching, playing, bare, run, useShading, drawFrame, countFragments };
export type Scripts = typeof SCRIPTS;

Object.assign(globalThis, { benchScripts: SCRIPTS });
