import { menuScenarios } from '../support/menu-scenarios';
import { touchScenarios, useLab, weChatScenarios } from '../support/scenarios';

const lab = useLab(false);

describe('the WeChat package', () => {
  touchScenarios(lab, 'wechat');
  menuScenarios(lab, 'wechat');
  weChatScenarios(lab, 'wechat');

  test('it runs with none of the globals that phones lack', async () => {
    const player = await lab.playFlat('wechat');
    const missing = [
      'window',
      'self',
      'document',
      'TextEncoder',
      'URL',
      'atob',
      'structuredClone',
      'performance',
      'eval',
      'fetch',
    ];
    const typeOf = (name) => player.page.evaluate(`callRuntime('simulator', 'typeOf', ['${name}'])`);
    expect(await Promise.all([...missing, 'wx'].map(typeOf))).toEqual([
      ...missing.map(() => 'undefined'),
      'object',
    ]);
  });
});
