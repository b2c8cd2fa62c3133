import type { Simulation } from '../../play/simulation';
import type { Layout } from '../layout';
import type { Settings } from '../settings';
import type { StringKey } from '../strings';
import type { Screen } from '../widgets';

/** What a screen is built from. Screens hold no state: they are built again whenever any of this changes. */
export interface ScreenContext {
  readonly layout: Layout;
  readonly settings: Readonly<Settings>;
  readonly simulation: Simulation;
  say(key: StringKey): string;
  nameOf(block: number): string;
  change(settings: Partial<Settings>): void;
  open(screen: Screen['name']): void;
}
