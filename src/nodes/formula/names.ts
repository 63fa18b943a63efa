import { tokenize, type Token } from './tokens.ts';

export const CONSTANTS = new Map<string, number | boolean>([
  ['true', true],
  ['false', false],
  ['pi', Math.PI],
]);

/** Whether a formula could call one of its inputs by this name. */
export function isInputName(name: string): boolean {
  const [first] = tokenize(name);
  return first.kind === 'name' && first.text === name && !CONSTANTS.has(name) && !['dt', '__proto__'].includes(name);
}

/** `let` is a keyword only before a name, so it can still name an input. */
export function beginsLet(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.text === 'let' && tokens[index + 1].kind === 'name';
}

/** The names that are used as values: not called, and not members. */
function valueNames(tokens: readonly Token[]): Token[] {
  return tokens.filter(
    ({ text }, index) =>
      isInputName(text) &&
      !beginsLet(tokens, index) &&
      tokens[index + 1].text !== '(' &&
      tokens[index - 1]?.text !== '.',
  );
}

function definedNames(tokens: readonly Token[]): string[] {
  return tokens.filter((_, index) => beginsLet(tokens, index - 1)).map(({ text }) => text);
}

/** The names in a formula's scope that are not inputs: the built-in ones, and those that `let` defines. */
export function knownNamesIn(text: string): string[] {
  return [...definedNames(tokenize(text)), ...CONSTANTS.keys(), 'dt'];
}

export function withNameReplaced(text: string, from: string, to: string): string {
  return valueNames(tokenize(text))
    .filter((token) => token.text === from)
    .reduceRight(
      (result, { column }) => result.slice(0, column - 1) + to + result.slice(column - 1 + from.length),
      text,
    );
}

/** The inputs of a formula that does not parse. */
export function likelyInputs(tokens: readonly Token[]): string[] {
  const defined = definedNames(tokens);
  return [...new Set(valueNames(tokens).map(({ text }) => text))].filter((name) => !defined.includes(name));
}
