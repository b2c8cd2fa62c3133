import { menuScenarios } from '../support/menu-scenarios';
import { touchScenarios, useLab, weChatScenarios } from '../support/scenarios';

const lab = useLab(true);

describe('Cocos on WeChat', () => {
  menuScenarios(lab, 'cocos-wechat');
  touchScenarios(lab, 'cocos-wechat');
  weChatScenarios(lab, 'cocos-wechat');
});
