import type { Profile } from '../../../protocol/online/membership';
import { PHRASES, type SocialEvent } from '../../../protocol/social';
import type { GameView, OnlineView } from '../../../protocol/views';
import type { Place } from '../../../voxel/coordinates';
import type { StringKey } from '../../strings/strings';

/** How long each kind of news shows, in milliseconds. */
const SPEECH_MS = 5000;
const PIN_MS = 15000;
const NEWS_MS = 6000;
const MOST_NEWS = 3;

interface Timed {
  readonly profile: Profile;
  /** By the activity's own clock. */
  readonly until: number;
}

/** Something that a player has said or done. */
export interface Remark extends Timed {
  readonly text: StringKey;
}

/** A place that a player has pointed at. */
export interface Pin extends Timed, Place {}

/** Remembers for a few seconds what players have said, where they have pointed, and who has come and gone. */
export class FriendActivity {
  /** At most one of each for a player. */
  speeches: readonly Remark[] = [];
  pins: readonly Pin[] = [];
  /** The latest last. */
  news: readonly Remark[] = [];

  private now = 0;
  private nextExpiry = Infinity;
  private room: OnlineView | null = null;
  private roster: readonly Profile[] = [];

  constructor(private readonly game: GameView) {}

  speechOf(player: string): StringKey | null {
    const { speeches } = this;
    for (let i = 0; i < speeches.length; i++) if (speeches[i].profile.id === player) return speeches[i].text;
    return null;
  }

  heard(event: SocialEvent): void {
    this.watchRoom();
    const profile = this.roster.find(({ id }) => id === event.player);
    if (!profile) return;
    const isOthers = (timed: Timed): boolean => timed.profile.id !== profile.id;
    if (event.type === 'waved') return this.report(profile, 'friendWaved');
    if (event.type === 'pointed') {
      this.pins = this.pins.filter(isOthers).concat({ ...event.at, profile, until: this.after(PIN_MS) });
      return this.report(profile, 'friendPointed');
    }
    const text = PHRASES[event.phrase] as StringKey | undefined;
    if (!text) return;
    this.speeches = this.speeches.filter(isOthers).concat({ profile, text, until: this.after(SPEECH_MS) });
    this.report(profile, text);
  }

  update(ms: number): void {
    this.now += ms;
    this.watchRoom();
    if (this.now < this.nextExpiry) return;
    this.nextExpiry = Infinity;
    this.speeches = this.unexpired(this.speeches);
    this.pins = this.unexpired(this.pins);
    this.news = this.unexpired(this.news);
  }

  private watchRoom(): void {
    const { online } = this.game;
    if (online !== this.room) {
      this.room = online;
      this.speeches = this.pins = this.news = this.roster = [];
    }
    if (!online || online.roster === this.roster) return;
    const [before, now] = [this.roster, online.roster];
    this.roster = now;
    // Those who are in the room when the player arrives have not just joined.
    if (before.length === 0) return;
    for (const profile of now)
      if (!before.some(({ id }) => id === profile.id)) this.report(profile, 'friendJoined');
    for (const profile of before)
      if (!now.some(({ id }) => id === profile.id)) this.report(profile, 'friendLeft');
  }

  private report(profile: Profile, text: StringKey): void {
    const others = this.news.filter((remark) => remark.profile.id !== profile.id || remark.text !== text);
    this.news = others.concat({ profile, text, until: this.after(NEWS_MS) }).slice(-MOST_NEWS);
  }

  private after(ms: number): number {
    this.nextExpiry = Math.min(this.nextExpiry, this.now + ms);
    return this.now + ms;
  }

  private unexpired<T extends Timed>(list: readonly T[]): readonly T[] {
    const left = list.filter(({ until }) => until > this.now);
    for (const { until } of left) this.nextExpiry = Math.min(this.nextExpiry, until);
    return left;
  }
}
