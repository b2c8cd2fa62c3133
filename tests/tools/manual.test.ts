/** The manual's links, and that each Chinese page keeps step with its English one. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from '../../tools/paths';

const FENCED = /^ *```(\w*)\n[^]*?^ *```$/gm;

const PAGES = ['README.md', 'README.zh.md'].concat(
  readdirSync(fromRoot('docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
);
const CHINESE_PAGES = PAGES.filter((page) => page.endsWith('.zh.md'));

const textOf = (page: string) => readFileSync(fromRoot(page), 'utf8').replace(/\r/g, '');
const proseOf = (page: string) => textOf(page).replace(FENCED, '');

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string) {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replace(/ /g, '-'),
  );
}

function linksOf(page: string) {
  return Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

const filesLinkedFrom = (page: string) => linksOf(page).map(({ file }) => file);

/** Each heading's level and the table rows under it, and the code. A fence with no language may be translated. */
function outlineOf(page: string) {
  return {
    sections: proseOf(page)
      .split(/^(?=#+ )/m)
      .map((section) => ({ level: section.indexOf(' '), rows: section.match(/^ *\|/gm)?.length ?? 0 })),
    code: Array.from(textOf(page).matchAll(FENCED))
      .filter(([, language]) => language)
      .map(([code]) => code.replace(/ +# .*/g, '')),
  };
}

test('every link leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) => !existsSync(fromRoot(file)) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ file, anchor }) => `${page}: ${file}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('the READMEs lead to every page', () => {
  const listed = ['README.md', 'README.zh.md', 'docs/api.md'].flatMap(filesLinkedFrom);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

test.each(CHINESE_PAGES)('%s has the headings, table rows and code of its English page', (page) => {
  const english = page.replace('.zh.md', '.md');
  expect(outlineOf(page)).toEqual(outlineOf(english));
  expect(filesLinkedFrom(page)).toContain(english);
  expect(filesLinkedFrom(english)).toContain(page);
});
