/** What the editor would object to: broken metas, settings or scene, and scripts that its compiler rejects. */
import { ROOT, runTool } from '../paths';
import { findProblems } from './checks';
import { compileScripts } from './compile';

/** For the project's share of a Cocos build, here measured before minifying. */
const SIZE_LIMIT = 2 * 1024 * 1024;

runTool(() => {
  const problems = findProblems(ROOT);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const { entries, modules } = compileScripts();
  const bytes = Buffer.byteLength([...modules.values()].join(''));
  if (bytes > SIZE_LIMIT)
    throw new Error(`The compiled scripts are ${bytes} bytes, over the limit of ${SIZE_LIMIT}.`);
  console.log(
    `The project is whole, and the editor's compiler takes its ${entries.length} scripts (${Math.round(bytes / 1024)} KB).`,
  );
});
