import type { Simulation } from '../../../assets/scripts/sim/simulation';

/** A rider's next step puts most things right, and in a room that may be slow to come. */
const PATIENCE_FRAMES = 40;

function findFault({ players, systems: { creatures } }: Simulation): string | null {
  for (const { id, movement, riding, isAway } of players) {
    if (movement.mount === 0 || isAway) continue;
    const mount = creatures.find(riding.id);
    if (!mount?.isRidden) return `The player ${id} rides a mount that is not there.`;
    if (mount.distanceTo(movement.body) > 2) return `The player ${id} is far from their mount.`;
  }
  for (const { id, isRidden, definition } of creatures.list) {
    const riders = isRidden ? players.filter(({ riding }) => riding.id === id).length : 1;
    if (riders !== 1) return `A ridden ${definition.kind} has ${riders} riders.`;
  }
  return null;
}

/** Every rider has a mount under them, and every ridden creature has one rider. */
export class MountChecker {
  private frames = 0;

  inspect(simulation: Simulation): void {
    const fault = findFault(simulation);
    this.frames = fault ? this.frames + 1 : 0;
    if (fault && this.frames > PATIENCE_FRAMES) throw new Error(fault);
  }
}
