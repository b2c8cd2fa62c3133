/** The commands of the building tools, the undo history and the settings of circuit parts. */

import { tidySignText } from '../../protocol/sign-text';
import type { ToolAction } from '../../protocol/tools';
import { withState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { BlockState } from '../../registry/definitions/common';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex } from '../../voxel/coordinates';
import { adjustPart } from '../interaction/part-controls';
import { PLAN_KEY, PLAN_PLACE_KEY } from '../tools/planned-cell';
import type { Toolbox } from '../tools/toolbox';
import { cornersOf } from '../tools/workbench';
import { checkCreative, handlers, isAtHand } from './handler';

function useTool(toolbox: Toolbox, action: ToolAction): void {
  if (action === 'duplicateSelection' || action === 'moveSelection')
    toolbox.takeSelection(action === 'moveSelection');
  else toolbox[action]();
}

export const BUILDING_HANDLERS = handlers({
  adjustPart: {
    allows: 'member',
    apply({ at, change }, context) {
      const { systems, player } = context;
      if (isAtHand(context, at)) player.byHand(() => adjustPart(systems, player.events, at, change));
    },
  },
  writeSign: {
    allows: 'member',
    apply({ at, text }, context) {
      const { systems, player } = context;
      const { world, signs, environment } = systems;
      const { x, y, z } = at;
      const mayBeFar = player.isOwner || environment.mode === 'creative';
      if (!BLOCKS[world.getCell(x, y, z)].writing || !(mayBeFar || isAtHand(context, at))) return false;
      const write = (): void =>
        signs.write(world.chunkAt(x >> 4, z >> 4) as Chunk, cellIndex(x, y, z), tidySignText(text));
      world.origin.action = environment.mode === 'creative' ? environment.newAction() : 0;
      player.history.record(world.origin.action, write);
      return true;
    },
  },
  placeBlock: {
    allows: 'member',
    apply({ at, block }, { systems, player }) {
      const cell = withState(systems.environment.content.blockId(block.name), block.state as BlockState);
      let isPlaced = false;
      if (player.canBuild && player.vitals.health > 0)
        player.byHand(() => (isPlaced = player.interaction.placer.placeAs(at, cell)));
      return isPlaced;
    },
  },
  setPlan: {
    allows: 'member',
    apply({ plan }, { player: { memory } }) {
      memory.remember(
        PLAN_PLACE_KEY,
        plan ? [plan.at.x, plan.at.y, plan.at.z, plan.turns].join(' ') : undefined,
      );
      memory.remember(PLAN_KEY, plan?.blueprint);
    },
  },
  chooseTool: { allows: 'creative', apply: ({ tool }, { player }) => player.toolbox.choose(tool) },
  useTool: { allows: 'creative', apply: ({ action }, { player }) => useTool(player.toolbox, action) },
  adjustTool: { allows: 'creative', apply: ({ setting, by }, { player }) => player.toolbox[setting](by) },
  holdBlueprint: {
    allows: 'anyone',
    apply({ blueprint, toPaste }, context) {
      if (toPaste) checkCreative(context, 'Pasting');
      context.player.toolbox.hold(blueprint, toPaste);
    },
  },
  holdRelief: { allows: 'creative', apply: ({ picture }, { player }) => player.toolbox.holdRelief(picture) },
  readSelection: {
    allows: 'creative',
    begin(_, { player: { toolbox, editor, workbench } }, reply) {
      if (!toolbox.corners) throw new Error('Nothing is selected.');
      workbench.submit({ type: 'copy', ...cornersOf(toolbox.corners.bounds) }, (error, blueprint) => {
        editor.report(error);
        reply?.(error, blueprint);
      });
    },
  },
  undo: { allows: 'builder', begin: (_, { player }, reply) => player.editor.undo(reply) },
  redo: { allows: 'builder', begin: (_, { player }, reply) => player.editor.redo(reply) },
  cancel: { allows: 'anyone', apply: (_, { player }) => player.editor.cancel() },
});
