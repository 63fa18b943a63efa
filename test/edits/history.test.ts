import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { bodyOf, emptyGraph } from '../../src/graph/document.ts';
import { createHistory, UNDO_LIMIT } from '../../src/graph/edits/history.ts';
import { linksOf } from '../../src/graph/edits/body.ts';
import { EditError } from '../../src/graph/edits/tables.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { dice } from '../compiler/random-graphs.ts';
import { BUNDLED, bundled } from '../graph-kit.ts';
import { randomEdit } from './random-edits.ts';

const named = (name) => (graph) => ({ ...graph, name });

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

describe('the history', () => {
  it('makes one step of a gesture, whose updates each start from its beginning', () => {
    const history = createHistory(emptyGraph('a'));
    const kinds = [];
    history.subscribe(({ kind }) => kinds.push(kind));
    const gesture = history.begin('Type');
    for (const letter of 'bc') gesture.update((graph) => ({ ...graph, name: graph.name + letter }));
    gesture.commit();
    expect([history.graph.name, history.undoLabel]).toEqual(['ac', 'Type']);
    history.undo();
    expect([history.graph.name, history.undoLabel, history.redoLabel]).toEqual(['a', undefined, 'Type']);
    expect(kinds).toEqual(['preview', 'preview', 'edit', 'undo']);
  });

  it('leaves no step, and keeps what can be redone, after a cancelled gesture or an edit that changes nothing', () => {
    const history = createHistory(emptyGraph('a'));
    history.edit('First', named('b'));
    history.undo();
    const gesture = history.begin('Drag');
    gesture.update(named('c'));
    gesture.cancel();
    gesture.update(named('late'));
    history.edit('Nothing', named('a'));
    expect([history.graph.name, history.undoLabel, history.redoLabel]).toEqual(['a', undefined, 'First']);
  });

  it('commits a gesture that another edit interrupts, and cancels one that is undone', () => {
    const history = createHistory(emptyGraph('a'));
    history.begin('Drag').update(named('b'));
    history.edit('Other', named('c'));
    history.begin('Scrub').update(named('d'));
    const names = [1, 2, 3].map(() => (history.undo(), history.graph.name));
    expect(names).toEqual(['c', 'b', 'a']);
  });

  it('forgets the oldest steps past its limit, and all of them when another document opens', () => {
    const history = createHistory(emptyGraph('0'));
    for (let step = 1; step <= UNDO_LIMIT + 5; step++) history.edit('Name', named(String(step)));
    while (history.undoLabel) history.undo();
    expect(history.graph.name).toBe('5');
    history.replace(emptyGraph('new'));
    expect([history.undoLabel, history.redoLabel]).toEqual([undefined, undefined]);
  });

  it('undoes random edits to the identical document and redoes them to the last, and each state is a valid file', () => {
    fc.assert(
      fc.property(fc.constantFrom(...BUNDLED), fc.noShrink(fc.integer()), (name, seed) => {
        const random = dice(seed);
        const history = createHistory(freeze(bundled(name)));
        const texts = [stringifyGraph(history.graph)];
        history.subscribe(({ kind, graph }) => kind === 'edit' && texts.push(stringifyGraph(freeze(graph))));
        // Many of the random edits change nothing, so it goes on until enough have.
        for (let count = 0; count < 20 || (texts.length < 8 && count < 200); count++) {
          const gesture = history.begin('Random');
          try {
            gesture.update(randomEdit(random, check(history.graph)));
          } catch (error) {
            if (!(error instanceof EditError)) throw error;
          }
          gesture[random.below(8) ? 'commit' : 'cancel']();
          expectNothingLoose(history.graph);
        }
        expect(texts.length).toBeGreaterThan(5);
        expect(parseGraph(texts.at(-1)!)).toEqual({ graph: history.graph, diagnostics: [] });
        for (const text of texts.toReversed().slice(1))
          expect((history.undo(), stringifyGraph(history.graph))).toBe(text);
        expect(history.undoLabel).toBeUndefined();
        for (const text of texts.slice(1)) expect((history.redo(), stringifyGraph(history.graph))).toBe(text);
        expect(history.redoLabel).toBeUndefined();
      }),
      { numRuns: 12 },
    );
  });
});

/** No wire, place or frame names a node that is gone. */
function expectNothingLoose(graph) {
  for (const subgraph of [undefined, ...Object.keys(graph.subgraphs ?? {})]) {
    const { nodes, layout } = bodyOf(graph, subgraph)!;
    const mentioned = [
      ...linksOf({ nodes }).map(({ from }) => from.node),
      ...Object.keys(layout?.nodes ?? {}),
      ...Object.values(layout?.frames ?? {}).flatMap((frame) => frame.nodes),
    ];
    expect(mentioned.filter((id) => !Object.hasOwn(nodes, id))).toEqual([]);
  }
}
