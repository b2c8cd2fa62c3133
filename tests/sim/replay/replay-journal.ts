/** The entry point of the bundle that QuickJS runs. The tests call it directly as well. */
import { GAME_PACKS } from '../../../assets/packs/game-packs';
import { Content } from '../../../assets/scripts/registry/content';
import { Replay } from '../../../tools/replay/replay';
import { hashWorld } from '../../../tools/replay/world-hash';
import { readJournal } from '../../support/journals';

const content = new Content(GAME_PACKS);

/** `journal` is what `writeJournal` made. Gives the hash of the world after `steps` steps. */
export function replayJournal(journal: string, steps: number, framesPerSecond: number): string {
  const replay = new Replay(readJournal(journal), content, steps);
  while (!replay.isOver) replay.advance(1 / framesPerSecond);
  return hashWorld(replay.simulation);
}
