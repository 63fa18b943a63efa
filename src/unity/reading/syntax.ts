import type { Parser, Tree, TreeCursor } from 'web-tree-sitter';
import { excerpt, FatalError, IMPORT_LIMITS, TranslationError, type SourceLocation } from '../findings.ts';
import { disambiguate } from './ambiguities.ts';
import type { CleanScript } from './clean.ts';
import { locateSyntaxError } from './syntax-errors.ts';

/** A node of tree-sitter's tree, as plain data that outlives it. */
export interface Syntax extends SourceLocation {
  type: string;
  text: string;
  endLine: number;
  children: Syntax[];
  fields: Partial<Record<string, Syntax>>;
  /** Its keywords and punctuation. */
  tokens: string[];
  /** The comment on the lines above it. */
  comment?: string;
}

/** The two WebAssembly files, as bytes. */
export interface ParserFiles {
  runtime: Uint8Array;
  grammar: Uint8Array;
}

export async function loadParser({ runtime, grammar }: ParserFiles): Promise<Parser> {
  const { Parser, Language } = await import('web-tree-sitter');
  await Parser.init({ wasmBinary: runtime, locateFile: (name: string) => name });
  return new Parser().setLanguage(await Language.load(grammar));
}

export function child(node: Syntax, field: string | number): Syntax {
  const found = typeof field === 'number' ? node.children.at(field) : node.fields[field];
  if (!found)
    throw new TranslationError(`This form of C# is not supported: ${excerpt(node.text)}. Write it more plainly.`);
  return found;
}

export function childrenOf(node: Syntax | undefined, type: string): Syntax[] {
  return node?.children.filter((each) => each.type === type) ?? [];
}

export const CLASSLESS_NAME = 'PastedScript';
const OPENING = `class ${CLASSLESS_NAME} : MonoBehaviour {\n`;
/** Tree-sitter reports progress every hundred operations. A valid script needs a few for each character. */
const PROGRESS_REPORTS = 15_000;

/** Commented-out code makes no heading. */
function proseOf(comment: string): string | undefined {
  const prose = excerpt(comment.replace(/<\/?\w+>|^\/[/*]+|\*\/$/g, '').replace(/^[-=*\s]+/, ''), 70);
  return /\p{L}/u.test(prose) && !/[;{}]$/.test(comment.trim()) ? prose.replace(/[-=*. ]+$/, '') : undefined;
}

function copyTree(cursor: TreeCursor, text: string, file: number, firstRow: number, depth = 0): Syntax {
  const { row, column } = cursor.startPosition;
  const node: Syntax = {
    type: cursor.nodeIsMissing ? `MISSING ${cursor.nodeType}` : cursor.nodeType,
    text: text.slice(cursor.startIndex, cursor.endIndex),
    file,
    line: Math.max(1, row + 1 - firstRow),
    column: column + 1,
    endLine: cursor.endPosition.row + 1 - firstRow,
    children: [],
    fields: {},
    tokens: [],
  };
  if (depth > IMPORT_LIMITS.nesting) {
    throw new FatalError('too-large', `Code may nest ${IMPORT_LIMITS.nesting} deep. Split this up.`, node);
  }
  let comment: string | undefined;
  let lastLine = 0;
  for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling() || !cursor.gotoParent()) {
    const [field, isNamed] = [cursor.currentFieldName, cursor.nodeIsNamed || cursor.nodeIsMissing];
    const inner = copyTree(cursor, text, file, firstRow, depth + 1);
    if (inner.type === 'comment') {
      if (inner.line > lastLine) comment ??= proseOf(inner.text);
      continue;
    }
    [inner.comment, comment, lastLine] = [comment, undefined, inner.endLine];
    if (field) node.fields[field] ??= inner;
    if (isNamed || inner.type === 'this' || inner.type === 'base') node.children.push(inner);
    else node.tokens.push(inner.type);
  }
  return node;
}

/** The first and innermost node that did not parse. */
function firstBroken(node: Syntax): Syntax | undefined {
  for (const inner of node.children) {
    const broken = firstBroken(inner);
    if (broken) return broken;
  }
  return node.type === 'ERROR' || node.type.startsWith('MISSING') ? node : undefined;
}

/** Parses until no expression is taken for a type. */
function parseText(parser: Parser, text: string, file: number, rounds = 4): Tree {
  let reports = 0;
  parser.reset();
  const tree = parser.parse(text, null, { progressCallback: () => ++reports > PROGRESS_REPORTS });
  if (!tree)
    throw new FatalError('too-large', 'This text is too far from C# to read. Paste only the script.', {
      file,
      line: 1,
      column: 1,
    });
  const plainer = rounds > 0 ? disambiguate(tree, text) : text;
  if (plainer === text) return tree;
  tree.delete();
  return parseText(parser, plainer, file, rounds - 1);
}

export function parseScript(parser: Parser, script: CleanScript, file: number): Syntax {
  const text = script.classless ? `${OPENING}${script.text}\n}` : script.text;
  const tree = parseText(parser, text, file);
  const cursor = tree.walk();
  try {
    const root = copyTree(cursor, text, file, script.classless ? 1 : 0);
    if (!tree.rootNode.hasError) return root;
    const wrap = (body: string): string => (script.classless ? `${OPENING}${body}\n}` : body);
    const isValid = (code: string): boolean => {
      const trial = parseText(parser, code, file);
      const { hasError } = trial.rootNode;
      trial.delete();
      return !hasError;
    };
    throw locateSyntaxError(script.text, firstBroken(root) ?? root, isValid, (body) => isValid(wrap(body)));
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export function* walk(node: Syntax, parent?: Syntax): Generator<[node: Syntax, parent: Syntax | undefined]> {
  yield [node, parent];
  for (const inner of node.children) yield* walk(inner, node);
}

export const contains = (outer: Syntax, inner: Syntax): boolean =>
  outer === inner ||
  (outer.line <= inner.line && inner.endLine <= outer.endLine && outer.children.some((each) => contains(each, inner)));
