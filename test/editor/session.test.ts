import { describe, expect, test, vi } from 'vitest';
import { createSession, type SessionEvent, type SessionStage } from '../../src/editor/session.ts';
import { declare, rename } from '../../src/graph/edits/declarations.ts';
import { placeNodes, setInput } from '../../src/graph/edits/nodes.ts';
import type { Graph } from '../../src/graph/schema.ts';
import { flatWorld } from '../../src/runtime/flat-world.ts';

/** Moves along x at `speed` m/s. */
const glider = (): Graph => ({
  version: 1,
  parameters: { speed: { type: 'float', default: 2 } },
  nodes: {
    motion: {
      type: 'Formula',
      settings: { formula: 'vector(speed * gain, 0, 0) * dt' },
      inputs: { speed: { parameter: 'speed' }, gain: 1 },
    },
    move: { type: 'CharacterMove', inputs: { motion: { from: 'motion.result' } } },
    step: { type: 'Output', inputs: { character: { from: 'move.character' } } },
  },
});

const setSpeed = (value: number) => declare('parameters', 'speed', { type: 'float', default: value });
const setGain = (value: number) => setInput({ node: 'motion', socket: 'gain' }, value);
const breakWire = setInput({ node: 'move', socket: 'motion' }, { from: 'nowhere.result' });

function playing(graph = glider()) {
  const session = createSession<SessionStage>();
  session.open(graph);
  session.attach({ world: flatWorld, play: () => {}, configure: () => {} });
  const events: SessionEvent[] = [];
  session.subscribe((event) => events.push(event));
  /** Plays a second, and gives the character's x. */
  const play = () => {
    for (let step = 0; step < 4; step++) session.controller!.step(0.25);
    return session.controller!.position[0];
  };
  return { session, history: session.history, events, play };
}

describe('the session', () => {
  test('swaps an edit in while the character keeps its place', () => {
    const { history, events, play } = playing();
    expect(play()).toBeCloseTo(2);
    history.edit('', setGain(3));
    expect(play()).toBeCloseTo(8);
    expect(events).toEqual(['program']);
  });

  test("compiles nothing for a change of layout or of a parameter's value", () => {
    const { session, history, events, play } = playing();
    const { compilation } = session;
    history.edit('', placeNodes({ move: [10, 20] }));
    history.edit('', setSpeed(5));
    expect(session.compilation).toBe(compilation);
    expect(events).toEqual(['layout', 'parameters']);
    expect(play()).toBeCloseTo(5);
  });

  test('follows a drag of a parameter live, and undoes it in one step', () => {
    const { history, play } = playing();
    const drag = history.begin('');
    drag.update(setSpeed(3));
    expect(play()).toBeCloseTo(3);
    drag.update(setSpeed(4));
    drag.commit();
    history.undo();
    expect(play()).toBeCloseTo(5);
    expect(history.undoLabel).toBeUndefined();
  });

  test('prints the values as they stand', () => {
    const { session, history } = playing();
    history.edit('', setSpeed(7.25));
    expect(session.typescript()!.code).toContain('7.25');
  });

  test('keeps a tuned value through a rename and its undo', () => {
    const { session, history, play } = playing();
    history.edit('', setSpeed(5));
    history.edit('', rename(session.compilation.analysis.registry, 'parameters', 'speed', 'pace'));
    expect(play()).toBeCloseTo(5);
    history.undo();
    history.undo();
    expect(play()).toBeCloseTo(7);
  });

  test('plays and tunes the last good program while the graph is broken', () => {
    const { session, history, play } = playing();
    history.edit('', breakWire);
    history.edit('', setSpeed(4));
    expect(session.compilation.program).toBeUndefined();
    expect(session.typescript()).toBeUndefined();
    expect(play()).toBeCloseTo(4);
  });

  test('plays nothing of the last graph when a broken one opens, and begins once it is fixed', () => {
    const { session, history, events, play } = playing();
    session.open(breakWire(glider()));
    expect(session.running).toBeUndefined();
    expect(play()).toBe(0);
    history.edit('', glider);
    expect(play()).toBeCloseTo(2);
    expect(events).toEqual(['open', 'open']);
  });

  test('reports a compiler that fails, and still tells its other listeners of the edit', () => {
    const { session, history, play } = playing();
    const saved = vi.fn();
    history.subscribe(saved);
    // As under a content security policy that forbids it.
    vi.stubGlobal('Function', function () {
      throw new EvalError('Code from strings is not allowed.');
    });
    history.edit('', setGain(3));
    vi.unstubAllGlobals();
    expect(session.compilation.diagnostics).toMatchObject([
      { severity: 'error', message: expect.stringContaining('not allowed') },
    ]);
    expect(saved).toHaveBeenCalledOnce();
    expect(play()).toBeCloseTo(2);
  });

  test('gives a stage that loads late the values tuned before it', () => {
    const session = createSession<SessionStage>();
    session.open(glider());
    session.history.edit('', setSpeed(6));
    session.attach({ world: flatWorld, play: () => {}, configure: () => {} });
    expect(session.controller!.parameters.speed).toBe(6);
  });

  test('reports a value of the wrong type, and does not hand it to the character', () => {
    const { session, history, play } = playing();
    history.edit('', declare('parameters', 'speed', { type: 'float', default: [1, 2, 3] }));
    expect(session.compilation.program).toBeUndefined();
    expect(play()).toBeCloseTo(2);
  });
});
