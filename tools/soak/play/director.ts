import type { Simulation } from '../../../assets/scripts/sim/simulation';
import type { Random } from '../random';
import type { Tally } from '../tally';
import { HOME_SCENES } from './home-scenes';
import type { Act, Stage } from './stage';
import { TRAVEL_SCENES } from './travel-scenes';

const SCENES = { ...HOME_SCENES, ...TRAVEL_SCENES };
/** These need no yard. */
const ANYWHERE = ['journal', 'gear', 'map', 'weather', 'places'];
const SURVIVAL_ONLY = ['blueprint', 'guardians', 'journal', 'gear'];

/** Deals out scenes, since chance alone would take days to reach most features. Random play goes on from each. */
export class Director {
  private readonly names: readonly string[];
  private deck: string[] = [];

  /** A course is raced only in a world of the device or a shown one, so a shared world has none. */
  constructor(
    private readonly random: Random,
    private readonly tally: Tally,
    isOnline: boolean,
  ) {
    this.names = Object.keys(SCENES).filter((name) => !isOnline || name !== 'course');
  }

  /** The scenes that have never yet worked. */
  get missed(): string[] {
    return this.names.filter((name) => !this.tally.has(`reached ${name}`));
  }

  *play(stage: Stage): Act {
    const name = this.deal(stage.simulation);
    this.tally.count(`tried ${name}`);
    if (!ANYWHERE.includes(name)) yield* stage.clearYard();
    if (yield* SCENES[name](stage)) this.tally.count(`reached ${name}`);
  }

  /** Each scene comes once in a round. Those that have never worked come first, and three times. */
  private deal({ environment: { mode, landscape } }: Simulation): string {
    const fits = (name: string): boolean =>
      (mode === 'survival' || !SURVIVAL_ONLY.includes(name)) && (name !== 'places' || !!landscape.places);
    const { missed } = this;
    const failed = missed.filter((name) => this.tally.has(`tried ${name}`));
    if (!this.deck.some(fits)) this.deck = this.names.concat(failed, failed);
    const choices = this.deck.filter(fits);
    const wanted = choices.filter((each) => missed.includes(each));
    const name = this.random.pick(wanted.length > 0 ? wanted : choices);
    return this.deck.splice(this.deck.indexOf(name), 1)[0];
  }
}
