import * as scenarios from '../support/scenarios';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(true, { webgl1: true });

/** These are not about drawing, so one version of WebGL is enough. */
const LEFT_TO_WEBGL_2 = [scenarios.menuScenarios];

describe('Cocos on the web, WebGL 1', () => {
  for (const define of Object.values(scenarios))
    if (!LEFT_TO_WEBGL_2.includes(define)) define(lab, 'cocos-web');
});
