import CRC32 from 'crc-32';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { finish } from '../../assets/scripts/core/finish';
import { Task } from '../../assets/scripts/core/work';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { sketchBlueprint } from '../../assets/bundles/blueprints/library/sketch';
import { decodeBlueprint, encodeBlueprint } from '../../assets/scripts/storage/blueprints/blueprint-codec';
import { BlueprintLibrary } from '../../assets/bundles/blueprints/library/blueprint-library';
import { drawBlueprint } from '../../assets/bundles/blueprints/library/blueprint-picture';
import { fromShareCode, toLinkCode, toShareCode } from '../../assets/scripts/storage/blueprints/share-code';
import { fromRoot } from '../../tools/paths';
import { FlakyStore } from '../support/stores';
import { CONTENT, EVERY_CELL } from '../support/worlds';
import { anyBlueprint, anyDamage, attempt, listCells, STARTERS } from './build-files';

const [cottage, pavilion] = STARTERS;

function noise(side) {
  const blueprint = emptyBlueprint(side, side, side);
  let seed = 1;
  blueprint.cells.forEach(
    (_, i) => (blueprint.cells[i] = EVERY_CELL[(seed = (seed * 48271) % 0x7fffffff) % 256]),
  );
  return blueprint;
}

/** Changes the content of blueprint bytes, and makes their checksum good again. */
function forge(bytes, change, version = 1) {
  const forged = Buffer.concat([
    bytes.subarray(0, 13),
    deflateRawSync(change(inflateRawSync(bytes.subarray(13)))),
  ]);
  forged.writeUInt32LE(forged.length, 8);
  forged[12] = version;
  forged.writeInt32LE(CRC32.buf(forged.subarray(8)), 4);
  return forged;
}

test('the fixtures of version 1 always open', () => {
  const fixture = (name) => readFileSync(fromRoot('tests/fixtures', name));
  for (const work of [
    decodeBlueprint(fixture('blueprint-1.bin')),
    fromShareCode(String(fixture('share-code-1.txt'))),
  ]) {
    const blueprint = finish(work);
    expect(blueprint).toMatchObject({ width: 2, height: 3, depth: 4 });
    expect(listCells(blueprint)).toEqual({
      '0,0,0': 'chest[facing=-x]',
      '1,0,3': 'door[facing=+x,half=lower,hinge=left,open=true]',
      '1,1,3': 'door[facing=+x,half=upper,hinge=left,open=true]',
      '0,2,1': 'log[axis=z]',
    });
    expect([...blueprint.contents]).toEqual([[0, [{ slot: 5, name: 'iron_pick', count: 1, wear: 200 }]]]);
  }
});

