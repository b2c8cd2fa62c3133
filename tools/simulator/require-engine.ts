/** Fails, and says why, unless a built engine is in place. */
import { runTool } from '../paths';
import { explainMissingEngine } from './engine';

runTool(() => {
  const problem = explainMissingEngine();
  if (problem) throw new Error(problem);
});
