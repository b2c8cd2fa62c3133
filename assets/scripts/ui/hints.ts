import type { Settings } from './settings';
import type { StringKey } from './strings';

/** The tips that are still to be shown, in order. */
export class Hints {
  private waiting: StringKey[] = [];
  private hasHeldWire = false;

  constructor(private readonly settings: Readonly<Settings>) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  take(): StringKey | undefined {
    return this.waiting.shift();
  }

  welcome(usesTouch: boolean): void {
    this.waiting = usesTouch
      ? ['walkHelp', 'lookHelp', this.settings.scheme === 'tap' ? 'tapHelp' : 'crosshairHelp']
      : ['mouseHelp', 'keysHelp', 'buttonsHelp'];
  }

  /** Only the way to dig and place is new. */
  schemeChanged(usesTouch: boolean): void {
    this.welcome(usesTouch);
    this.waiting = this.waiting.slice(-1);
  }

  turnedUpright(): void {
    this.waiting.unshift('rotate');
  }

  wireHeld(hasCrosshair: boolean): void {
    if (!this.hasHeldWire) this.waiting.push(hasCrosshair ? 'wireSweepHelp' : 'wireHelp');
    this.hasHeldWire = true;
  }
}
