import { bundle } from '../../tools/build/bundle';
import { difference } from '../support/pictures';
import { WEB_PLATFORM_SCENARIOS } from '../support/scenarios/web-platform';
import { useLab } from '../support/scenarios/lab';

const lab = useLab(false);

describe('the web build', () => {
  for (const define of WEB_PLATFORM_SCENARIOS) define(lab, 'web');

  test('without WebGL it says so', async () => {
    const { page } = await lab.visit('web', {
      script: 'HTMLCanvasElement.prototype.getContext = () => null',
    });
    expect(await page.getByRole('alert').textContent()).toContain('WebGL is not available');
  });

  test('a lost context comes back with the same picture', async () => {
    const player = await lab.playFlat('web');
    const before = await player.screenshot();
    await player.page.evaluate(`new Promise((resolve) => {
      const canvas = document.querySelector('canvas');
      const control = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext(), 100));
      canvas.addEventListener('webglcontextrestored', () => resolve(null));
      control.loseContext();
    })`);
    expect(difference(before, await player.screenshot())).toBe(0);
    player.problems = player.problems.filter((problem) => !problem.includes('CONTEXT_LOST'));
  });

  test('launch options are dropped from the address, and persistence is asked for', async () => {
    const { page } = await lab.playFlat('web', { query: 'a=1&b=2&ab=3#b=4&x' });
    await page.addScriptTag({
      content: bundle('assets/scripts/platform/web/web-platform.ts', { format: 'iife', globalName: 'web' }),
    });
    const answers = await page.evaluate(`(async () => {
      const platform = new web.WebPlatform(null);
      platform.dropLaunchOptions(['a', 'b']);
      const answers = [];
      for (const persist of [async () => true, async () => false, () => Promise.reject(new Error()), undefined]) {
        navigator.storage.persist = persist;
        answers.push(await new Promise((resolve) => platform.requestPersistence(resolve)));
      }
      return answers;
    })()`);
    expect(answers).toEqual([true, false, false, false]);
    expect(page.url()).toMatch(/\?debug&paused&preset=flat&seed=1&tier=low&ab=3#x$/);
  });

  test('with ?worker=0 the main thread builds the world', async () => {
    const { game, page } = await lab.playFlat('web', { query: 'worker=0' });
    expect([(await game.stats()).worker, page.workers()]).toEqual([false, []]);
  });
});
