/** Checks a mini-game folder for what WeChat would refuse, or what would fail only on a phone. */
import { parse, type AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { listTree, readJson } from '../paths';
import { allSubpackages, type GameJson, subpackageOf, type Subpackage } from './subpackages';

/** The project's own budget for the main package, where WeChat's limit is 4 MB. */
export const SIZE_LIMIT = 1.5 * 1024 * 1024;
/** The lower of WeChat's limits for the main package and the subpackages together. */
export const TOTAL_LIMIT = 20 * 1024 * 1024;

const ALLOWED_TYPES = [
  '.js',
  '.json',
  '.png',
  '.jpg',
  '.bin',
  '.txt',
  '.ttf',
  '.mp3',
  '.wav',
  '.wasm',
  '.br',
];
const REQUIRED_FILES = ['game.js', 'game.json', 'project.config.json'];

function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'SequenceExpression') return nameOf(node.expressions[node.expressions.length - 1]);
  if (node.type !== 'MemberExpression') return undefined;
  if (node.property.type === 'Literal') return String(node.property.value);
  return node.computed ? undefined : nameOf(node.property);
}

/** `fence` is the folder that its requires must stay inside. */
function checkScript(
  file: string,
  source: string,
  files: readonly string[],
  fence: string,
  subpackages: readonly Subpackage[],
): string[] {
  const problems: string[] = [];
  full(parse(source, { ecmaVersion: 2020 }), (node) => {
    if (nameOf(node) === 'eval') problems.push(`${file} uses eval, which WeChat forbids.`);
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;
    if (nameOf(node.callee) === 'Function')
      problems.push(`${file} makes a Function from text, which WeChat forbids.`);
    if (node.callee.type !== 'Identifier' || node.callee.name !== 'require') return;

    const [argument] = node.arguments;
    if (argument?.type !== 'Literal')
      return void problems.push(`${file} requires a path that is not plain text.`);
    const wanted = String(argument.value);
    const target = posix.join(posix.dirname(file), wanted);
    const home = subpackageOf(target, subpackages);
    if (!files.includes(target) && !files.includes(`${target}.js`)) {
      problems.push(`${file} requires "${wanted}", which is not in the package.`);
    } else if (!target.startsWith(fence)) {
      problems.push(`${file} requires "${wanted}", which is outside the worker's folder.`);
    } else if (home && !file.startsWith(home.root)) {
      problems.push(`${file} requires "${wanted}", which is in the subpackage ${home.name}.`);
    }
  });
  return [...new Set(problems)];
}

/** `bytes` are those of the main package. */
export function checkWeChatPackage(folder: string): { bytes: number; problems: string[] } {
  const { files } = listTree(folder);
  const config: GameJson = files.includes('game.json') ? readJson<GameJson>(join(folder, 'game.json')) : {};
  const subpackages = allSubpackages(config);
  const sizeOf = (some: readonly string[]): number =>
    some.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  const bytes = sizeOf(files.filter((file) => !subpackageOf(file, subpackages)));
  const required = [...REQUIRED_FILES, ...(config.subpackages ?? []).map(({ root }) => `${root}game.js`)];
  const problems = required.filter((file) => !files.includes(file)).map((file) => `${file} is missing.`);
  if (bytes > SIZE_LIMIT)
    problems.push(`The main package is ${bytes} bytes, over the limit of ${SIZE_LIMIT}.`);
  if (sizeOf(files) > TOTAL_LIMIT) problems.push(`With its subpackages it is over ${TOTAL_LIMIT} bytes.`);

  const workers = config.workers ? `${config.workers.path}/` : null;
  if (workers && !files.some((file) => file.startsWith(workers)))
    problems.push(`The folder ${workers} is missing.`);

  for (const file of files) {
    const fence = workers && file.startsWith(workers) ? workers : '';
    const type = extname(file).toLowerCase();
    if (!ALLOWED_TYPES.includes(type) || (fence && type !== '.js')) {
      problems.push(`${file} is of a type that WeChat does not allow there.`);
    }
    if (type !== '.js') continue;
    try {
      problems.push(
        ...checkScript(file, readFileSync(join(folder, file), 'utf8'), files, fence, subpackages),
      );
    } catch (error) {
      problems.push(`${file} has syntax that phones cannot run: ${(error as Error).message}`);
    }
  }
  return { bytes, problems };
}
