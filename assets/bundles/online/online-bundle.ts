import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { STRINGS } from '../../scripts/ui/strings/strings';
import { OnlineService } from './online-service';
import { addScreens } from './screens/add-screens';
import { BUNDLED_STRINGS } from './strings/bundled-strings';

Object.assign(STRINGS, BUNDLED_STRINGS);

registerBundle('online', {
  startOnline(platform, session, options) {
    addScreens(session.ui);
    return new OnlineService(platform, session, options);
  },
});
