/** What the editor would object to: broken metas, settings or scene, and scripts that its compiler rejects. */
import { ROOT, runTool } from '../paths';
import { findProblems } from './checks';
import { compileScripts } from './compile';
import { measureShipped } from './shipped-size';

/** For the project's share of a Cocos build. */
const SIZE_LIMIT = 2 * 1024 * 1024;

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1024)} KB`;

runTool(() => {
  const problems = findProblems(ROOT);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const compiled = compileScripts();
  const { scripts, others } = measureShipped(ROOT, compiled);
  const size = `${kilobytes(scripts)} of minified scripts and ${kilobytes(others)} of worker, scene and settings`;
  if (scripts + others > SIZE_LIMIT)
    throw new Error(`A WeChat build would ship ${size}, over the limit of ${kilobytes(SIZE_LIMIT)}.`);
  console.log(
    `The project is whole, and the editor's compiler takes its ${compiled.entries.length} scripts. It ships ${size}.`,
  );
});
