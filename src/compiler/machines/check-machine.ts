import { own, subgraphOfMode } from '../../graph/document.ts';
import type { Graph, Mode, SocketType, StateMachineData } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import type { ShapeContext } from '../../nodes/define.ts';
import { typeOfFormula } from '../../nodes/formula/types.ts';
import { modeId } from '../../runtime/modes.ts';
import { referenceError } from '../check/settings.ts';
import { reportAt, type Report } from '../diagnostics.ts';

/** `types` holds the type of each input that the modes before it take. */
function checkMode(mode: Mode, graph: Graph, types: Map<string, SocketType>, report: Report): void {
  const name = subgraphOfMode(mode);
  const subgraph = own(graph.subgraphs, name);
  if (!subgraph) return report('unknown-name', referenceError(graph, 'subgraph', name) ?? '');
  const { inputs, outputs } = subgraph;
  if ([inputs, outputs].some((sockets) => sockets.filter(({ type }) => type === 'character').length !== 1)) {
    const message = `A mode goes from Character to Character. Give the subgraph "${name}" one Character input and one Character output.`;
    report('bad-machine', message);
  }
  for (const socket of outputs.filter(({ type }) => type !== 'character')) {
    if (socket.name !== 'start' && socket.name !== 'end') {
      const advice = suggest(
        socket.name,
        ['start', 'end'].filter((each) => socket.type === 'bool' && each),
        'Keep the value in a variable.',
      );
      report(
        'unused-mode-output',
        `A machine reads only "start" and "end" of a mode, so "${socket.name}" of "${name}" is ignored. ${advice}`,
      );
    } else if (socket.type !== 'bool') {
      report('bad-machine', `The output "${socket.name}" of "${name}" is a ${socket.type}. Make it a bool.`);
    }
  }
  for (const socket of inputs.filter(({ type }) => type !== 'character')) {
    const type = types.get(socket.name) ?? socket.type;
    types.set(socket.name, type);
    if (type === socket.type) continue;
    const message = `Modes share their inputs by name, and "${socket.name}" is a ${type} on this node but a ${socket.type} in "${name}". Rename one.`;
    report('bad-machine', message);
  }
}

function checkCondition(formula: string, context: ShapeContext, report: Report): void {
  const { type, error } = typeOfFormula(formula, context.typeAt, context.registry);
  if (error) report('bad-formula', `In the condition "${formula}": ${error.message}`, { column: error.column });
  else if (type && type !== 'bool') {
    const message = `The condition "${formula}" gives a ${type}, not a bool. Wire a bool into its input on this node, or compare the value.`;
    report('bad-formula', message);
  }
}

/** Checks the modes and transitions of a StateMachine node. */
export function checkMachine(
  { modes, transitions = [] }: StateMachineData,
  live: boolean,
  context: ShapeContext,
  report: Report,
): void {
  if (modes.length === 0) {
    // A node fresh from the palette must not stop the game.
    const message = 'This machine has no modes. Open it and add one, such as Ground from the library.';
    report(live ? 'bad-machine' : 'unset-name', message, { path: ['machine', 'modes'] });
  }
  const types = new Map<string, SocketType>([['character', 'character']]);
  const taken = new Map([[modeId('character'), 'character']]);
  modes.forEach((mode, index) => {
    const here = reportAt(report, { path: ['machine', 'modes', index] });
    const other = taken.get(modeId(mode.name));
    if (other !== undefined)
      here('bad-machine', `The mode "${mode.name}" cannot be told from the output "${other}". Rename it.`);
    taken.set(modeId(mode.name), mode.name);
    checkMode(mode, context.graph, types, here);
  });

  const names = modes.map(({ name }) => name);
  const typeAt: ShapeContext['typeAt'] = (name) => types.get(name) ?? context.typeAt(name);
  transitions.forEach((transition, index) => {
    const here = reportAt(report, { path: ['machine', 'transitions', index] });
    for (const side of ['from', 'to'] as const) {
      const name = transition[side];
      if (name === undefined || names.includes(name)) continue;
      const advice = suggest(name, names, 'Add that mode, or delete the transition.');
      here('unknown-name', `Transition ${index + 1} goes ${side} "${name}", and there is no such mode. ${advice}`);
    }
    if (transition.when !== undefined) checkCondition(transition.when, { ...context, typeAt }, here);
  });
}
