/** Gives the plain words of a sign, from any of the ways in which Minecraft has stored them. */
import { withoutStyles } from '../minecraft/minecraft-build';
import { FLAT_COMPOUND, select, type Selection, VALUE } from '../nbt/nbt-reader';
import { asCompound, asList, asText, type Compound } from '../nbt/nbt-values';

const OLD_LINES = ['Text1', 'Text2', 'Text3', 'Text4'];
const LONGEST_SIDE = 400;

const JAVA_SIDE = select([], { messages: select(['text', ''], { extra: FLAT_COMPOUND }) });
const BEDROCK_SIDE = select(['Text']);

export const SIGN_FIELDS: Readonly<Record<string, Selection>> = {
  Text: VALUE,
  Text1: VALUE,
  Text2: VALUE,
  Text3: VALUE,
  Text4: VALUE,
  front_text: JAVA_SIDE,
  back_text: JAVA_SIDE,
  FrontText: BEDROCK_SIDE,
  BackText: BEDROCK_SIDE,
};

/** A text component is a string, a list of components, or a `text` with more of them as `extra`. */
function flatten(component: unknown): string {
  if (typeof component === 'string') return component;
  if (Array.isArray(component)) return component.map(flatten).join('');
  if (component instanceof Map)
    return flatten([component.get('text') ?? component.get(''), component.get('extra')]);
  const { text, extra } = (component ?? {}) as { text?: unknown; extra?: unknown };
  return text === undefined && extra === undefined ? '' : flatten([text, extra]);
}

/** From 1.8 to 1.21.4 a line is a component as JSON. Before and after, a string is just its words. */
function readLine(line: unknown): string {
  if (typeof line !== 'string' || !/^(["{]|\[["{]|null$)/.test(line)) return flatten(line);
  try {
    return flatten(JSON.parse(line));
  } catch {
    return line;
  }
}

function readSide(side: Compound | null): string {
  if (!side) return '';
  const lines = side.has('Text1') ? OLD_LINES.map((key) => side.get(key)) : asList(side.get('messages'));
  const text = asText(side.get('Text')) ?? lines.slice(0, OLD_LINES.length).map(readLine).join('\n');
  return withoutStyles(text.slice(0, LONGEST_SIDE)).replace(/\s+$/, '');
}

/** The front, then the back. Both are empty for a block that is no sign. */
export function readSign(entity: Compound): [string, string] {
  return [
    readSide(asCompound(entity.get('front_text') ?? entity.get('FrontText')) ?? entity),
    readSide(asCompound(entity.get('back_text') ?? entity.get('BackText'))),
  ];
}
