import * as v from 'valibot';
import { numberIn } from '../../core/schemas';
import { LABEL } from '../../registry/checks/field-schemas';
import { listAll } from '../../registry/checks/references';
import type { PlayerAccess } from '../../registry/definitions/access';
import type { Note } from '../../registry/definitions/pack';
import { WORLD_BORDER } from '../../voxel/coordinates';
import type { WorldContext } from '../world-context';
import { checkFields, checkItem } from './hook-arguments';

const COORDINATE = numberIn(-WORLD_BORDER, WORLD_BORDER);
const NOTES = v.array(
  v.object({ text: LABEL, item: v.string(), at: v.optional(v.object({ x: COORDINATE, z: COORDINATE })) }),
);

/** What the packs list in a player's journal. A pack whose hook fails lists nothing. */
export function listPackNotes(
  { environment: { content }, guard }: WorldContext,
  player: PlayerAccess,
): Note[] {
  // The interface asks for them, so the hook is given nothing that changes the game.
  const known = { recall: player.recall.bind(player), hasFound: player.hasFound.bind(player) };
  return listAll(content.packs, (pack) =>
    guard.hook(`${pack.name}:journal`, 'notes', () => {
      const notes = checkFields('A list of notes', NOTES, pack.notes?.(known) ?? []);
      for (const { item } of notes) checkItem(content, item);
      return notes;
    }),
  );
}
