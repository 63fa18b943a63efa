import { afterEach, expect, it, vi } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { defineNode, character, float } from '../../src/nodes/index.ts';
import { createController, createCrowd } from '../../src/runtime/index.ts';
import { advance, bundled, compiled, graphOf, node } from '../graph-kit.ts';

const hero = compiled(bundled('third-person')).program;
const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
afterEach(() => warn.mockClear());

function running() {
  const controller = createController(hero);
  controller.press('KeyW');
  advance(controller, 1);
  return controller;
}

it.each([
  ['text', '{"keys":[]}', /JSON\.parse/],
  ['an empty object', {}, /\{ keys, values \}/],
  ['nothing', undefined, /\{ keys, values \}/],
  ['too few values', { keys: ['time', 'position.x'], values: [1] }, /"position\.x"/],
])('restoring %s is refused, and changes nothing', (_, snapshot, message) => {
  const controller = running();
  const before = [...controller.state];
  expect(() => controller.restore(snapshot)).toThrow(message);
  expect([...controller.state]).toEqual(before);
});

it('a snapshot that went through JSON restores', () => {
  const [first, second] = [running(), createController(hero)];
  second.restore(JSON.parse(JSON.stringify(first.snapshot())));
  expect([second.position, second.mode]).toEqual([first.position, 'Walk']);
});

it('teleport and restart take a bare position', () => {
  const controller = running();
  controller.teleport([1, 2, 3]);
  expect(controller.position).toEqual([1, 2, 3]);
  controller.restart({ x: 4, y: 5, z: 6 });
  expect(controller.position).toEqual([4, expect.closeTo(5, 2), 6]);
  expect(() => controller.teleport([1, 2])).toThrow(/three finite numbers/);
});

it("a graph's JSON in place of a program says how to compile it", () => {
  expect(() => createController(bundled('third-person'))).toThrow(/graph's JSON.*compile/);
  expect(() => createCrowd(bundled('third-person'), { count: 1 })).toThrow(/graph's JSON/);
  expect(() => createController(undefined)).toThrow(/not a program/);
});

it.each([
  [(each) => each.setAxis('vertical', 1), /no axis "vertical".*Vertical/],
  [(each) => each.press('Jump'), /"Jump" is not the code.*"Space"/],
  [(each) => each.press('w'), /"w" is not the code.*"KeyW"/],
  [(each) => each.teleport({ pos: [1, 2, 3] }), /not "pos"/],
])('a name that would be ignored is reported once (%#)', (act, message) => {
  const controller = running();
  act(controller);
  act(controller);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
});

it('a key or a standard axis that the graph does not read is no mistake', () => {
  running().apply({ press: ['KeyP', 'F5'], axes: { 'Mouse X': 1 } });
  expect(warn).not.toHaveBeenCalled();
});

it('an impulse is refused by a graph that does not move by its velocity', () => {
  const controller = createController(compiled(bundled('manual-gravity')).program);
  expect(() => controller.addImpulse([0, 1, 0])).toThrow(/MoveAndSlide/);
});

it.each([
  ['postion.y', /"postion\.y".*"position\.y"/],
  ['variable.helth', /"variable\.health"/],
  ['position', /"position\.x"/],
  ['position.y', undefined],
  ['key.KeyW', undefined],
])("a custom node's read of %s is checked", (key, message) => {
  const Read = defineNode({
    name: 'Read',
    summary: 'Reads a field.',
    inputs: { character: character() },
    outputs: { value: float() },
    build: (inputs) => ({ value: inputs.character.get(key, 'float') }),
  });
  const graph = graphOf(
    { read: node('Read'), turn: node('SetYaw', { yaw: 'read.value' }) },
    { variables: { health: { type: 'float' } } },
  );
  const expected = message ? [{ code: 'unknown-field', node: 'read', message: expect.stringMatching(message) }] : [];
  expect(check(graph, { nodes: [Read] }).diagnostics).toMatchObject(expected);
});
