import * as scenarios from '../support/scenarios';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(false);

describe('the WeChat package', () => {
  for (const define of Object.values(scenarios)) define(lab, 'wechat');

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
