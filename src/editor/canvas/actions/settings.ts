import { own } from '../../../graph/document.ts';
import { addLayer, editAnimator } from '../../../graph/edits/animator.ts';
import { chain, inBody } from '../../../graph/edits/body.ts';
import { addCommand, addTag, declare } from '../../../graph/edits/declarations.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { setSetting } from '../../../graph/edits/nodes.ts';
import { freshName, nameError, withEntry } from '../../../graph/edits/tables.ts';
import { checkLimits } from '../../../graph/edits/clipboard.ts';
import { speedAnimator } from '../../../graph/animator-presets.ts';
import { VALUE_TYPES, type Graph, type ValueType } from '../../../graph/schema.ts';
import { REFERENTS } from '../../../nodes/referents.ts';
import type { Referent } from '../../../nodes/sockets.ts';
import type { Context } from '../context.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { pick, type Choice } from '../overlay/picker.tsx';
import { prompt } from '../overlay/prompt.tsx';
import type { ClientPoint } from '../view/camera.ts';
import { updateInputs } from '../model/named-inputs.ts';
import { makeRoomFor } from './growing.ts';

/** A graph with no animator gets a plain one, in which its first float blends from idle to sprint. */
const withAnimator =
  (speed?: string): Edit =>
  (graph) =>
    graph.animator ? graph : { ...graph, animator: speedAnimator(speed) };

const animatorParameter =
  (type: 'float' | 'bool' | 'trigger') =>
  (name: string): Edit =>
  (graph) =>
    editAnimator((animator) => ({ ...animator, parameters: withEntry(animator.parameters, name, { type }) }))(
      withAnimator(type === 'float' ? name : undefined)(graph),
    );

/** How to declare each thing that a setting can name. Keys are not declared, and subgraphs are made by grouping. */
const DECLARE: Partial<Record<Referent, (name: string, type: ValueType) => Edit>> = {
  parameter: (name, type) => declare('parameters', name, { type }),
  input: (name, type) => declare('inputs', name, { type }),
  variable: (name, type) => declare('variables', name, { type }),
  control: (name) => declare('controls', name, {}),
  function: (name) => declare('commands', name, {}),
  command: addCommand,
  event: (name) => declare('events', name, {}),
  tag: addTag,
  animatorFloat: animatorParameter('float'),
  animatorBool: animatorParameter('bool'),
  animatorTrigger: animatorParameter('trigger'),
  layer: (name) => (graph) => addLayer(name)(withAnimator()(graph)),
};
const TYPED: readonly Referent[] = ['parameter', 'input', 'variable'];

function namesTaken(graph: Graph, to: Referent): readonly string[] {
  if (to.startsWith('animator')) return Object.keys(graph.animator?.parameters ?? {});
  return REFERENTS[to === 'command' ? 'function' : to].namesIn(graph);
}

/** An edit that may change which sockets a node has. Its inputs follow, and its neighbours make room. */
export function reshaping(state: CanvasState, id: string, edit: Edit): Edit {
  return (graph) => {
    const edited = edit(graph);
    checkLimits(edited);
    return makeRoomFor(state, id, updateInputs(state, id, edited));
  };
}

export function setSettingOf(
  { state }: Pick<Context, 'state'>,
  id: string,
  setting: string,
  value: string,
  ...first: Edit[]
): void {
  state.attempt(
    `Change ${setting}`,
    reshaping(state, id, chain(...first, inBody(state.subgraph, setSetting(id, setting, value)))),
  );
}

/** Lists what a setting can be, and offers to declare something new. */
export function chooseSetting(context: Context, id: string, name: string, at: ClientPoint): void {
  const { state } = context;
  const { graph } = state;
  const checked = state.types.get(id);
  const setting = own(checked?.definition?.settings, name);
  if (!setting || setting.kind === 'formula') return;
  const choices = (setting.kind === 'choice' ? setting.options : REFERENTS[setting.to].namesIn(graph)).map(
    (title): Choice => ({
      title,
      current: title === checked?.settings[name],
      run: () => setSettingOf(context, id, name, title),
    }),
  );
  if (setting.kind === 'reference' && setting.optional)
    choices.unshift({
      title: 'None',
      current: !checked?.settings[name],
      run: () => setSettingOf(context, id, name, ''),
    });
  const declaring = setting.kind === 'reference' ? DECLARE[setting.to] : undefined;
  if (setting.kind === 'choice' || !declaring) return pick(context, { label: `Choose the ${name}`, at, choices });

  const noun = setting.to === 'function' ? 'command' : REFERENTS[setting.to].noun;
  const taken = namesTaken(graph, setting.to);
  const ask = (typed: string): void =>
    prompt(context, {
      label: `New ${noun}`,
      at,
      value: freshName(typed || (noun.split(' ').at(-1) ?? ''), new Set(taken)),
      types: TYPED.includes(setting.to) ? VALUE_TYPES : undefined,
      errorOf: (text) => nameError(text, taken),
      done(text, type) {
        setSettingOf(context, id, name, text, declaring(text, VALUE_TYPES.find((known) => known === type) ?? 'float'));
        if (setting.to === 'control') state.events.emit('message', `Give "${text}" its keys in the Controls panel.`);
      },
    });
  const otherwise = (typed: string): Choice => ({ title: `New ${noun}…`, run: () => ask(typed) });
  pick(context, { label: `Choose the ${REFERENTS[setting.to].noun}`, at, choices, otherwise });
}
