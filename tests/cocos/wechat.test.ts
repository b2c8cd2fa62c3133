import * as scenarios from '../support/scenarios';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(true);

describe('Cocos on WeChat', () => {
  for (const define of Object.values(scenarios)) define(lab, 'cocos-wechat');
});
