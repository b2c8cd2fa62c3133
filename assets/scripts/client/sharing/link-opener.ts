import { finish } from '../../core/finish';
import type { Query } from '../../ports/sharing';
import type { Blueprint } from '../../protocol/blueprint';
import { IS_SOLID } from '../../registry/blocks/block-traits';
import { type Link, readLink } from '../../storage/blueprints/link';
import { faultOf } from '../../storage/faults';
import type { Draft } from '../../ui/screens/context';
import type { SessionParts } from './session-parts';

/** Opens friends' links. Each has a world of its own, which is made once and resumed after that. */
export class LinkOpener {
  private lastHeard = '';
  /** Heard while the game was running, and waiting for the worlds to be free. */
  private due: Draft | null = null;
  /** The link whose world is being opened. */
  private link: Link | null = null;

  constructor(
    private readonly session: SessionParts,
    private readonly keep: (blueprint: Blueprint) => void,
  ) {}

  /** The world that a query links to. Null if it has no link, repeats the last, or is bad, which the player is told. */
  hear(query: Query): Draft | null {
    const { screens } = this.session.ui;
    const heard = `${query.visit}&${query.build}`;
    if (heard === this.lastHeard) return null;
    this.lastHeard = heard;
    try {
      const link = finish(readLink(query));
      if (!link) return null;
      const { id, seed, preset, terrain, height, spot } = (this.link = link);
      return {
        name: screens.say('visitName'),
        seed,
        preset,
        terrain,
        height,
        mode: 'creative',
        visit: { id, spot },
      };
    } catch (error) {
      screens.tell({ text: screens.say(faultOf(error) === 'newer' ? 'newerLink' : 'damagedLink') });
      return null;
    }
  }

  /** True if a visit begins. */
  hearWhileRunning(query: Query): boolean {
    const draft = this.hear(query);
    if (draft) this.due = draft;
    return draft !== null;
  }

  update(): void {
    const { link, due } = this;
    const { worlds, ui } = this.session;
    if (!link || worlds.busy) return;
    this.due = null;
    if (due) return worlds.start(due, due, false);
    if (worlds.current?.held.state.visit !== link.id) {
      // It could not be opened. The player has been told why, and may try it again.
      this.link = null;
      this.lastHeard = '';
    } else if (!ui.screens.isLoading) {
      this.arrive(link);
    }
  }

  private arrive({ id, blueprint }: Link): void {
    const { game, worlds, ui } = this.session;

    this.link = null;
    ui.screens.open('play', { photo: false });
    if (blueprint) game.send({ type: 'holdBlueprint', blueprint, toPaste: true });
    if (worlds.list.some(({ state }) => state?.visit === id)) return;
    // A visitor arrives flying, since whatever the friend had built to stand on is not here.
    const { x, y, z } = game.player.movement.body;
    if (IS_SOLID[game.getCell(Math.floor(x), Math.floor(y - 0.1), Math.floor(z))])
      game.send({ type: 'fly', on: false });
    if (blueprint) this.keep(blueprint);
    ui.notify('arrivedByLink');
  }
}
