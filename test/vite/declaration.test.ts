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
};`);
});
