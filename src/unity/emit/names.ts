import { isInputName } from '../../nodes/formula/parse.ts';
import { definitionOf, type Term } from '../model/term.ts';

const ARITHMETIC = /^(Add|Subtract|Multiply|Divide|Negate|Select|CombineVector|Flatten|Lerp|Clamp\w*)$/;
const lower = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);
const upper = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A word that can be a node's id and a formula's input. */
export function wordOf(text: string): string {
  const words = text
    .replace(/^(m_|[_@]+)/, '')
    .split(/[^\p{L}\p{N}_]+/u)
    .filter(Boolean);
  const word = lower(words.map(upper).join('')).slice(0, 40);
  return isInputName(word) ? word : 'value';
}

/** What to call a term that the script did not name. */
function describe(term: Term): string {
  const { op, settings, key, inputs } = term;
  if (op === '#output')
    return inputs.of.settings
      ? `${describe(inputs.of)} ${key}`
      : inputs.of.op === 'CameraAngles'
        ? `camera ${key}`
        : (key ?? op);
  if (op === '#parameter' || op === '#part') return key ?? op;
  const subject = Object.values(settings ?? {})[0];
  if (op.startsWith('Get') && subject) return subject;
  if (op.startsWith('Set') && subject) return `set ${wordOf(subject)}`;
  if (op === 'Length' && inputs.vector.name) return `${inputs.vector.name} length`;
  if (op === 'Select' && term.type === 'character') return 'join';
  if (ARITHMETIC.test(op)) return term.type === 'float' ? 'amount' : term.type;
  return /^(And|Or|Not|Less|Greater|Equal)/.test(op) ? 'condition' : op.replace('#', '');
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = wanted + count;
  return name;
}

/** Whether a node's sockets say what their values are for, as `motion` does and `a` does not. */
function hasDescriptiveSockets({ op }: Term): boolean {
  if (op.startsWith('#')) return false;
  const { inputs, state, category } = definitionOf(op);
  return 'character' in inputs || state !== undefined || category === 'World';
}

/** Names for terms: the script's own, and otherwise what each is for. */
export class Names {
  private readonly purposes = new Map<Term, string>();

  /** `order` has each term after its inputs. */
  constructor(order: readonly Term[]) {
    for (const term of order.toReversed()) {
      for (const [socket, input] of Object.entries(term.inputs)) {
        const purpose =
          input.type === 'character' || this.purposes.has(input) ? undefined : this.purposeAt(term, socket, input);
        if (purpose !== undefined) this.purposes.set(input, purpose);
      }
    }
  }

  purposeOf(term: Term): string | undefined {
    return this.purposes.get(term);
  }

  wordFor(term: Term): string {
    const isRead = term.op.startsWith('#') || Object.values(term.inputs).every(({ type }) => type === 'character');
    return wordOf(term.name ?? (isRead ? undefined : this.purposes.get(term)) ?? describe(term));
  }

  /** A name for each input of one formula. Beside a variable as it was, its later value is the new one. */
  inputsFor(terms: readonly Term[]): Map<Term, string> {
    const names = new Map<Term, string>();
    const variables = terms.filter(({ op }) => op === 'GetVariable');
    for (const term of new Set([...variables, ...terms])) {
      const word = this.wordFor(term);
      const isNew = variables.some((variable) => variable !== term && variable.name === term.name);
      names.set(
        term,
        freeName(isNew ? `new${upper(word)}` : word, (name) => [...names.values()].includes(name)),
      );
    }
    return names;
  }

  private purposeAt(term: Term, socket: string, input: Term): string | undefined {
    if (hasDescriptiveSockets(term))
      return socket === 'value' ? term.settings?.name : socket === 'when' ? 'condition' : socket;
    const whole = term.name ?? this.purposes.get(term);
    if (whole === undefined || !ARITHMETIC.test(input.op)) return undefined;
    return term.op === 'CombineVector' ? `${whole}.${socket}` : input.type === term.type ? whole : undefined;
  }
}
