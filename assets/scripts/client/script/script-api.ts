import { FACE_NAMES } from '../../core/faces';
import { finish } from '../../core/finish';
import { clamp } from '../../core/numbers';
import { call } from '../../core/work';
import type { Command, Outcome } from '../../protocol/commands';
import { FULL_HEALTH, HOTBAR_SLOTS } from '../../protocol/player-constants';
import { tidySignText } from '../../protocol/sign-text';
import { WEATHER_CHOICES } from '../../protocol/weather';
import { describeState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_PART } from '../../registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import { ITEMS } from '../../registry/items';
import { HEADROOM } from '../../sim/players/body/movement';
import { WORLD_BORDER } from '../../voxel/coordinates';
import type { Session } from '../session';
import type { Game, HeldInput } from './api';
import {
  cellAt,
  cellInside,
  fields,
  finite,
  flag,
  labelOf,
  placeOf,
  shown,
  whole,
  within,
} from './arguments';
import { createBuildingApi } from './building-api';
import { createListeningApi } from './listening-api';
import { createOnlineApi } from './online-api';
import { createQueryApi } from './query-api';

const BUTTONS = ['jump', 'sneak', 'sprint', 'dig', 'use'] as const;
const HELD_NAMES = ['forward', 'right', ...BUTTONS];

function checkHeld(input: HeldInput): HeldInput {
  const unknown = Object.keys(fields('The input', input)).find((key) => !HELD_NAMES.includes(key));
  if (unknown) throw new Error(`hold() takes ${HELD_NAMES.join(', ')}, not "${unknown}".`);
  for (const name of BUTTONS) flag(name, input[name] ?? false);
  const axis = (name: string, value = 0): number => clamp(finite(name, value), -1, 1);
  return { ...input, forward: axis('forward', input.forward), right: axis('right', input.right) };
}

