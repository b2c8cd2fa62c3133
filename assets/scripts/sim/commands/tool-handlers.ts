/** The commands that the building tools send. Each becomes one operation of the player's editor. */
import type { Callback } from '../../core/work';
import { LARGEST_SIDE } from '../../protocol/blueprint';
import type { CommandOf, NamedBlock } from '../../protocol/commands';
import { TOOL_REACH } from '../../protocol/tools';
import { withState } from '../../registry/blocks/block-states';
import { BLOCK_OF } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { BlockState } from '../../registry/definitions/common';
import { findPlaceholder } from '../../registry/registration';
import type { Place } from '../../voxel/coordinates';
import { CANCELLED } from '../editing/editor';
import { BrushStroke, type Stroke } from '../edits/brushes';
import { type Edit, sparingFloor } from '../edits/edit';
import { ClearSource, Pasting } from '../edits/pasting';
import { Stamp } from '../edits/stamp';
import { mirrorPlace, withTwins } from '../edits/structures';
import { structuresOf } from '../tools/corners';
import { checkCreative, type CommandContext, handlers } from './handler';
import { buildBounds } from './operator-handlers';

/**
 * In a room, the blocks from a player within which their tools may build. It is more than `TOOL_REACH`, since they may
 * fly on between marking a place and building there.
 */
export const TOOL_RANGE = 2 * TOOL_REACH + LARGEST_SIDE;
/** In a room, a stroke begins afresh after this many dabs, so that what is kept for it cannot grow without end. */
const LONGEST_STROKE = 1200;

function cellFor({ name, state }: NamedBlock, { systems }: CommandContext): number {
  return withState(systems.environment.content.blockId(name), state as BlockState);
}

/** Throws if a place is out of range. The player is told, so the error is the one that is not reported. */
function checkRange({ systems, player }: CommandContext, ...places: readonly Place[]): void {
  const { body } = player.movement;
  const isFar = ({ x, y, z }: Place): boolean =>
    Math.max(Math.abs(x - body.x), Math.abs(y - body.y), Math.abs(z - body.z)) > TOOL_RANGE;
  if (systems.environment.room === null || !places.some(isFar)) return;
  player.events.showMessage('tooFar');
  throw CANCELLED;
}

function build({ player }: CommandContext, edits: readonly Edit[], reply?: Callback<void>): void {
  player.editor.build(edits.map(sparingFloor), reply);
}

/** The stroke that a dab belongs to, which is the player's last unless it starts another. */
function strokeOf(dab: CommandOf<'dab'>, context: CommandContext): Stroke {
  const { player, systems } = context;
  const { world, environment } = systems;
  const { stroke } = player;
  const isOver = environment.room !== null && stroke !== null && stroke.dabs >= LONGEST_STROKE;
  if (stroke?.name === dab.brush && !dab.startsStroke && !isOver) return stroke;
  const brush = new BrushStroke(world, dab.brush, dab.level, cellFor(dab.coat, context));
  return (player.stroke = { name: dab.brush, brush, action: environment.newAction(), dabs: 0 });
}

export const TOOL_HANDLERS = handlers({
  buildShape: {
    allows: 'creative',
    begin({ shape, from, to, radius, block, replaces, mirror }, context, reply) {
      checkRange(context, from, to);
      // What is replaced may be the block of a missing pack, though nothing can be built of one.
      const replaced = replaces
        ? (findPlaceholder(replaces.name, replaces.state as BlockState) ?? cellFor(replaces, context))
        : AIR;
      const outline = {
        first: from,
        far: to,
        bounds: buildBounds(from, to),
        radius,
        block: BLOCK_OF[replaced],
      };
      const structures = structuresOf(shape, outline, cellFor(block, context), context.systems);
      build(context, withTwins(structures, mirror), reply);
    },
  },
  pasteBuild: {
    allows: 'creative',
    begin({ blueprint, at, pose, mirror }, context, reply) {
      checkRange(context, at);
      build(context, withTwins([new Pasting(blueprint, at, pose)], mirror), reply);
    },
  },
  moveBuild: {
    allows: 'creative',
    begin({ from, to, at, pose }, context, reply = context.player.editor.report) {
      const source = buildBounds(from, to);
      checkRange(context, from, to, at);
      if (at.y < 0 || at.y + source.top - source.bottom >= context.systems.world.height)
        throw new RangeError('A build cannot be moved to where some of it would be cut off.');
      // The source is copied only now, since it may have changed while the player was choosing where to put it.
      context.player.editor.copy(source, (error, blueprint) => {
        if (!blueprint) return reply(error);
        const pasting = new Pasting(blueprint, at, pose);
        build(context, [pasting, new ClearSource(source, pasting)], reply);
      });
    },
  },
  stampRelief: {
    allows: 'creative',
    begin({ picture, at, side, rise, turns }, context, reply) {
      checkRange(context, at);
      build(context, [new Stamp(picture, at, side, rise, turns).edit()], reply);
    },
  },
  dab: {
    allows: 'creative',
    begin(dab, context, reply) {
      const { at, radius, mirror } = dab;
      checkRange(context, at);
      const stroke = strokeOf(dab, context);
      const centres = mirror ? [at, mirrorPlace(at, mirror)] : [at];
      stroke.dabs++;
      context.player.editor.dab(
        centres.map((centre) => stroke.brush.dab(centre, radius)),
        stroke.action,
        reply,
      );
    },
  },
  setMirror: {
    allows: 'anyone',
    apply({ plane }, context) {
      if (plane) checkCreative(context, 'The mirror');
      context.player.toolbox.mirroring.plane = plane;
    },
  },
});
