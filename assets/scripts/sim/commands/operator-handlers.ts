/** The commands that go beyond what a player can do by playing. The script API is made of these. */

import { LARGEST_SIDE } from '../../protocol/blueprint';
import { DEFAULT_RULES, SWITCHES, type WorldRules } from '../../protocol/world-rules';
import { withState } from '../../registry/blocks/block-states';
import { isPaired } from '../../registry/blocks/pairs';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import type { BlockState } from '../../registry/definitions/common';
import { type Bounds, boundsBetween, sidesOf } from '../../voxel/bounds';
import { isInsideBorder, type Place, WORLD_BORDER } from '../../voxel/coordinates';
import { notLoaded, type World } from '../../voxel/world';
import { tooManyParts } from '../circuits/part-limit';
import { inPairs } from '../edits/pair-fill';
import { Pasting, UPRIGHT } from '../edits/pasting';
import { box } from '../edits/structures';
import { HEADROOM } from '../players/body/movement';
import { type CommandContext, handlers } from './handler';

/** Throws if the box is larger than a build may be. */
export function buildBounds(from: Place, to: Place): Bounds {
  const bounds = boundsBetween(from, to);
  const sides = sidesOf(bounds);
  if (Math.max(...sides) <= LARGEST_SIDE) return bounds;
  throw new RangeError(`A build may have at most ${LARGEST_SIDE} cells a side, not ${sides.join('×')}.`);
}

/** Throws if none of a box lies between the floor of the world and its top. */
export function checkHeight({ bottom, top }: Bounds, { height }: World): void {
  if (top < 0 || bottom >= height)
    throw new RangeError(`Blocks stand between y = 0 and y = ${height - 1}, not at y = ${bottom}.`);
}

function checkInsideBorder({ x, z }: Place): void {
  if (!isInsideBorder(x, z))
    throw new RangeError(`The world ends ${WORLD_BORDER} blocks from its centre, before x = ${x}, z = ${z}.`);
}

function setBlock({ x, y, z }: Place, cell: number, { player, systems }: CommandContext): void {
  const { world, environment, circuits } = systems;
  if (!circuits.limit.allows(x, y, z, cell)) throw tooManyParts();
  world.origin.set(player.id, 'tool', environment.newAction());
  player.history.record(world.origin.action, () => world.setCell(x, y, z, cell));
}

export const OPERATOR_HANDLERS = handlers({
  setBlock: {
    allows: 'builder',
    apply({ at, block, state }, context) {
      checkInsideBorder(at);
      const { environment, joining } = context.systems;
      const cell = withState(environment.content.blockId(block), state as BlockState);
      setBlock(at, joining.joinedAt(at, cell, state as BlockState), context);
    },
  },
  fill: {
    allows: 'builder',
    begin({ from, to, block }, { player, systems }, reply) {
      const bounds = buildBounds(from, to);
      checkHeight(bounds, systems.world);
      const cell = systems.environment.content.blockId(block);
      // A half that had no room for the other stays, since the script may go on to set that itself.
      player.editor.write([inPairs(box(bounds, cell), 'script')], isPaired(cell) ? 'exact' : 'fill', reply);
    },
  },
  paste: {
    allows: 'builder',
    begin({ blueprint, at }, { player: { editor }, systems }, reply = editor.report) {
      const pasting = new Pasting(blueprint, at, UPRIGHT);
      checkHeight(pasting.bounds, systems.world);
      editor.write([pasting], 'exact', (error) => reply(error, pasting.painted));
    },
  },
  copy: {
    allows: 'builder',
    begin: ({ from, to }, { player }, reply) => player.editor.copy(buildBounds(from, to), reply),
  },
  teleport: { allows: 'builder', apply: ({ to }, { player }) => player.movement.teleport(to.x, to.y, to.z) },
  give: {
    allows: 'builder',
    apply({ item: name, count }, { player: { inventory }, systems }) {
      const item = systems.environment.content.itemId(name);
      if (item === AIR) throw new Error('Air cannot be carried.');
      const room = inventory.roomFor(item);
      if (count > room)
        throw new RangeError(`The inventory has room for ${room} more ${name}, not ${count}.`);
      inventory.add(item, count);
    },
  },
  spawn: {
    allows: 'builder',
    apply({ kind, at }, { systems: { world, environment, creatures } }) {
      const { x, y, z } = at;
      const definition = environment.content.creature(kind);
      checkInsideBorder(at);
      if (world.getCell(Math.floor(x), 0, Math.floor(z)) === UNLOADED) throw notLoaded(x, z);
      if (y < 0 || y > world.height + HEADROOM)
        throw new RangeError(`y must be from 0 to ${world.height + HEADROOM}, not ${y}.`);
      creatures.spawn(definition, x, y, z);
    },
  },
  setTime: {
    allows: 'builder',
    apply: ({ hour }, { systems }) => void (systems.environment.hour = hour % 24),
  },
  setWeather: {
    allows: 'builder',
    apply({ weather }, { systems }) {
      systems.environment.rules.chosenWeather = weather;
      systems.events.emit({ type: 'worldSwitched' });
    },
  },
  hurt: { allows: 'builder', apply: ({ points }, { player }) => player.vitals.hurt(points, 'other') },
  setHealth: {
    allows: 'builder',
    apply({ health }, { player: { vitals, respawn } }) {
      vitals.setHealth(health);
      if (health > 0) respawn.cancel();
    },
  },
  setMode: { allows: 'owner', apply: ({ mode }, { simulation }) => simulation.setMode(mode) },
  setRules: {
    allows: 'owner',
    apply({ rules }, { systems }) {
      for (const name of Object.keys(DEFAULT_RULES) as (keyof WorldRules)[])
        if (rules[name] !== undefined) Object.assign(systems.environment.rules, { [name]: rules[name] });
      if (SWITCHES.some((name) => name in rules)) systems.events.emit({ type: 'worldSwitched' });
    },
  },
});
