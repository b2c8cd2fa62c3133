/** All that a server needs of this bundle. */
import { provideWilds } from '../../scripts/worldgen/generator';
import { WildsGenerator } from './v2/wilds-generator';

provideWilds((seed, places, cells) => new WildsGenerator(seed, places, cells));
