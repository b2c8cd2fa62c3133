/** The bundle's entry. */
import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { packGarden } from './garden-world';

registerBundle('garden', { packExample: packGarden });
