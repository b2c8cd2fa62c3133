import { menuScenarios } from '../support/menu-scenarios';
import { browserScenarios, touchScenarios, useLab } from '../support/scenarios';

const lab = useLab(true);

describe.each([1, 2])('Cocos on the web, WebGL %i', (version) => {
  touchScenarios(lab, 'cocos-web', { webgl1: version === 1 });
  browserScenarios(lab, 'cocos-web', { webgl1: version === 1 });
});

describe('Cocos on the web', () => menuScenarios(lab, 'cocos-web'));
