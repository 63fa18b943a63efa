import { own } from '../../graph/document.ts';
import type { SocketType } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { overloadFor, typeIn, type NodeDefinition, type Overload, type Registry } from '../define.ts';
import type { Span, Term } from './parse.ts';
import { FormulaError } from './tokens.ts';

/** A term whose calls have found their nodes, and whose types agree. The uses of one `let` share one `args` array. */
export type Resolved = Span & Typed;

type Typed = { type: SocketType } & (
  | { kind: 'literal'; value: number | boolean }
  | { kind: 'input'; name: string }
  | { kind: 'call'; definition: NodeDefinition; overload: Overload; args: Resolved[]; output: string }
);

const ALIASES: Record<string, string> = { vec: 'CombineVector', vector: 'CombineVector', magnitude: 'Length' };

/** What a formula calls a node. */
export const functionName = ({ name }: NodeDefinition): string => name[0].toLowerCase() + name.slice(1);

/** A formula can call any node that needs nothing but values. */
export function isCallable({ name, state, settings, shape, inputs, outputs }: NodeDefinition): boolean {
  const sockets = [...Object.values(inputs), ...Object.values(outputs)];
  const plain =
    !state &&
    !shape &&
    Object.values(settings ?? {}).every(({ optional }) => optional) &&
    sockets.every(({ type }) => type !== 'character');
  return plain && Object.keys(outputs).length > 0 && name !== 'Reroute';
}

function findNode(name: string, column: number, registry: Registry): NodeDefinition {
  const definition = registry.get(own(ALIASES, name) ?? name[0].toUpperCase() + name.slice(1)) ?? registry.get(name);
  if (definition && isCallable(definition)) return definition;
  if (definition) throw new FormulaError(`A formula cannot call ${definition.name}. Add it as a node.`, column);
  const known = [...Object.keys(ALIASES), ...[...registry.values()].filter(isCallable).map(functionName)];
  throw new FormulaError(`There is no function "${name}". ${suggest(name, known, 'See the node reference.')}`, column);
}

function resolveCall(definition: NodeDefinition, args: Resolved[], text: string, column: number): Typed {
  const inputs = Object.entries(definition.inputs);
  const required = inputs.findLastIndex(([, socket]) => socket.default === undefined && !socket.optional) + 1;
  if (args.length < required || args.length > inputs.length) {
    const names = inputs.map(([name]) => name).join(', ');
    throw new FormulaError(`${text} takes (${names}), but was given ${args.length}.`, column);
  }
  const given = new Map(args.map(({ type }, index) => [inputs[index][0], [type]]));
  const overload = overloadFor(definition, (name) => given.get(name));
  if (!overload || args.some(({ type }, index) => type !== typeIn(overload, ...inputs[index]))) {
    const [wrong] = inputs.filter(
      ([, { type }], index) => type !== 'generic' && index < args.length && type !== args[index].type,
    );
    if (wrong) {
      const arg = args[inputs.indexOf(wrong)];
      const subject = arg.kind === 'input' ? `"${arg.name}"` : 'this';
      // A name of one letter, such as "a", says nothing, and the column shows which is meant.
      const role = wrong[0].length > 1 ? `The ${wrong[0]}` : 'This argument';
      throw new FormulaError(
        `${role} of "${text}" must be a ${wrong[1].type}, but ${subject} is a ${arg.type}.`,
        arg.start + 1,
      );
    }
    const forms = (definition.overloads ?? [{}]).map((form) => inputs.map((input) => typeIn(form, ...input)));
    const offered = forms.filter((form) => !form.includes('character')).map((form) => `(${form.join(', ')})`);
    const types = args.map((arg) => (arg.kind === 'input' ? `${arg.name}: ${arg.type}` : arg.type)).join(', ');
    throw new FormulaError(`"${text}" takes ${offered.join(' or ')}, but was given (${types}).`, column);
  }
  const [output] = Object.entries(definition.outputs);
  return { kind: 'call', definition, overload, args, output: output[0], type: typeIn(overload, ...output) };
}

/** A call's other output, or a part of a vector. */
function resolveMember(of: Resolved, name: string, column: number, registry: Registry): Typed {
  const socket = of.kind === 'call' ? own(of.definition.outputs, name) : undefined;
  if (of.kind === 'call' && socket) return { ...of, output: name, type: typeIn(of.overload, name, socket) };
  if (of.type === 'vector' && ['x', 'y', 'z'].includes(name)) {
    const parts = resolveCall(findNode('SplitVector', column, registry), [of], name, column);
    return resolveMember({ ...parts, start: of.start, end: of.end }, name, column, registry);
  }
  const subject = of.kind === 'input' ? `"${of.name}" is a ${of.type}, which` : `A ${of.type}`;
  const advice = of.type === 'vector' ? ' It has x, y and z; for the rest, call length() or normalize().' : '';
  throw new FormulaError(`${subject} has no "${name}".${advice}`, column);
}

/** Throws a FormulaError. */
export function resolve(term: Term, typeOfInput: (name: string) => SocketType, registry: Registry): Resolved {
  const locals = new Map<Term, Typed>();
  const visit = (current: Term): Resolved => ({ ...typed(current), start: current.start, end: current.end });
  const typed = (current: Term): Typed => {
    switch (current.kind) {
      case 'literal':
        return { ...current, type: typeof current.value === 'number' ? 'float' : 'bool' };
      case 'input':
        return { ...current, type: typeOfInput(current.name) };
      case 'let':
        for (const value of current.values) locals.set(value, typed(value));
        return typed(current.result);
      case 'local':
        return locals.get(current.value) ?? typed(current.value);
      case 'member':
        return resolveMember(visit(current.of), current.name, current.column, registry);
      case 'call': {
        const { node, args, text, column } = current;
        return resolveCall(findNode(node, column, registry), args.map(visit), text, column);
      }
    }
  };
  return visit(term);
}