describe('blueprint bytes', () => {
  const bytes = finish(encodeBlueprint(cottage));

  test('come back exactly', () => {
    fc.assert(
      fc.property(anyBlueprint, (blueprint) => {
        expect(finish(decodeBlueprint(finish(encodeBlueprint(blueprint))))).toEqual(blueprint);
      }),
      { examples: [[noise(45)]] },
    );
  });

  test('never open as something else when damaged', () => {
    fc.assert(
      fc.property(anyDamage, (damage) => {
        expect(attempt(decodeBlueprint(damage(bytes))).value ?? cottage).toEqual(cottage);
      }),
    );
  });

  test('give only real cells even with a forged checksum', () => {
    fc.assert(
      fc.property(anyDamage, (damage) => {
        const { value } = attempt(decodeBlueprint(forge(bytes, damage)));
        expect([...new Set(value?.cells)].filter((cell) => !EVERY_CELL.includes(cell))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  test('from a newer version are refused, without showing the names in them', () => {
    const renamed = forge(bytes, (content) =>
      Buffer.from(content.toString('latin1').replace('plaster', 'call_me'), 'latin1'),
    );
    for (const newer of [renamed, forge(bytes, (content) => content, 2)]) {
      expect(attempt(decodeBlueprint(newer)).fault).toEqual({ code: 'newerBlueprint' });
      expect(() => finish(decodeBlueprint(newer))).toThrow(
        /^That blueprint is from a newer version of the game\.$/,
      );
    }
  });
});

describe('a share code', () => {
  const code = finish(toShareCode(cottage));

  test('survives gaps, full-width letters and chat', () => {
    const gap = fc.constantFrom('', '', ' ', '\r\n', '\u200b', '\ufeff', '\u00ad', '\u3000', '\n> ', '-');
    const chat = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('看这个 FCBP code：', 'FCB', 'thanks2'),
    );
    const styles = fc.array(fc.tuple(gap, fc.boolean()), { minLength: 1 });
    fc.assert(
      fc.property(anyBlueprint, styles, chat, chat, (blueprint, style, before, after) => {
        const letters = [...finish(toShareCode(blueprint))].map((letter, i) => {
          const [space, isWide] = style[i % style.length];
          return String.fromCharCode(letter.charCodeAt(0) + (isWide ? 0xfee0 : 0)) + space;
        });
        expect(finish(fromShareCode(before + letters.join('') + after))).toEqual(blueprint);
      }),
    );
  });

  test.each([
    ['noCode', 'see you at 8'],
    ['noCode', ''],
    ['codeCutShort', code.slice(0, 9)],
    ['codeCutShort', code.slice(0, -1)],
    ['damagedCode', code.slice(0, 50) + (code[50] === 'a' ? 'b' : 'a') + code.slice(51)],
    ['codeTooLong', 'a'.repeat(1000001)],
  ])('is refused as %s', (fault, text) => {
    expect(attempt(fromShareCode(text)).fault).toMatchObject({ code: fault });
  });

  test('is not made for a build that no chat would carry', () => {
    expect(attempt(toShareCode(noise(50))).fault).toEqual({ code: 'codeTooLong', limit: 100000 });
    expect(finish(toLinkCode(noise(12)))).toBeNull();
  });

  test.each(CONTENT.blueprints)('for the $id goes into a link as it is', (starter) => {
    const link = finish(toLinkCode(sketchBlueprint(starter)));
    expect(link).toMatch(/^[0-9A-Za-z]+$/);
    expect(finish(fromShareCode(link))).toEqual(sketchBlueprint(starter));
  });
});

describe('the library', () => {
  const namesIn = (store) =>
    finish(new BlueprintLibrary(store).list()).map(({ card, problem }) => card?.name ?? problem);

  function stocked() {
    const store = new FlakyStore();
    const library = new BlueprintLibrary(store);
    return { store, library, id: finish(library.save(cottage, ' 我的\n../小屋 ', 1000)).id };
  }

  test('saves, lists, renames, loads and deletes', () => {
    const { store, library, id } = stocked();
    const saved = finish(library.save(pavilion, 'Pavilion', 2000));
    expect(finish(library.list())[0]).toEqual(saved);
    expect(saved.card).toMatchObject({ width: 7, height: 9, thumbnail: finish(drawBlueprint(pavilion)) });
    expect(namesIn(store)).toEqual(['Pavilion', '我的 ../小屋']);
    finish(library.rename(id, 'Home'));
    finish(library.remove(saved.id));
    expect(namesIn(store)).toEqual(['Home']);
    expect(store.files.size).toBe(2);
    expect(finish(library.load(id))).toEqual(cottage);
  });

  test.each(['full', 'torn', 'killed'] as const)('lists only whole blueprints after any %s write', (kind) => {
    for (let at = 0; at < 4; at++) {
      const { store, library, id } = stocked();
      store.trouble = { at: store.changes + at, kind };
      const both = function* () {
        yield* library.save(pavilion, 'New', 2000);
        yield* library.rename(id, 'Renamed');
      };
      new Task(both(), () => undefined).rush();
      const reopened = new BlueprintLibrary(store.afterRestart());
      const entries = finish(reopened.list());
      expect(['我的 ../小屋', 'Renamed']).toContain(entries.find((entry) => entry.id === id).card.name);
      for (const entry of entries)
        expect(finish(reopened.load(entry.id))).toEqual(entry.id === id ? cottage : pavilion);
    }
  });

  test('a failed save leaves nothing behind', () => {
    const { store, library } = stocked();
    store.isFull = true;
    expect(() => finish(library.save(pavilion, 'New', 2000))).toThrow('No space');
    expect(store.files.size).toBe(2);
  });

  test('a lost card is made again, and a damaged entry hides no other', () => {
    const { store, library, id } = stocked();
    finish(library.save(pavilion, 'Pavilion', 2000));
    store.files.get(`blueprints/${id}/cards/1`)[20] ^= 1;
    expect(namesIn(store)).toEqual(['Pavilion', '']);
    store.files.get(`blueprints/${id}/build`)[20] ^= 1;
    expect(namesIn(store)).toEqual(['Pavilion', 'damagedFile']);
  });
});
