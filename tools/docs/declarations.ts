/** Prints a declaration as its user sees it: with its comments, and without bodies, private members or internals. */
import ts from 'typescript';

export interface Printed {
  readonly code: string;
  /** The types that it names. */
  readonly uses: readonly ts.Node[];
}

/** The doc comment of a node, as it is written. */
export function commentOf(node: ts.Node): string {
  return ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc).at(-1)?.getText() ?? '';
}

function isPublic(member: ts.ClassElement): boolean {
  const isHidden = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  // Only `GameRoot` calls a part's `prepare`.
  if (member.name?.getText() === 'prepare') return false;
  return !isHidden && !ts.isConstructorDeclaration(member) && !commentOf(member).includes('@internal');
}

/** An Inspector property is described by its tooltip. */
function tooltipOf(member: ts.PropertyDeclaration): string | undefined {
  const call = ts.getDecorators(member)?.[0].expression;
  const options = call && ts.isCallExpression(call) ? call.arguments[0] : undefined;
  if (!options || !ts.isObjectLiteralExpression(options)) return undefined;
  const tooltip = options.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => name.getText() === 'tooltip');
  return tooltip && ts.isStringLiteral(tooltip.initializer) ? tooltip.initializer.text : undefined;
}

export function printDeclaration(declaration: ts.Declaration, checker: ts.TypeChecker): Printed {
  const uses: ts.Node[] = [];
  const noteUses = (node: ts.Node): void => {
    if (ts.isTypeReferenceNode(node)) uses.push(node.typeName);
    else if (ts.isExpressionWithTypeArguments(node)) uses.push(node.expression);
    ts.forEachChild(node, noteUses);
  };
  const textOf = (node: ts.Node): string => (noteUses(node), node.getText());
  const typeOf = (node: ts.Node & { type?: ts.TypeNode }): string =>
    node.type
      ? textOf(node.type)
      : checker.typeToString(checker.getTypeAtLocation(node), undefined, ts.TypeFormatFlags.NoTruncation);

  const signatureOf = (node: ts.SignatureDeclaration): string => {
    const parameters = node.parameters.map((parameter) => {
      const { name, dotDotDotToken, questionToken, initializer } = parameter;
      // A parameter that is taken apart has no name of its own.
      const shown = ts.isIdentifier(name)
        ? name.text
        : typeOf(parameter)
            .replace(/^\w/, (first) => first.toLowerCase())
            .replace(/\W.*/s, '') || 'options';
      return `${dotDotDotToken ? '...' : ''}${shown}${(questionToken ?? initializer) ? '?' : ''}: ${typeOf(parameter)}`;
    });
    const generics = node.typeParameters ? `<${node.typeParameters.map(textOf).join(', ')}>` : '';
    return `${node.name?.getText()}${generics}(${parameters.join(', ')})${node.type ? `: ${textOf(node.type)}` : ''};`;
  };

  const memberOf = (member: ts.ClassElement): string => {
    const flags = ts.getCombinedModifierFlags(member);
    const modifiers = (['Static', 'Abstract', 'Readonly'] as const)
      .flatMap((name) => (flags & ts.ModifierFlags[name] ? `${name.toLowerCase()} ` : []))
      .join('');
    if (ts.isPropertyDeclaration(member)) {
      const tooltip = tooltipOf(member);
      const comment = tooltip ? `/** In the Inspector. ${tooltip}. */` : commentOf(member);
      return `${comment}\n${modifiers}${member.name.getText()}: ${typeOf(member)};`.trim();
    }
    const accessor = ts.isGetAccessor(member) ? 'get ' : ts.isSetAccessor(member) ? 'set ' : '';
    return `${commentOf(member)}\n${modifiers}${accessor}${signatureOf(member as ts.MethodDeclaration)}`.trim();
  };

  const print = (): string => {
    if (ts.isFunctionDeclaration(declaration)) return `function ${signatureOf(declaration)}`;
    if (ts.isVariableDeclaration(declaration))
      return `const ${declaration.name.getText()}: ${typeOf(declaration)};`;
    if (!ts.isClassDeclaration(declaration)) return textOf(declaration).replace(/^export /, '');
    const isAbstract = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Abstract;
    const heritage = (declaration.heritageClauses ?? []).map((clause) => clause.getText()).join(' ');
    const members = declaration.members.filter(isPublic).map(memberOf).join('\n');
    return `${isAbstract ? 'abstract ' : ''}class ${declaration.name?.text} ${heritage} {\n${members}\n}`;
  };
  return { code: print(), uses };
}
