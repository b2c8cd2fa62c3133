/** What the editor would object to: broken metas, settings or scenes, and scripts that its compiler rejects. */
import { ROOT, runTool } from '../paths';
import { ENGINE_FOLDER } from '../simulator/engine';
import { findExampleProblems, findImportsIntoBundles, listBundles } from './bundles';
import { findProblems } from './checks';
import { compileScripts } from './compile';
import { linkScripts } from './link';
import { describeSizes, findSizeProblems, measurePackages } from './main-package';

function failOn(problems: readonly string[]): void {
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

runTool(async () => {
  failOn(findProblems(ROOT));
  const compiled = compileScripts();
  failOn(findImportsIntoBundles(compiled, listBundles(ROOT)));
  failOn(findExampleProblems(ROOT, compiled));
  const sizes = measurePackages(ROOT, await linkScripts(compiled), ENGINE_FOLDER);
  console.log(describeSizes(sizes));
  failOn(findSizeProblems(sizes));
  console.log(
    `The project is whole, and the editor's compiler takes its ${compiled.entries.length} scripts.`,
  );
});
