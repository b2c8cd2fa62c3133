/** Makes the pages of the API reference from the types of what is public. */
import { relative, sep } from 'node:path';
import ts from 'typescript';
import { fromRoot, listTree, ROOT } from '../paths';
import { commentOf, printDeclaration } from './declarations';

interface Page {
  readonly file: string;
  readonly title: string;
  readonly lead: string;
  /** The page has their exports, unless an earlier page does. */
  readonly entries: readonly string[];
  /** Which of those exports are public. Default all. */
  readonly isPublic?: (declaration: ts.Declaration) => boolean;
  /** It also has the types that they use, from these files. Any other type gets a link to its source. */
  readonly follows: RegExp;
}

const COMPONENTS = 'assets/scripts/components';

function listPages(): Page[] {
  const components = listTree(fromRoot(COMPONENTS)).files.filter((file) => /(^|\/)[A-Z]\w+\.ts$/.test(file));
  return [
    {
      file: 'api-packs.md',
      title: 'Pack API',
      lead: 'All that `registry/pack-api.ts` and the package export for [packs](packs.md).',
      entries: ['assets/scripts/registry/pack-api.ts'],
      follows: /^assets\/scripts\/registry\//,
    },
    {
      file: 'api-script.md',
      title: 'Script API',
      lead: '`createGame`, and the `Game` that it gives. [Script API](script-api.md) shows how to use them.',
      entries: ['hosts/node/index.ts'],
      follows: /^assets\/scripts\/(client\/script\/|protocol\/happenings)/,
    },
    {
      file: 'api-components.md',
      title: 'Component API',
      lead: 'The Cocos components. [Components](components.md) shows how to use them.',
      entries: components.map((file) => `${COMPONENTS}/${file}`),
      isPublic: (declaration) =>
        !ts.isFunctionDeclaration(declaration) && !/GamePart\.ts$/.test(sourceOf(declaration)),
      follows: /^assets\/scripts\/components\//,
    },
  ];
}

function sourceOf(node: ts.Node): string {
  return relative(ROOT, node.getSourceFile().fileName).split(sep).join('/');
}

function nameOf(declaration: ts.Declaration): string {
  return ts.getNameOfDeclaration(declaration)?.getText() ?? '';
}

function proseOf(declaration: ts.Declaration): string {
  return commentOf(declaration)
    .replace(/^\/\*\*|\*\/$/g, '')
    .replace(/\n\s*\* ?/g, ' ')
    .trim();
}

/** Markdown, by file name under docs/. */
export function renderApiPages(): Map<string, string> {
  const pages = listPages();
  // Only Cocos's types are loaded, which is much quicker. No public type names another library's.
  const options = {
    strict: true,
    lib: ['lib.es2017.d.ts'],
    types: ['@cocos/creator-types/engine'],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const program = ts.createProgram(
    pages.flatMap(({ entries }) => entries.map((entry) => fromRoot(entry))),
    options,
  );
  const checker = program.getTypeChecker();
  const declarationOf = (symbol: ts.Symbol | undefined): ts.Declaration[] => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const found = target?.declarations?.[0];
    const isOurs =
      found && /^(assets|hosts)\//.test(sourceOf(found)) && !ts.isTypeParameterDeclaration(found);
    return isOurs ? [found] : [];
  };
  const exportsOf = (entry: string): ts.Declaration[] => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fromRoot(entry)) as ts.SourceFile);
    return checker.getExportsOfModule(module as ts.Symbol).flatMap(declarationOf);
  };
  const usesOf = (declaration: ts.Declaration): Set<ts.Declaration> =>
    new Set(
      printDeclaration(declaration, checker).uses.flatMap((name) =>
        declarationOf(checker.getSymbolAtLocation(name)),
      ),
    );

  const homes = new Map<ts.Declaration, Page>();
  for (const page of pages) {
    const wanted = new Set(page.entries.flatMap(exportsOf).filter(page.isPublic ?? (() => true)));
    for (const declaration of wanted) {
      if (homes.has(declaration)) continue;
      homes.set(declaration, page);
      for (const used of usesOf(declaration)) if (page.follows.test(sourceOf(used))) wanted.add(used);
    }
  }

  const render = (page: Page): string => {
    const linkTo = (declaration: ts.Declaration): string => {
      const [name, home] = [nameOf(declaration), homes.get(declaration)];
      const target = home
        ? `${home === page ? '' : home.file}#${name.toLowerCase()}`
        : `../${sourceOf(declaration)}`;
      return `[${name}](${target})`;
    };
    const own = [...homes.keys()].filter((declaration) => homes.get(declaration) === page);
    own.sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'));
    const sections = own.map((declaration) => {
      const others = [...usesOf(declaration)].filter((used) => used !== declaration).map(linkTo);
      const links = [`[source](../${sourceOf(declaration)})`, ...others].join(', ');
      const { code } = printDeclaration(declaration, checker);
      return `## ${nameOf(declaration)}\n\n${proseOf(declaration)}\n\n\`\`\`ts\n${code}\n\`\`\`\n\nSee ${links}.`;
    });
    const lead = `${page.lead} \`npm run docs\` writes this page from the source.`;
    return [`# ${page.title}`, lead, own.map(linkTo).join(' · '), ...sections].join('\n\n');
  };
  return new Map(pages.map((page) => [page.file, render(page)]));
}
