/** Boils the lists that pair each Java state with a Bedrock one down to a few rules for each Bedrock block. */
import {
  type BedrockRule,
  type MinecraftTable,
  NAME,
} from '../../../assets/bundles/importers/minecraft/data/table-types';
import type { State } from './models';
import { parseJavaState, parseState, Pool, readVersioned } from './source-data';

/** Oldest first. Bedrock split its blocks and renamed their states in steps, and these lie between the steps. */
const VERSIONS = ['1.17.10', '1.20.0', '1.21.0', '1.26.30'];

/** The Java side has its name under `NAME`. */
type Pair = readonly [bedrock: State, java: State];

function pairsByName(version: string): Map<string, Pair[]> {
  const groups = new Map<string, Pair[]>();
  const list = readVersioned<Record<string, string>>('bedrock', version, 'blocksJ2B');
  for (const [javaText, bedrockText] of Object.entries(list)) {
    // A file has these as bytes.
    const bedrock = parseState(bedrockText.replace(/=true/g, '=1').replace(/=false/g, '=0'));
    const java = parseJavaState(javaText);
    const pairs = groups.get(bedrock.name) ?? [];
    groups.set(bedrock.name, pairs);
    pairs.push([bedrock.state, { ...java.state, [NAME]: java.name }]);
  }
  return groups;
}

/** Null if the keys do not settle the target. */
function ruleFrom(pairs: readonly Pair[], target: string, keys: string[]): BedrockRule | null {
  const results: Record<string, string> = {};
  for (const [bedrock, java] of pairs) {
    const key = keys.map((each) => bedrock[each]).join();
    if (target in java && (results[key] ??= java[target]) !== java[target]) return null;
  }
  return [target, keys, results];
}

/** Several Java blocks can share one Bedrock state, as all beds do. The one of the same name is kept, or the first. */
function withOneNameEach(name: string, pairs: readonly Pair[]): Pair[] {
  const names = new Map<string, string>();
  const keys = pairs.map(([bedrock]) => Object.values(bedrock).join());
  pairs.forEach(
    ([, java], i) => (java[NAME] === name || !names.has(keys[i])) && names.set(keys[i], java[NAME]),
  );
  return pairs.filter(([, java], i) => names.get(keys[i]) === java[NAME]);
}

/** For each Java property, the rule with the fewest keys. What no keys settle, such as a stair's corner, gets none. */
function rulesFor(pairs: readonly Pair[]): BedrockRule[] {
  const keys = Object.keys(pairs[0][0]);
  const twos = keys.flatMap((first, i) => keys.slice(i + 1).map((second) => [first, second]));
  const choices = [[], ...keys.map((key) => [key]), ...twos, keys];
  return [...new Set(pairs.flatMap(([, java]) => Object.keys(java)))].flatMap((target) => {
    for (const choice of choices) {
      const rule = ruleFrom(pairs, target, choice);
      if (rule) return [rule];
    }
    return [];
  });
}

export function bakeBedrock(): Pick<MinecraftTable, 'bedrockRules' | 'bedrockBlocks'> {
  const byName = new Map<string, Map<string, BedrockRule>>();
  for (const version of VERSIONS) {
    for (const [name, pairs] of pairsByName(version)) {
      const rules = byName.get(name) ?? new Map<string, BedrockRule>();
      byName.set(name, rules);
      for (const [target, keys, results] of rulesFor(withOneNameEach(name, pairs))) {
        const key = [target, ...keys].join();
        rules.set(key, [target, keys, { ...rules.get(key)?.[2], ...results }]);
      }
    }
  }
  const pool = new Pool<BedrockRule>();
  const bedrockBlocks = [...byName].map(([name, rules]): [string, ...number[]] => [
    name,
    ...[...rules.values()]
      .filter(([target, , results]) => target !== NAME || results[''] !== name)
      .sort((a, b) => a[1].length - b[1].length)
      .map((rule) => pool.placeOf(rule)),
  ]);
  return { bedrockRules: pool.values, bedrockBlocks: bedrockBlocks.filter((row) => row.length > 1) };
}
