import { LIBRARY_STRINGS } from './library-strings';
import { PLAN_STRINGS } from './plan-strings';

/** No main script may say these, since they are missing until the bundle has come. A test sees to that. */
export const BLUEPRINT_STRINGS = { ...LIBRARY_STRINGS, ...PLAN_STRINGS };

declare module '../../../scripts/ui/strings/strings' {
  interface StringKeys {
    readonly blueprints: keyof typeof BLUEPRINT_STRINGS;
  }
}
