import * as scenarios from '../support/scenarios';
import { useLab } from '../support/scenarios/lab';
import { WEB_PLATFORM_SCENARIOS } from '../support/scenarios/web-platform';

const lab = useLab(false);

describe('play on the web build', () => {
  for (const define of Object.values(scenarios))
    if (!WEB_PLATFORM_SCENARIOS.includes(define)) define(lab, 'web');
});
