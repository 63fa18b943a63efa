import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { matchers, parseScenario, play, runScenario, stringifyScenario } from '../../src/testing/index.ts';
import { stateOf } from '../../src/testing/playback.ts';
import { CART, cartWith, folderWith } from './cart.ts';

expect.extend(matchers);

const rolled = (speed = 2) => play(CART, { rate: 4, parameters: { speed } }).hold('KeyW').wait(1);

describe('play', () => {
  test('holds keys, waits, taps, sets inputs and calls commands', () => {
    const cart = rolled().release('KeyW').wait(1);
    expect([cart.time, cart.position]).toEqual([2, [0, 0, 2]]);
    expect(cart.tap('KeyS').wait(1).position).toEqual([0, 0, 1.5]);
    cart.inputs.wind = 1;
    expect(cart.setAxis('Vertical', 0.5).wait(1).position).toEqual([0, 0, 3.5]);
    expect(cart.call('Mark', [1, 2, 3]).variables.flag).toEqual([1, 2, 3]);
  });

  test('short waits add up to a long one', () => {
    const cart = play(CART);
    for (let count = 0; count < 100; count++) cart.wait(0.01);
    expect(cart.trace.frames).toBe(60);
  });

  test('until stops in the step that meets the condition, or says where the character is', () => {
    expect(rolled().until(({ position }) => position[2] >= 3).time).toBe(1.5);
    expect(() => rolled().until(() => false, 1)).toThrow('in 1 s. The character is at [0, 0, 4]');
  });

  test('a misspelt name throws, and suggests the right one', () => {
    expect(() => play(CART).hold('W')).toThrow('Did you mean "KeyW"?');
    expect(() => play(CART).setAxis('Vertcal', 1)).toThrow('Did you mean "Vertical"?');
    expect(() => play(CART).call('Mrak')).toThrow('Did you mean "Mark"?');
    expect(() => play(CART, { parameters: { sped: 1 } })).toThrow('Did you mean "speed"?');
    expect(() => play(CART, { strat: {} })).toThrow('Did you mean "start"?');
    expect(() => play(CART).wait(NaN)).toThrow('cannot take NaN');
  });

  test('takes a graph by path or URL, and places its errors in the file', () => {
    const folder = folderWith({ 'a.graph.json': CART, 'b.graph.json': cartWith({ clock: { type: 'DeltaTim' } }) });
    expect(play(pathToFileURL(join(folder, 'a.graph.json'))).parameters.speed).toBe(2);
    expect(() => play(join(folder, 'b.graph.json'))).toThrow(/b\.graph\.json:\d+:5: error .*"DeltaTime"/);
  });

  test('finds the files that a graph imports beside it', () => {
    const shared = {
      ...CART,
      subgraphs: { Hover: { inputs: [], outputs: [], nodes: { out: { type: 'SubgraphOutput' } } } },
    };
    const importing = (source) => ({ ...CART, imports: { [source]: ['Hover'] } });
    const folder = folderWith({
      'a.graph.json': shared,
      'b.graph.json': importing('./a.graph.json'),
      'c.graph.json': importing('./d.graph.json'),
    });
    expect(play(pathToFileURL(join(folder, 'b.graph.json'))).parameters.speed).toBe(2);
    expect(() => play(join(folder, 'c.graph.json'))).toThrow('Cannot import "./d.graph.json"');
  });

  test('saved from its middle, with its state, a play replays bit for bit', () => {
    const graph = 'graphs/smooth-turn.graph.json';
    const level = { boxes: [{ center: [0, 0.1, 3], size: [9, 0.2, 2] }] };
    const finish = (player) => player.hold('KeyD').wait(0.4).moveMouse(30, 5).wait(0.7);
    const whole = play(graph, { level, rate: 144 }).hold('KeyW').moveMouse(17, 3).wait(0.5);
    const state = stateOf(whole.controller.snapshot());
    const saved = stringifyScenario(finish(play(graph, { level, rate: 144, start: { state } })).toScenario());
    const { columns } = runScenario(graph, parseScenario(saved).scenario).trace;
    finish(whole);
    for (const name of Object.keys(columns).slice(2))
      expect(columns[name]).toEqual(whole.trace.columns[name].slice(72));
    expect(whole.position[0]).toBeGreaterThan(0.5);
  });
});

describe('matchers', () => {
  test('toStayWithin names the first frame outside the range', () => {
    expect(rolled()).toStayWithin('position.z', { from: 0.5, min: 1, max: 2 });
    expect(() => expect(rolled()).toStayWithin('position.z', { max: 1 })).toThrow(
      'frame 3 (0.75 s): position.z is 1.5, expected at most 1',
    );
  });

  test('toMatchTrace names the first frame that differs, or that only one trace has', () => {
    expect(rolled(2.01)).toMatchTrace(rolled(), { position: 0.011 });
    expect(() => expect(rolled(3)).toMatchTrace(rolled(), 0.3)).toThrow(
      'frame 2 (0.5 s): position.z is 1.5, expected 1 ± 0.3',
    );
    expect(() => expect(rolled().step()).toMatchTrace(rolled())).toThrow('frame 5 (1.25 s): the expected trace has');
    expect(() => expect(rolled()).toMatchTrace(rolled().step())).toThrow('frame 5 (1.25 s): the trace has ended');
  });

  test('toMatchTrace reads a CSV file of some columns and frames, and knows that 360° is 0°', () => {
    const file = join(folderWith({ 'a.csv': '\uFEFFframe,position.z,yaw\r\n2,1,360\r\n4,2,0\r\n' }), 'a.csv');
    expect(rolled()).toMatchTrace(file);
    expect(rolled(3)).not.toMatchTrace(file);
  });

  test('toPassScenario lists what fails', () => {
    const scenario = { seconds: 1, events: [{ press: ['KeyW'] }], expect: [{ column: 'position.z', max: 2.01 }] };
    expect(CART).toPassScenario(scenario);
    expect(() => expect(CART).toPassScenario({ ...scenario, parameters: { speed: 4 } })).toThrow('frame 31');
  });

  test('a check that looks at nothing throws, even under not', () => {
    expect(() => expect(rolled()).not.toStayWithin('positon.z', { min: 0 })).toThrow('Did you mean "position.z"?');
    expect(() => expect(rolled()).not.toStayWithin('yaw', { at: 9, min: 0 })).toThrow('covers no frame');
    expect(() => expect(rolled()).toStayWithin('yaw', { min: 0, mxa: 1 })).toThrow('Did you mean "max"?');
    expect(() => expect(rolled()).toMatchTrace(rolled(), { positon: 1 })).toThrow('no column "positon"');
    expect(() => expect(CART).toPassScenario({ seconds: 1 })).toThrow('could never fail');
  });
});
