import * as v from 'valibot';
import { LABEL } from '../../../registry/checks/field-schemas';
import type { Choice, Talk } from '../../../registry/definitions/access';
import { findTile } from '../../../registry/tiles';
import type { Place } from '../../../voxel/coordinates';
import { checkFields } from '../../hooks/hook-arguments';
import type { WorldContext } from '../../world-context';
import type { Avatar } from '../avatar';

const CHOICE = v.object({
  label: v.optional(LABEL),
  item: v.optional(v.string()),
  trade: v.optional(v.array(v.string())),
  isLocked: v.optional(v.boolean()),
});
/** Parsing leaves out each choice's `act`, so what it gives can be sent. */
const TALK = v.object({
  title: LABEL,
  portrait: v.optional(v.string()),
  text: LABEL,
  choices: v.pipe(v.array(CHOICE), v.maxLength(64)),
});

/** What a hook has last asked of a player. It is not saved, since each answer takes effect whole and at once. */
export class Conversation {
  /** Where the player stood when it began. They can answer while they stay near there. */
  place: Place | null = null;
  /** The id of the creature that they have been asked to name, or 0. */
  naming = 0;
  private choices: readonly Choice[] | null = null;
  private number = 0;

  constructor(
    private readonly context: WorldContext,
    private readonly player: Avatar,
  ) {}

  begin(talk: Talk): void {
    const { content, isReplica } = this.context.environment;
    const shown = checkFields('A talk', TALK, talk);
    if (shown.portrait !== undefined && findTile(shown.portrait) === undefined)
      throw new RangeError(`A talk's portrait is the name of a texture, unlike "${shown.portrait}".`);
    for (const { item, trade } of shown.choices) {
      if (item !== undefined) content.itemId(item);
      if (trade) content.parseRecipe(trade);
    }
    if (isReplica) return;
    const { x, y, z } = this.player.movement.body;
    this.place = { x, y, z };
    this.choices = talk.choices;
    this.player.events.emit({ type: 'talk', talk: { ...shown, number: ++this.number } });
  }

  /** False for an earlier talk, as when a second tap was on its way while the first was answered. */
  isAt(number: number): boolean {
    return number === this.number && this.choices !== null;
  }

  /** False if nothing came of it. */
  choose(index: number): boolean {
    const { inventory, events, vitals } = this.player;
    const { environment, guard } = this.context;
    const { number } = this;
    const choice = this.choices?.[index];
    if (!choice || choice.isLocked || vitals.health === 0) return false;
    const outcome = choice.trade && inventory.exchange(environment.content.parseRecipe(choice.trade));
    if (outcome === 'lacking' || outcome === 'bagFull') {
      events.showMessage(outcome === 'lacking' ? 'cannotAfford' : outcome);
      return false;
    }
    if (outcome) events.playSound('pickup');
    if (choice.act) guard.run('choices', choice.act);
    if (outcome || number !== this.number) return true;
    this.choices = null;
    events.emit({ type: 'talk', talk: null });
    return true;
  }
}
