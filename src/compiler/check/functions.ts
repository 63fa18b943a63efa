import { LIMITS } from '../../graph/limits.ts';
import type { Report } from '../diagnostics.ts';
import type { FlatGraph, FlatNode } from '../flat-graph.ts';

/** Whether every route along the Character wire to the end of a function passes through a node. */
function isOnEveryPath(through: FlatNode, nodes: readonly FlatNode[]): boolean {
  const passed = new Set([through]);
  for (const node of nodes) {
    const wires = node.checked.inputs
      .filter(({ type }) => type === 'character')
      .map(({ name }) => node.feeds.get(name));
    if (wires.length > 0 && wires.every((feed) => feed && 'node' in feed && passed.has(feed.node))) passed.add(node);
  }
  return passed.has(nodes[nodes.length - 1]);
}

function checkAnimate(nodes: readonly FlatNode[], report: Report): void {
  const [first, ...others] = nodes.filter(({ definition }) => definition.name === 'Animate');
  for (const { place } of others) {
    report(
      'misplaced-node',
      `The animator advances once a step, and "${first.path}" already does that. Delete one.`,
      place,
    );
  }
  if (first && others.length === 0 && !isOnEveryPath(first, nodes)) {
    const message =
      'Animate must be on the Character wire that reaches the Output, outside any fork. Move it before the fork or after the Select.';
    report('misplaced-node', message, { ...first.place, socket: 'character' });
  }
}

/** Checks that each node can work in the functions that it reaches. */
export function checkFunctions({ functions }: FlatGraph, report: Report): void {
  // A node that reaches several functions is compiled into each.
  if ([...functions.values()].reduce((sum, nodes) => sum + nodes.length, 0) > 2 * LIMITS.nodes) {
    return report('too-large', `Together the functions run more than ${2 * LIMITS.nodes} nodes, the limit.`, {
      path: ['nodes'],
    });
  }
  for (const [name, nodes] of functions) {
    if (name === 'step') checkAnimate(nodes, report);
    for (const { definition, checked, place, joins, shownAs } of nodes) {
      if (joins && shownAs) {
        const message =
          "A mode's start and end are worked out before it runs, so they cannot depend on a machine inside it. Use a variable.";
        report('misplaced-node', message, place);
      } else if (name !== 'step' && (definition.state || definition.name === 'Animate')) {
        const message = `${definition.name} advances once a step, so it cannot feed ${name}. Keep its result in a variable in step, and read that here.`;
        report('misplaced-node', message, place);
      } else if (definition.name === 'Arguments' && checked.settings.command !== name) {
        const message = `The arguments of ${checked.settings.command} exist only while it runs, so they cannot feed ${name}. Keep them in a variable.`;
        report('misplaced-node', message, place);
      }
    }
  }
}
