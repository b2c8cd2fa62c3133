/** Takes the bot from place to place, by the steps that path-search.ts finds. */
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { groundOf } from './ground';
import { FILLERS, type Hands } from './hands';
import { keyOf, searchPath, type Step } from './path-search';

/** Searches that may fail to bring it nearer, before it gives a place up. */
const PATIENCE = 12;

export class Traveller {
  private readonly avoided = new Set<string>();
  private settledAt: Place = { x: Infinity, y: 0, z: 0 };

  constructor(private readonly hands: Hands) {}

  /** False if it finds no way. */
  async goTo(target: Place, isReached: (feet: Place) => boolean, patience = PATIENCE): Promise<boolean> {
    const { hands, avoided } = this;
    let nearest = Infinity;
    avoided.clear();
    for (let setbacks = 0; !isReached(hands.feet);) {
      await this.letLandLoad();
      const { feet } = hands;
      const distance = Math.hypot(target.x - feet.x, target.y - feet.y, target.z - feet.z);
      setbacks = distance < nearest - 0.5 ? 0 : setbacks + 1;
      nearest = Math.min(nearest, distance);
      if (setbacks > patience) return false;
      const urgency = 1 + Math.min(setbacks, 4);
      const quest = {
        target,
        isReached,
        ...hands.bestPick,
        blocks: hands.count(...FILLERS),
        avoided,
        urgency,
      };
      const steps = searchPath(hands.game, feet, quest);
      // It may be standing on the edge of the next cell.
      if (steps.length === 0) this.walkTo(feet, 0.15);
      const failed = steps.find((step, i) => !this.take(step, steps[i + 1]));
      if (failed) avoided.add(keyOf(failed));
      hands.hold({ jump: this.isWet }, 100);
      for (let frames = 0; frames < 40 && !hands.game.player().onGround && !this.isWet; frames++)
        hands.hold({});
    }
    return true;
  }

  private get isWet(): boolean {
    const { x, y, z } = this.hands.game.player();
    return (
      groundOf(this.hands.game.getBlock(Math.floor(x), Math.floor(y + 0.1), Math.floor(z))).kind === 'water'
    );
  }

  /** A player would have seen it arrive as they went. */
  private async letLandLoad(): Promise<void> {
    const { feet, game } = this.hands;
    if (Math.hypot(feet.x - this.settledAt.x, feet.z - this.settledAt.z) < 12) return;
    this.settledAt = feet;
    await game.settle();
  }

  private take(step: Step, next: Step | undefined): boolean {
    const { hands } = this;
    const from = hands.feet;
    hands.lookAfterItself();
    if ((step.digs.length > 0 || step.isPillar) && !this.walkTo(from, 0.18)) return false;
    if (!step.digs.every((cell) => hands.dig(cell))) return false;
    if (step.isPillar) return this.buildPillar(step);
    const isLevelRun = next?.y === step.y && next.digs.length === 0 && from.y === step.y;
    return this.walkTo(step, isLevelRun ? 0.4 : 0.18);
  }

  private walkTo(cell: Place, within: number): boolean {
    const { hands } = this;
    for (let frames = 0; frames < 70; frames++) {
      const { x, y, z, onGround } = hands.game.player();
      const distance = Math.hypot(cell.x + 0.5 - x, cell.z + 0.5 - z);
      const { isWet } = this;
      if (distance < within && (isWet ? Math.abs(y - cell.y) < 0.9 : onGround && hands.feet.y === cell.y))
        return true;
      hands.face({ x: cell.x + 0.5, y: y + 1.62, z: cell.z + 0.5 });
      const forward = distance < 0.08 ? 0 : within > 0.3 || isWet ? 1 : Math.min(1, distance * 1.3);
      hands.hold({ forward, jump: isWet || cell.y > y + 0.6 });
    }
    return false;
  }

  private buildPillar({ x, y, z }: Step): boolean {
    const { hands } = this;
    if (!hands.wield(FILLERS, 3)) return false;
    hands.hold({});
    for (let frames = 0; frames < 10 && hands.game.player().y < y + 0.02; frames++)
      hands.hold({ jump: frames === 0 });
    hands.use({ x: x + 0.5, y: y - 1.2, z: z + 0.5 });
    hands.hold({}, 250);
    return hands.feet.y === y;
  }
}
