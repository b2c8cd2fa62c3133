import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { OnlineService } from './online-service';
import { addScreens } from './screens/add-screens';

registerBundle('online', {
  startOnline(platform, session, options) {
    addScreens(session.ui);
    return new OnlineService(platform, session, options);
  },
});
