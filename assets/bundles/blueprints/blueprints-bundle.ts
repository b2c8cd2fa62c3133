import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { STRINGS } from '../../scripts/ui/strings/strings';
import { BlueprintParts } from './blueprint-parts';
import { BLUEPRINT_STRINGS } from './strings/blueprint-strings';

Object.assign(STRINGS, BLUEPRINT_STRINGS);

registerBundle('blueprints', {
  startBlueprints: (platform, session, parts) => new BlueprintParts(platform, session, parts),
});
