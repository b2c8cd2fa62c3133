import { createHash } from 'node:crypto';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { SECOND_MS } from '../limits';

/** Whether a text passes the check on behalf of one of these players. Null if none of them can have it checked. */
export type ScreenText = (text: string, playerIds: readonly string[]) => Promise<boolean | null>;

/** A world's state as a room stores it. An upload never brings this field with it. */
export interface ScreenedState {
  /** The digests of the texts that have passed, the oldest first. */
  readonly passedTexts?: readonly string[];
}

/** Verdicts that are remembered. A text whose verdict has been forgotten is checked again. */
const MOST_PASSED = 4000;
const MOST_OTHERS = 4000;
/** A text that could not be checked is tried again after this long. */
const RETRY_MS = 60 * SECOND_MS;

/** `askers` are those on whose behalf it has been tried. Anybody else may try it at once. */
interface Unchecked {
  readonly retryAt: number;
  readonly askers: readonly string[];
}

type Verdict = 'waiting' | 'refused' | Unchecked;

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64').slice(0, 16);

/**
 * Decides which signs' words a client is sent. A text is judged as it is about to be sent, so it makes no difference
 * whether it was typed, pasted or uploaded.
 */
export class SignScreening {
  /** Changes whenever a verdict does. */
  version = 0;
  private readonly passed: Set<string>;
  private readonly others = new Map<string, Verdict>();
  /** Checks are made one at a time, so that a pasted town does not use up the server's quota in a moment. */
  private turns = Promise.resolve();
  private isClosed = false;

  /** `refused` hears of a player whose own words were refused. */
  constructor(
    private readonly options: {
      readonly state: object;
      readonly screenText?: ScreenText;
      readonly date: () => number;
    },
    private readonly refused: (playerId: string) => void,
  ) {
    this.passed = new Set((options.state as ScreenedState).passedTexts);
  }

  describe(): ScreenedState {
    return this.passed.size > 0 ? { passedTexts: [...this.passed] } : {};
  }

  /** Resolves once the checks that have been asked for so far are over. */
  get settled(): Promise<void> {
    return this.turns;
  }

  /** Words that nobody could check are shown only to a client that does not need them screened. */
  mayShow(text: string, viewer: string, needsScreening: boolean): boolean {
    if (this.passed.has(digestOf(text))) return true;
    if (!this.options.screenText) return !needsScreening;
    this.check(text, OWNER);
    // Such a viewer is on WeChat, and so has the account that a check needs, even if the owner has none.
    if (needsScreening) this.check(text, viewer);
    return !needsScreening && typeof this.others.get(text) === 'object';
  }

  /** Has a text checked, unless that has been done. */
  private check(text: string, asker: string): void {
    const { screenText, date } = this.options;
    const known = this.others.get(text);
    if (!screenText || typeof known === 'string' || this.passed.has(digestOf(text))) return;
    const earlier = known && known.retryAt > date() ? known.askers : [];
    if (known?.retryAt === Infinity || earlier.includes(asker)) return;
    if (!known && this.others.size >= MOST_OTHERS && !this.forgetOne()) return;
    const askers = [...earlier, asker];
    this.others.set(text, known ? { retryAt: Infinity, askers } : 'waiting');
    this.turns = this.turns.then(async () => {
      if (this.isClosed) return;
      this.settle(text, await screenText(text, [asker, OWNER]).catch(() => null), askers);
    });
  }

  /** For words that a player has just typed. They are told if those are refused. */
  checkTyped(text: string, author: string): void {
    this.check(text, author);
    void this.turns.then(() => this.others.get(text) === 'refused' && this.refused(author));
  }

  close(): void {
    this.isClosed = true;
  }

  private settle(text: string, passes: boolean | null, askers: readonly string[]): void {
    const { passed, others } = this;
    this.version++;
    if (!passes)
      return void others.set(
        text,
        passes === null ? { retryAt: this.options.date() + RETRY_MS, askers } : 'refused',
      );
    others.delete(text);
    passed.add(digestOf(text));
    if (passed.size > MOST_PASSED) passed.delete(passed.values().next().value as string);
  }

  /** False if the oldest is still waiting for its verdict. */
  private forgetOne(): boolean {
    const [[text, verdict]] = this.others;
    return verdict !== 'waiting' && this.others.delete(text);
  }
}
