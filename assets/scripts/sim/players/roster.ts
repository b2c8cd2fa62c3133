import type { SavedPlayer } from '../../protocol/saved-data';
import { cellIndex, type Place } from '../../voxel/coordinates';
import type { WorldChange } from '../../voxel/world-change';
import { History } from '../editing/undo/history';
import type { Environment } from '../environment';
import { newPlayer } from '../new-world';
import type { Player } from './player';
import { homeAfter, losesHome } from './respawn';

/** The undo histories of those who have left are kept within these limits. The longest absent lose theirs first. */
export const MOST_KEPT_HISTORY_BYTES = 24 * 1024 * 1024;
const MOST_KEPT_HISTORIES = 32;

/** Who is in a world now, and what is remembered of those who are not. */
export class Roster {
  /** In the order that they joined. The array is changed in place. */
  readonly present: Player[] = [];
  /** By player, in the order that they left. They last only while the world is open. */
  private readonly histories = new Map<string, History>();

  constructor(
    private readonly environment: Environment,
    private absent: readonly SavedPlayer[],
  ) {}

  /** `create` is given the player as they left, or as a newcomer at the spawn. */
  add(id: string, create: (saved: SavedPlayer, history: History) => Player): Player {
    const { environment } = this;
    const saved =
      this.absent.find((each) => each.id === id) ?? newPlayer(id, environment, environment.content);
    const player = create(saved, this.histories.get(id) ?? new History(environment.mode === 'creative'));
    this.histories.delete(id);
    this.absent = this.absent.filter((each) => each !== saved);
    this.present.push(player);
    return player;
  }

  /** Any number of people may look at a snapshot, so nothing is remembered of them. */
  remove(player: Player): void {
    const { histories } = this;
    this.present.splice(this.present.indexOf(player), 1);
    if (this.environment.room === 'snapshot') return;
    this.absent = this.absent.concat(player.describe());
    if (player.history.canUndo || player.history.canRedo) histories.set(player.id, player.history);
    let bytes = Array.from(histories.values()).reduce((sum, history) => sum + history.bytes, 0);
    histories.forEach((history, id) => {
      if (bytes <= MOST_KEPT_HISTORY_BYTES && histories.size <= MOST_KEPT_HISTORIES) return;
      bytes -= history.bytes;
      histories.delete(id);
    });
  }

  modeChanged(): void {
    this.histories.clear();
    for (const player of this.present) {
      player.history.restart(this.environment.mode === 'creative');
      player.modeChanged();
    }
  }

  describe(): SavedPlayer[] {
    return this.present.map((player) => player.describe()).concat(this.absent);
  }

  worldChanged(change: WorldChange): void {
    const { present, absent, histories } = this;
    for (let i = 0; i < present.length; i++) present[i].worldChanged(change);
    if (absent.length === 0) return;
    if (absent.some((saved) => losesHome(change, saved)))
      this.absent = absent.map((saved) => ({ ...saved, ...homeAfter(change, saved) }));
    histories.forEach((history, id) =>
      id === change.origin.actor ? history.worldChanged(change) : history.giveWay(change),
    );
  }

  /** For a container that a player has used. Nobody else's undo may now take it away, with what they put in it. */
  claim(actor: string, { x, y, z }: Place): void {
    const release = (history: History, id: string): void => {
      if (id !== actor) history.release({ cx: x >> 4, cz: z >> 4 }, cellIndex(x, y, z));
    };
    for (const { history, id } of this.present) release(history, id);
    this.histories.forEach(release);
  }
}
