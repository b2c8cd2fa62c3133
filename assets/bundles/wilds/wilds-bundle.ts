import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { provideRelief } from '../../scripts/render/horizon/tile-builder';
import './add-generator';
import { ReliefMesher } from './relief/relief-mesher';

provideRelief((land, paints, quads) => new ReliefMesher(land, paints, quads));

registerBundle('wilds', {});
