import { registerBundle } from '../../scripts/client/bundles/bundle-exports';
import { STRINGS } from '../../scripts/ui/strings/strings';
import { DeviceTest } from './device-test';
import { DeviceTestMenu } from './device-test-screen';
import { DIAGNOSTICS_STRINGS } from './diagnostics-strings';

Object.assign(STRINGS, DIAGNOSTICS_STRINGS);
registerBundle('diagnostics', {
  addDeviceTest(platform, session) {
    const test = new DeviceTest(platform, session);
    session.ui.screens.menus.deviceTest = new DeviceTestMenu(test);
    return test;
  },
});
