import * as z from 'zod';
import type * as runtime from '../runtime/animator/data.ts';
import { LIMITS } from './limits.ts';
import { name, named, triple, type Editable } from './schema-parts.ts';

export type Blend = Editable<runtime.Blend>;
export type Motion = Editable<runtime.Motion>;
export type Transition = Editable<runtime.Transition>;

/** In a document, a state also has a place in the diagram. */
export interface Layer extends Editable<runtime.Layer> {
  states: Record<string, Editable<runtime.Layer['states'][string]> & { at?: [number, number] }>;
}

export interface AnimatorData extends Editable<runtime.AnimatorData> {
  layers: Layer[];
}

const list = <T extends z.ZodType>(entry: T): z.ZodArray<T> => z.array(entry).max(LIMITS.declarations);

const blend: z.ZodType<Blend> = z.lazy(() =>
  z.union([
    z.string(),
    z.discriminatedUnion('type', [
      z.strictObject({
        type: z.literal('1d'),
        parameter: z.string(),
        children: list(z.strictObject({ at: z.number(), motion: blend })),
      }),
      z.strictObject({
        type: z.enum(['directional', 'cartesian']),
        parameters: z.tuple([z.string(), z.string()]),
        children: list(z.strictObject({ at: z.tuple([z.number(), z.number()]), motion: blend })),
      }),
    ]),
  ]),
);

const motion: z.ZodType<Motion> = z.strictObject({
  clip: z.string().optional().describe("By default, the motion's own name."),
  duration: z.number().positive().describe('Seconds a cycle.'),
  stride: z.number().min(0).optional().describe('Metres that the feet cover in a cycle.'),
  velocity: triple.optional().describe("Root motion in m/s, in the character's own space."),
  turnRate: z.number().optional().describe('Root motion in degrees a second.'),
  loop: z.boolean().optional(),
  markers: list(z.strictObject({ at: z.number().min(0).max(1), event: z.string() }))
    .optional()
    .describe('Events that are emitted as playback passes a point of the cycle, from 0 to 1.'),
});

const transition: z.ZodType<Transition> = z.strictObject({
  from: z.string().optional().describe('Left out: any state but "to".'),
  to: z.string(),
  conditions: list(
    z.strictObject({
      parameter: z.string(),
      is: z.enum(['true', 'false', 'greater', 'less']),
      value: z.number().optional(),
    }),
  ).optional(),
  after: z.number().min(0).optional().describe('Seconds that must have passed in the state being left.'),
  duration: z.number().min(0).optional().describe('Seconds of cross-fade.'),
});

const layer: z.ZodType<Layer> = z.strictObject({
  name,
  weight: z.number().min(0).max(1).optional(),
  mask: z.array(z.string()).optional().describe('Bones that the layer moves, each with all below it.'),
  initial: z.string(),
  states: named(
    z.strictObject({
      motion: blend,
      speed: z.string().optional().describe('A float parameter that multiplies the speed of its looping motions.'),
      at: z.tuple([z.number(), z.number()]).optional().describe('Where its box is in the diagram.'),
    }),
  ),
  transitions: list(transition).optional(),
});

export const animatorSchema: z.ZodType<AnimatorData> = z.strictObject({
  parameters: named(
    z.strictObject({
      type: z.enum(['float', 'bool', 'trigger']),
      default: z.union([z.number(), z.boolean()]).optional(),
    }),
  ),
  motions: named(motion),
  layers: list(layer),
});
