import type { Diagnostic } from '../../graph/diagnostic.ts';
import { own } from '../../graph/document.ts';
import { keyCodeError } from '../../graph/key-codes.ts';
import { name as nameSchema } from '../../graph/schema-parts.ts';
import type { Graph, GraphNode } from '../../graph/schema.ts';
import { nearest, suggest } from '../../graph/suggest.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { REFERENTS } from '../../nodes/referents.ts';
import type { Referent } from '../../nodes/sockets.ts';
import { maskOf } from '../../nodes/tags.ts';
import type { Report } from '../diagnostics.ts';

/** Why a name does not name anything of its kind, or undefined if it does. */
export function referenceError(graph: Graph, to: Referent, name: string): string | undefined {
  const { noun, namesIn } = REFERENTS[to];
  const names = namesIn(graph);
  if (to === 'tag' ? maskOf(graph, name) !== 0 : names.includes(name)) return undefined;
  if (name === '') return `Choose the ${noun} for this node${names.length > 0 ? '' : ': declare one first'}.`;
  if (to === 'key') return keyCodeError(name);
  if (to === 'tag' || to === 'event') {
    const likely = nearest(name, names);
    return `The graph does not declare the ${noun} "${name}". ${likely ? `Did you mean "${likely}"? If not, add` : 'Add'} it to "${to}s".`;
  }
  return `There is no ${noun} "${name}". ${suggest(name, names, 'Declare it, or choose another.')}`;
}

/** A tag or an event needs nothing but its name, so declaring one is a quick fix. */
function declaring(to: Referent, name: string): Diagnostic['fix'] {
  if ((to !== 'tag' && to !== 'event') || !nameSchema.safeParse(name).success) return undefined;
  return {
    title: `Declare the ${to} ${name}`,
    apply: (graph) =>
      to === 'tag'
        ? { ...graph, tags: [...(graph.tags ?? []), name] }
        : { ...graph, events: { ...graph.events, [name]: {} } },
  };
}

/** A node's settings with the defaults filled in, and whether they can all be used. */
export function checkSettings(
  { node, definition, live }: { node: GraphNode; definition: NodeDefinition; live: boolean },
  graph: Graph,
  report: Report,
): { settings: Record<string, string>; usable: boolean } {
  const declared = definition.settings ?? {};
  for (const name of Object.keys(node.settings ?? {})) {
    if (own(declared, name)) continue;
    const advice = own(definition.inputs, name)
      ? 'It is an input: move it to "inputs".'
      : suggest(name, Object.keys(declared), 'Remove it.');
    report('unknown-setting', `${node.type} has no setting "${name}". ${advice}`, { socket: name });
  }

  const settings: Record<string, string> = {};
  let usable = true;
  for (const [name, setting] of Object.entries(declared)) {
    const given = own(node.settings, name) ?? setting.default;
    const value = (settings[name] = typeof given === 'string' ? given : JSON.stringify(given));
    const refuse: Report = (code, message, place) => {
      usable = false;
      report(code, message, { socket: name, ...place });
    };
    if (typeof given !== 'string') refuse('bad-setting', `"${name}" takes text. Put its value in quotes.`);
    else if (setting.kind === 'choice' && !setting.options.includes(value)) {
      refuse('bad-setting', `"${name}" cannot be "${value}". ${suggest(value, setting.options)}`);
    } else if (setting.kind === 'reference' && !(setting.optional && value === '')) {
      const error = referenceError(graph, setting.to, value);
      // A node fresh from the palette must not stop the game.
      const fix = error && value !== '' ? declaring(setting.to, value) : undefined;
      if (error) refuse(value === '' && !live ? 'unset-name' : 'unknown-name', error, fix && { fix });
    }
  }
  return { settings, usable };
}
