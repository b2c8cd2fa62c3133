/** An entry of `subpackages` in game.json. */
export interface Subpackage {
  readonly name: string;
  /** A folder, with a slash at its end. */
  readonly root: string;
}

/** The fields of game.json that say where a package's files belong, and how they are run. */
export interface GameJson {
  readonly iOSHighPerformance?: boolean;
  readonly workers?: { readonly path: string; readonly isSubpackage: boolean };
  readonly subpackages?: readonly Subpackage[];
}

/** Those that it lists, and the worker's folder if that is one too. */
export function allSubpackages({ workers, subpackages = [] }: GameJson): readonly Subpackage[] {
  return workers?.isSubpackage
    ? [...subpackages, { name: 'workers', root: `${workers.path}/` }]
    : subpackages;
}

/** The text of a game.json that also declares these subpackages, where the editor would put them. */
export function declareSubpackages(gameJson: string, names: readonly string[]): string {
  const subpackages = names.map((name): Subpackage => ({ name, root: `subpackages/${name}/` }));
  return JSON.stringify({ ...(JSON.parse(gameJson) as object), subpackages });
}

/** None for a file of the main package. */
export function subpackageOf(file: string, subpackages: readonly Subpackage[]): Subpackage | undefined {
  return subpackages.find(({ root }) => file.startsWith(root));
}
