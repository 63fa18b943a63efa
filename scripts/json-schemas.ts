import * as z from 'zod';
import { graphSchema } from '../src/graph/schema.ts';
import type { NodeDefinition } from '../src/nodes/define.ts';
import { BUILT_IN_NODES } from '../src/nodes/index.ts';
import type { Setting, Socket } from '../src/nodes/sockets.ts';
import { scenarioSchema } from '../src/testing/scenario-schema.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const TRIPLE: JsonSchema = { type: 'array', items: { type: 'number' }, minItems: 3, maxItems: 3 };

/** What an input of each type may hold. The graph's own schema checks the object, which is a wire or a parameter. */
const INPUTS: Record<Socket['type'], JsonSchema> = {
  float: { anyOf: [{ type: 'number' }, { type: 'object' }] },
  bool: { anyOf: [{ type: 'boolean' }, { type: 'object' }] },
  vector: { anyOf: [TRIPLE, { type: 'object' }] },
  rotation: { anyOf: [TRIPLE, { type: 'object' }] },
  character: { type: 'object', required: ['from'] },
  generic: {},
};

function mapValues<T>(table: Record<string, T>, convert: (value: T) => JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value)]));
}

function inputSchema({ type, unit, summary, default: fallback }: Socket): JsonSchema {
  const description = [`${type}${unit ? `, in ${unit}` : ''}.`, summary].filter(Boolean).join(' ');
  return { description, default: fallback, allOf: [{ $ref: `#/definitions/${type}Input` }] };
}

function settingSchema(setting: Setting): JsonSchema {
  if (setting.kind === 'formula') {
    const description = 'A formula, or a list of its lines.';
    return { description, anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] };
  }
  const options = setting.kind === 'choice' ? [...setting.options] : undefined;
  return { description: setting.summary, type: 'string', enum: options, default: setting.default || undefined };
}

/** A node whose sockets follow from its settings may have inputs of any name. */
function nodeRule({ name, summary, settings = {}, inputs, shape }: NodeDefinition): JsonSchema {
  return {
    if: { properties: { type: { const: name } }, required: ['type'] },
    then: {
      description: summary,
      properties: {
        settings: { type: 'object', properties: mapValues(settings, settingSchema), additionalProperties: false },
        inputs: { type: 'object', properties: mapValues(inputs, inputSchema), additionalProperties: Boolean(shape) },
      },
    },
  };
}

function graphJsonSchema(): JsonSchema {
  const node = graphSchema.shape.nodes.valueType;
  const schema = z.toJSONSchema(graphSchema, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === node) jsonSchema.allOf = [{ $ref: '#/definitions/node' }];
    },
  });
  const names = BUILT_IN_NODES.map(({ name, summary }) => ({ const: name, description: summary }));
  const builtIn: JsonSchema = {
    type: 'object',
    properties: { type: { anyOf: [...names, { type: 'string', description: 'A custom node.' }] } },
    allOf: BUILT_IN_NODES.map(nodeRule),
  };
  const inputs = Object.fromEntries(Object.entries(INPUTS).map(([type, input]) => [`${type}Input`, input]));
  return { ...schema, definitions: { ...(schema.definitions as object), ...inputs, node: builtIn } };
}

/** The text of each file in schema/, by its name. Draft 7 is what every text editor understands. */
export function jsonSchemas(): Record<string, string> {
  const textOf = (title: string, { $schema, ...schema }: JsonSchema): string =>
    `${JSON.stringify({ $schema, title, ...schema }, undefined, 2)}\n`;
  return {
    'graph.schema.json': textOf('Locograph graph', graphJsonSchema()),
    'scenario.schema.json': textOf('Locograph scenario', z.toJSONSchema(scenarioSchema, { target: 'draft-7' })),
  };
}
