import { RACE_STRINGS } from './race-strings';
import { SCREEN_STRINGS } from './screen-strings';
import { SERVER_STRINGS } from './server-strings';

/** No main script may say these, since they are missing until the bundle has come. A test sees to that. */
export const BUNDLED_STRINGS = { ...SCREEN_STRINGS, ...SERVER_STRINGS, ...RACE_STRINGS };

declare module '../../../scripts/ui/strings/strings' {
  interface StringKeys {
    readonly online: keyof typeof BUNDLED_STRINGS;
  }
}
