import { finish } from '../../assets/scripts/core/finish';
import type { Content } from '../../assets/scripts/registry/content';
import { NOBODY } from '../../assets/scripts/voxel/world-change';
import { FixedStep } from '../../assets/scripts/sim/fixed-step';
import { findPlayer } from '../../assets/scripts/sim/players/avatar';
import type { Player } from '../../assets/scripts/sim/players/player';
import { Simulation } from '../../assets/scripts/sim/simulation';
import type { JournalEntry } from '../../assets/scripts/sim/journal';

const ignore = (): void => undefined;

/** Gives the answers that the observer of a recorded game gave, one for each call. */
function replayVetoes(entries: readonly JournalEntry[]): () => boolean {
  const vetoed = new Set<number>();
  for (const entry of entries) if (entry.type === 'veto') vetoed.add(entry.question);
  let question = 0;
  return () => !vetoed.has(++question);
}

/** Plays a journal again, in a simulation of its own that has no store, light or renderer. */
export class Replay {
  readonly simulation: Simulation;
  private readonly clock = new FixedStep();
  private next = 1;

  /** `content` must be of the same packs as when it was recorded. It stops after `lastStep` steps. */
  constructor(
    private readonly entries: readonly JournalEntry[],
    content: Content,
    private readonly lastStep: number,
  ) {
    const [first] = entries;
    if (first?.type !== 'open') throw new Error('A journal must begin with the opening of its world.');
    // The recorded game went on after these failures, so the replay must too. A rule that throws still stops it.
    const listener = { readFailed: ignore, operationFailed: ignore, allows: replayVetoes(entries) };
    this.simulation = new Simulation({ state: first.state, room: first.room, content, listener });
  }

  get isOver(): boolean {
    return this.simulation.steps === this.lastStep && !this.isEntryDue;
  }

  /** Plays one frame of this many seconds. */
  advance(seconds: number): void {
    const { simulation } = this;
    for (let steps = this.clock.advance(seconds); ; steps--) {
      while (this.isEntryDue) this.apply(this.entries[this.next++]);
      if (steps === 0 || simulation.steps === this.lastStep) return;
      if (simulation.environment.room === null) simulation.step();
      else simulation.stepWorld();
    }
  }

  private get isEntryDue(): boolean {
    return this.entries[this.next]?.step === this.simulation.steps;
  }

  private apply(entry: JournalEntry): void {
    const { simulation } = this;
    const { chunks, world, archive, restorations } = simulation;
    switch (entry.type) {
      case 'join':
        return void simulation.join(entry.player, entry.isOperator);
      case 'leave':
        return simulation.leave(this.playerNamed(entry.player));
      case 'command':
        // A command that was refused then is refused again, which is no fault of the replay.
        return simulation.submit(this.playerNamed(entry.player), entry.command, ignore);
      case 'step':
        return simulation.stepPlayer(this.playerNamed(entry.player));
      case 'role':
        return simulation.setRole(this.playerNamed(entry.player), entry.role);
      case 'away':
        return simulation.setAway(this.playerNamed(entry.player), entry.isAway);
      case 'placeAt':
      case 'placeBeside':
        return simulation[entry.type](this.playerNamed(entry.player), entry.stance);
      case 'restore':
        return void restorations.begin(
          entry.player === null ? null : this.playerNamed(entry.player),
          entry.actor,
          ignore,
        );
      case 'patches':
        return restorations.supply(entry.number, entry.patches);
      case 'edit':
        return (entry.player === NOBODY ? restorations : this.playerNamed(entry.player)).editor.step();
      case 'veto':
        // It was recorded after its question, so the listener has had it from the start.
        return;
      case 'rest':
        return simulation.systems.circuits.comeToRest();
      case 'loadFailed':
        return chunks.fail(entry.cx, entry.cz, new Error('A chunk could not be read.'));
      case 'load': {
        // The replay's own copy of the cells is preferred, or reloading a chunk would hide a difference in them.
        const { cx, cz, stored, isDormant } = entry;
        const own = stored && { ...stored, packed: archive.findUnsaved(cx, cz)?.packed ?? stored.packed };
        return chunks.add(finish(chunks.make(cx, cz, own)), own, isDormant);
      }
      case 'unload': {
        // A dormant chunk has gone already, with the slice that released it.
        const chunk = world.chunkAt(entry.cx, entry.cz);
        if (chunk) chunks.unload(chunk);
      }
    }
  }

  private playerNamed(id: string): Player {
    const player = findPlayer(this.simulation.players, id);
    if (player) return player;
    throw new Error(`The journal names the player "${id}", who has not joined.`);
  }
}
