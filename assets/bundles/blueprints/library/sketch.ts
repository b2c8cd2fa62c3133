import { type Blueprint, emptyBlueprint } from '../../../scripts/protocol/blueprint';
import type { BlueprintDefinition } from '../../../scripts/registry/definitions/pack';
import { SymmetricSketch } from '../../../scripts/registry/land/symmetric-sketch';

/** Draws one of a pack's blueprints. */
export function sketchBlueprint(definition: BlueprintDefinition): Blueprint {
  const [reachX, height, reachZ] = definition.size;
  const blueprint = emptyBlueprint(reachX * 2 + 1, height, reachZ * 2 + 1);
  definition.draw(new SymmetricSketch(definition.size, (index, cell) => (blueprint.cells[index] = cell)));
  return blueprint;
}
