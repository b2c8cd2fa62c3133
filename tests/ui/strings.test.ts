import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Label } from '../../assets/scripts/registry/definitions/common';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { VERSES } from '../../assets/packs/base/tombs/relics';
import { paintedTexts } from '../support/actions';
import { play } from '../support/sessions';

const FOLDERS = [
  'scripts/ui/strings',
  'bundles/online/strings',
  'bundles/blueprints/strings',
  'bundles/diagnostics',
].map((path) => join(__dirname, '../../assets', path));

test('no table of words overwrites those of another', async () => {
  const seen = new Map<string, Label>(Object.entries(STRINGS));
  const overwritten = [];
  for (const folder of FOLDERS) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('-strings.ts'))) {
      const exported = Object.entries<Record<string, Label>>(await import(join(folder, file)));
      for (const [, table] of exported.filter(([name]) => name.endsWith('_STRINGS'))) {
        for (const [key, label] of Object.entries(table)) {
          if ((seen.get(key) ?? label) !== label) overwritten.push(`${file}: ${key}`);
          seen.set(key, label);
        }
      }
    }
  }
  expect(overwritten).toEqual([]);
});

test("a stele's riddle stays long enough to be read, and then goes", async () => {
  const started = await play();
  started.session.ui.screens.change({ language: 'en' });
  started.game.showText(VERSES.heavens);
  started.run(5000, 250);
  expect(paintedTexts(started)).toContain(VERSES.heavens.en);
  started.run(2000, 250);
  expect(paintedTexts(started)).not.toContain(VERSES.heavens.en);
});