/** The public face of a session. It checks its arguments, to name them in its errors, and then sends commands. */
export function createScriptApi(session: Session): Game {
  const { game } = session;
  const { world } = session.clientWorld;
  let closing: Promise<void> | null = null;
  /** The rules are in the middle of a step while they ask for a veto, and a change then could not be replayed. */
  const checkBetweenSteps = (): void => {
    if (session.scriptEvents.isDeciding)
      throw new Error(
        'A listener of before() cannot change the game. Do that from on(), or after the frame.',
      );
  };
  /** Called before every change, since one made after the last save of `close` would be lost without a word. */
  const checkOpen = (): void => {
    checkBetweenSteps();
    if (closing) throw new Error('The game has been closed.');
    if (session.online.invitations.isMovingWorld)
      throw new Error('The world is being moved to a server. Await invite() first.');
  };

  /** For a command that is answered at once. Throws if it is refused. */
  const run = (command: Command): Outcome => {
    checkOpen();
    const outcome = finish(call<Outcome>((reply) => game.send(command, reply)));
    session.scriptEvents.deliver();
    return outcome;
  };

  return {
    frame(ms) {
      checkBetweenSteps();
      session.advance(within('ms', ms, 0, Number.MAX_SAFE_INTEGER));
    },
    settle() {
      checkBetweenSteps();
      return session.settle();
    },
    pause: (on) => void (session.isDrivenByScript = flag('on', on)),
    save() {
      checkBetweenSteps();
      return session.save();
    },
    close() {
      checkBetweenSteps();
      return (closing ??= session.saveAndClose().catch((error: unknown) => {
        closing = null;
        throw error;
      }));
    },

    names: () => game.content.names,
    getBlock(x, y, z) {
      const block = world.getBlock(...cellAt(x, y, z));
      return block === UNLOADED ? undefined : BLOCKS[block].name;
    },
    getState(x, y, z) {
      const place = cellAt(x, y, z);
      const cell = world.getCell(...place);
      const state = cell === UNLOADED ? {} : describeState(cell);
      return IS_PART[cell] ? { ...state, live: game.isLive(...place) } : state;
    },
    setBlock(x, y, z, block, state) {
      checkOpen();
      const [cellX, cellY, cellZ] = cellInside(x, y, z);
      const isPart = IS_PART[game.content.blockId(block)] !== 0;
      // What `getState` gave can be passed back, though power is not for a script to set.
      const settable = { ...fields('state', state ?? {}) };
      if (isPart) delete settable.live;
      session.building.rush();
      run({ type: 'setBlock', at: { x: cellX, y: cellY, z: cellZ }, block, state: settable });
    },
    readSign: (x, y, z) => game.simulation.systems.exhibits.at(placeOf('The place', [x, y, z]))?.text ?? '',
    writeSign(x, y, z, text) {
      checkOpen();
      const at = placeOf('The place', [x, y, z]);
      if (!BLOCKS[world.getCell(at.x, at.y, at.z)].writing)
        throw new Error(`There is no sign at ${x}, ${y}, ${z}.`);
      if (typeof text !== 'string') throw new TypeError(`text must be a string, not ${shown(text)}.`);
      session.building.rush();
      game.send({ type: 'writeSign', at, text: tidySignText(text) });
    },
    getLight(x, y, z) {
      const light = world.getLight(...cellAt(x, y, z));
      return { sky: light >> 4, block: light & 15 };
    },
    time: () => game.hour,
    setTime(hour) {
      run({ type: 'setTime', hour: within('hour', hour, 0, 24) });
      session.worlds.current?.saver.saveSoon();
    },
    weather: () => game.simulation.environment.weather.kind,
    setWeather(weather) {
      if (!WEATHER_CHOICES.includes(weather))
        throw new RangeError(`weather must be one of ${WEATHER_CHOICES.join(', ')}, not ${shown(weather)}.`);
      run({ type: 'setWeather', weather });
      session.worlds.current?.saver.saveSoon();
    },

    player() {
      const { body, onGround } = game.player.movement;
      const { health, food } = game.player.vitals;
      return { x: body.x, y: body.y, z: body.z, onGround, health, food };
    },
    hurt: (points) => run({ type: 'hurt', points: whole('points', points, 1, FULL_HEALTH) }) === true,
    setHealth: (points) => void run({ type: 'setHealth', health: whole('points', points, 0, FULL_HEALTH) }),
    teleport(x, y, z) {
      const inWorld = (name: string, value: number): number =>
        within(name, value, -WORLD_BORDER, WORLD_BORDER);
      run({ type: 'teleport', to: { x: inWorld('x', x), y: inWorld('y', y), z: inWorld('z', z) } });
    },
    look: (yaw, pitch) => void run({ type: 'look', yaw: finite('yaw', yaw), pitch: finite('pitch', pitch) }),
    hold(input) {
      checkOpen();
      session.hold(checkHeld(input));
    },
    fly: (on) => void run({ type: 'fly', on: flag('on', on) }),
    target() {
      const hit = session.findTarget();
      return hit && { x: hit.x, y: hit.y, z: hit.z, face: FACE_NAMES[hit.face] };
    },
    inventory() {
      const { items, counts, size } = game.player.inventory;
      return Array.from(items.subarray(0, size), (item, slot) =>
        item === AIR ? null : { name: ITEMS[item].name, count: counts[slot] },
      );
    },
    select: (slot) => void run({ type: 'select', slot: whole('slot', slot, 0, HOTBAR_SLOTS - 1) }),
    give(item, count) {
      game.content.itemId(item);
      run({ type: 'give', item, count: whole('count', count, 0, Number.MAX_SAFE_INTEGER) });
    },
    craft(name) {
      checkOpen();
      const item = game.content.itemId(name);
      return game.content.recipes.some(
        ({ gives }, recipe) => gives.item === item && run({ type: 'craft', recipe }),
      );
    },

    entities() {
      const { creatures, drops } = game.simulation.systems;
      return [
        ...creatures.list.map(({ definition: { kind }, body: { x, y, z } }) => ({ kind, x, y, z })),
        ...drops.list.map(({ body: { x, y, z } }) => ({ kind: 'drop', x, y, z })),
      ];
    },
    spawn(kind, x, y, z) {
      game.content.creature(kind);
      cellInside(x, y, z);
      run({ type: 'spawn', kind, at: { x, y: within('y', y, 0, world.height + HEADROOM), z } });
    },

    ...createQueryApi(game),
    ...createListeningApi(session.scriptEvents),
    ...createBuildingApi(session, checkOpen),
    ...createOnlineApi(session, checkOpen),

    showText: (text) => session.ui.showText(labelOf(text)),
    ui: () => session.ui.describe(),
    tap(control) {
      checkOpen();
      if (!session.ui.tap(control)) throw new Error(`This screen has no control ${shown(control)} to tap.`);
    },
    stats: () => session.stats(),
  };
}
