import { controlsOf, isParameter, own, tagsOf, type Body } from '../../graph/document.ts';
import { withField, withMissing } from '../../graph/edits/tables.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Registry } from '../../nodes/define.ts';
import type { Referent } from '../../nodes/sockets.ts';
import { mergeAnimator } from './merge-animator.ts';

/** Gives the names of one kind that some bodies' nodes refer to. */
function referencesIn(bodies: readonly Body[], registry: Registry): (...kinds: Referent[]) => string[] {
  const references = bodies
    .flatMap(({ nodes }) => Object.values(nodes))
    .flatMap(({ type, inputs = {}, settings }) => [
      ...Object.values(inputs)
        .filter(isParameter)
        .map(({ parameter }) => ({ kind: 'parameter' as const, name: parameter })),
      ...Object.entries(registry.get(type)?.settings ?? {}).flatMap(([key, setting]) =>
        setting.kind === 'reference' ? { kind: setting.to, name: String(own(settings, key) ?? setting.default) } : [],
      ),
    ]);
  return (...kinds) => references.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
}

/** Adds the declarations of `source` that its `bodies` need and `graph` lacks. What is left alone keeps its identity. */
export function mergeDeclarations(graph: Graph, source: Graph, bodies: readonly Body[], registry: Registry): Graph {
  const needed = referencesIn(bodies, registry);
  const animator =
    source.animator &&
    mergeAnimator(graph.animator, source.animator, {
      parameters: needed('animatorFloat', 'animatorBool', 'animatorTrigger'),
      layers: new Set(needed('layer')),
    });
  const markerEvents = Object.entries(animator?.motions ?? {}).flatMap(([name, { markers = [] }]) =>
    own(graph.animator?.motions, name) ? [] : markers.map(({ event }) => event),
  );
  // A default control counts as declared, so that an import never rebinds Jump.
  const controls = controlsOf(graph);
  const unbound = needed('control').filter((name) => !own(controls, name));
  const [hasTags, needsTags] = [tagsOf(graph), needed('tag').map((tag) => tag.toLowerCase())];
  const tags = source.tags?.filter(
    (tag) => needsTags.includes(tag.toLowerCase()) && !hasTags.includes(tag.toLowerCase()),
  );

  const merged: Partial<Graph> = {
    parameters: withMissing(graph.parameters, source.parameters, needed('parameter')),
    inputs: withMissing(graph.inputs, source.inputs, needed('input')),
    variables: withMissing(graph.variables, source.variables, needed('variable')),
    events: withMissing(graph.events, source.events, [...needed('event'), ...markerEvents]),
    controls: withMissing(graph.controls, source.controls, unbound),
    tags: tags?.length ? [...(graph.tags ?? []), ...tags] : graph.tags,
    animator: animator ?? graph.animator,
  };
  return (Object.keys(merged) as (keyof Graph)[]).reduce((result, key) => withField(result, key, merged[key]), graph);
}
