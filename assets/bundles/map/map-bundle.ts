import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { PaintedMap } from './painted-map';

registerBundle('map', { createMap: (land) => new PaintedMap(land) });
