import type { AnimatorData, Blend, Layer } from '../../graph/animator-schema.ts';
import { own } from '../../graph/document.ts';
import type { Graph } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import type { Report } from '../diagnostics.ts';
import { checkDefault, checkDistinct } from './declarations.ts';

type Path = readonly (string | number)[];

/** Checks that every name in an animator names something of the right kind. */
export function checkAnimator(animator: AnimatorData, graph: Graph, report: Report): void {
  const parameters = Object.entries(animator.parameters);
  const floats = parameters.filter(([, { type }]) => type === 'float').map(([name]) => name);
  const flags = parameters.filter(([, { type }]) => type !== 'float').map(([name]) => name);
  const motions = Object.keys(animator.motions);

  function expect(noun: string, name: string, known: readonly string[], path: Path): void {
    if (known.includes(name)) return;
    report('unknown-name', `There is no ${noun} "${name}". ${suggest(name, known, 'Declare it, or choose another.')}`, {
      path,
    });
  }

  function checkBlend(blend: Blend, path: Path): void {
    if (typeof blend === 'string') return expect('motion', blend, motions, path);
    if (blend.type === '1d') expect('animator float', blend.parameter, floats, [...path, 'parameter']);
    else
      blend.parameters.forEach((name, axis) => expect('animator float', name, floats, [...path, 'parameters', axis]));
    blend.children.forEach(({ motion }, index) => checkBlend(motion, [...path, 'children', index, 'motion']));
  }

  function checkLayer(layer: Layer, path: Path): void {
    const states = Object.keys(layer.states);
    expect('state', layer.initial, states, [...path, 'initial']);
    for (const [name, { motion, speed }] of Object.entries(layer.states)) {
      checkBlend(motion, [...path, 'states', name, 'motion']);
      if (speed !== undefined) expect('animator float', speed, floats, [...path, 'states', name, 'speed']);
    }
    layer.transitions?.forEach(({ from, to, conditions }, index) => {
      const place = [...path, 'transitions', index];
      if (from !== undefined) expect('state', from, states, [...place, 'from']);
      expect('state', to, states, [...place, 'to']);
      conditions?.forEach(({ parameter, is }, position) => {
        const [noun, known] =
          is === 'greater' || is === 'less' ? ['animator float', floats] : ['animator bool or trigger', flags];
        expect(noun, parameter, known, [...place, 'conditions', position, 'parameter']);
      });
    });
  }

  for (const [name, parameter] of parameters) {
    const type = parameter.type === 'float' ? 'float' : 'bool';
    checkDefault({ ...parameter, type }, ['animator', 'parameters', name], report);
  }
  for (const [name, { markers = [] }] of Object.entries(animator.motions)) {
    markers.forEach(({ event }, index) => {
      const path = ['animator', 'motions', name, 'markers', index, 'event'];
      expect('event', event, Object.keys(graph.events ?? {}), path);
      if (!own(graph.events, event)?.arguments?.length) return;
      report(
        'bad-declaration',
        `A marker cannot give arguments, and "${event}" takes some. Use an event that has none.`,
        { path },
      );
    });
  }
  checkDistinct(animator.layers, ['animator', 'layers'], report);
  animator.layers.forEach((layer, index) => checkLayer(layer, ['animator', 'layers', index]));
}
