import { expect, test } from 'vitest';
import { programOf } from '../../src/testing/subjects.ts';
import { declarationOf } from '../../src/project/declaration.ts';
import { CART } from '../testing/cart.ts';

test("a graph's types name each value and command, and users' text stays a name", () => {
  expect(declarationOf(programOf(CART))).toContain(`export type Signature = {
  parameters: {
    speed: number;
  };
  inputs: {
    wind: number;
  };
  variables: {
    flag: Vec3;
    "größe, \\"m\\"": number;
  };
  commands: {
    Mark: [Vec3];
  };
  events: Record<never, never>;
  modes: never;
};`);
});

test('they name each event with its arguments, and each mode once', () => {
  const machines = [{ modes: ['Ground', 'Air'] }, { modes: ['Air', 'Wall "left"'] }];
  expect(declarationOf({ ...programOf(CART), events: { landed: ['float', 'vector'] }, machines })).toContain(`
  events: {
    landed: [number, Vec3];
  };
  modes: "Ground" | "Air" | "Wall \\"left\\"";`);
});
