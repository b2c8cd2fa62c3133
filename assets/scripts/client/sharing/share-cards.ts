import { finish } from '../../core/finish';
import type { Bitmap } from '../../ports/frame';
import type { Card } from '../../ports/sharing';
import { writeLink } from '../../storage/blueprints/link';
import { toLinkCode } from '../../storage/blueprints/share-code';
import type { Attachments } from './attachments';
import { cardPicture, type FrameCapture } from './frame-capture';
import type { SessionParts } from './session-parts';

/** The platform's own menu wants its answer at once, so it gets no blueprint that is slow to encode. */
const CELLS_AT_ONCE = 64 * 64 * 64;

/** The share that is on screen. */
export interface ShownShare {
  readonly query: string;
  readonly picture: Bitmap | null;
}

/** Makes the card that leads to where the player stands. The platform's menu cannot wait for a bundle to do that. */
export class ShareCards {
  constructor(
    private readonly session: SessionParts,
    private readonly attachments: Attachments,
    private readonly capture: FrameCapture,
  ) {}

  /** For the platform's own menu. With the share screen open, it sends what that shows. */
  cardForMenu(prepared: ShownShare | null, improve: (card: Card) => void): Card {
    const query = prepared?.query ?? this.quickQuery();
    const withPicture = (picture: Bitmap | null): void => improve(this.cardOf(query, picture));
    if (prepared) withPicture(prepared.picture);
    else if (this.session.ui.screens.isLoading) withPicture(null);
    else this.capture.take(withPicture);
    return this.cardOf(query, null);
  }

  /** It has a picture only with the share screen open. */
  cardAtOnce(prepared: ShownShare | null): Card {
    return this.cardOf(prepared?.query ?? this.quickQuery(), prepared?.picture ?? null);
  }

  queryWith(code: string): string {
    const { game, worlds } = this.session;
    const state = worlds.current?.held.state ?? worlds.remote?.state;
    if (!state) return '';
    const { body, yaw, pitch } = game.player.movement;
    const spot = { x: body.x, y: body.y, z: body.z, yaw, pitch, hour: game.hour };
    return writeLink({ ...state, spot }, code);
  }

  cardOf(query: string, picture: Bitmap | null): Card {
    return {
      title: this.session.ui.screens.say('cardTitle'),
      query,
      picture: picture && cardPicture(picture),
    };
  }

  private quickQuery(): string {
    const blueprint = this.attachments.current?.blueprint;
    const isQuick = blueprint !== undefined && blueprint.cells.length <= CELLS_AT_ONCE;
    return this.queryWith((isQuick && finish(toLinkCode(blueprint))) || '');
  }
}
