import type { Context } from '../model/context.ts';
import type { Slot } from '../model/flow.ts';
import { partOf, struct } from '../model/structs.ts';
import type { Term } from '../model/term.ts';
import { data, termOf } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { action, entry, formula, type Entry, type Use } from './define.ts';
import { characterBinding } from './transform-bindings.ts';

const tuning = (name: string, first: number, description: string): Field => ({
  name,
  type: 'float',
  exposed: true,
  builtIn: { first, description },
});
const flag = (name: string, first: boolean, description: string): Field => ({
  name,
  type: 'bool',
  builtIn: { first, description, foldable: true },
});
const vector = (name: string, description: string): Field => ({
  name,
  type: 'Vector3',
  builtIn: { description },
});

/** What a NavMeshAgent keeps, by the name of its property. */
export const AGENT = {
  speed: tuning('agentSpeed', 3.5, "The agent's top speed."),
  stoppingDistance: tuning('agentStoppingDistance', 0.8, 'The agent stops this near its destination.'),
  acceleration: tuning('agentAcceleration', 8, "How fast the agent's velocity changes."),
  angularSpeed: tuning('agentAngularSpeed', 120, 'How fast the agent turns.'),
  isStopped: flag('agentIsStopped', false, 'The agent is told to wait.'),
  updatePosition: flag('agentMoves', true, 'The agent moves the character.'),
  updateRotation: flag('agentTurns', true, 'The agent turns the character.'),
};
const HAS_PATH = flag('agentHasPath', false, 'The agent has a destination.');
const DESTINATION = vector('agentDestination', 'Where the agent is going.');
const VELOCITY = vector('agentVelocity', 'How the agent moves.');

/** Whether the script has set the velocity in this step. */
const steeredSlot = (context: Context): Slot =>
  context.slot('agent.steered', () => data('bool', context.terms.literal(false)));

/** A formula over the NavAgent node's outputs. */
function path(context: Context, text: string): Term {
  const { terms, flow, fields } = context;
  const [destination, speed, stoppingDistance] = [DESTINATION, AGENT.speed, AGENT.stoppingDistance].map((field) =>
    fields.term(field),
  );
  const agent = flow.read('NavAgent', 'position', { destination, speed, stoppingDistance });
  const outputs = ['desiredVelocity', 'remaining', 'corner'].map((name) => [name, terms.output(agent, name)]);
  const state = {
    hasPath: fields.term(HAS_PATH),
    isStopped: fields.term(AGENT.isStopped),
    position: characterBinding(context).position(false),
  };
  return context.formula(text, { ...Object.fromEntries(outputs), ...state, destination });
}

const DESIRED = 'hasPath && !isStopped ? desiredVelocity : vec(0, 0, 0)';
const setFlag = ({ context }: Use, field: Field, value: boolean): void =>
  context.fields.write(field, data('bool', context.terms.literal(value)));

function setDestination(use: Use, point: Term): Term {
  use.context.facts.features.add('agent');
  use.context.fields.write(DESTINATION, data('Vector3', point));
  setFlag(use, HAS_PATH, true);
  return use.context.terms.literal(true);
}

function steer({ context, terms }: Use): void {
  context.facts.features.add('agent');
  context.fields.write(VELOCITY, data('Vector3', terms.value));
  context.flow.set(steeredSlot(context), data('bool', context.terms.literal(true)));
}

/** What the agent does by itself in each step: it eases toward the path's velocity unless the script set one, moves and turns. */
export function moveAgent(context: Context): void {
  const { terms, flow, fields, facts } = context;
  if (!facts.features.has('agent')) return;
  const steered = termOf(terms, flow.get(steeredSlot(context)) ?? fields.read(HAS_PATH), 'bool');
  if (steered.value !== true) {
    terms.section = { method: 'NavMeshAgent' };
    context.findings.once(
      'differs',
      "The agent's own steering is approximated: it eases toward its path, and avoids no other agents.",
    );
  }
  flow.branch(terms.not(steered), () => {
    const inputs = {
      velocity: fields.term(VELOCITY),
      desired: path(context, DESIRED),
      acceleration: fields.term(AGENT.acceleration),
    };
    fields.write(
      VELOCITY,
      data('Vector3', context.formula('moveTowards(velocity, desired, acceleration * dt)', inputs)),
    );
  });
  const velocity = fields.term(VELOCITY);
  // The push down keeps it on the ground, as the navmesh would.
  flow.branch(
    fields.term(AGENT.updatePosition),
    () =>
      void flow.effect('CharacterMove', { motion: context.formula('(velocity - vec(0, 4, 0)) * dt', { velocity }) }),
  );
  flow.branch(
    context.formula('turns && flatten(velocity) != vec(0, 0, 0)', {
      turns: fields.term(AGENT.updateRotation),
      velocity,
    }),
    () => {
      const inputs = {
        rotation: characterBinding(context).rotation(false),
        velocity,
        angularSpeed: fields.term(AGENT.angularSpeed),
      };
      flow.effect('SetRotation', {
        rotation: context.formula(
          'rotateTowards(rotation, lookRotation(flatten(velocity)), angularSpeed * dt)',
          inputs,
        ),
      });
    },
  );
}

export const NAVIGATION: Entry[] = [
  entry(
    'Vector3 navMeshAgent.destination',
    'NavAgent',
    ({ context }) => path(context, 'hasPath ? destination : position'),
    (use) => setDestination(use, use.terms.value),
  ),
  entry('bool navMeshAgent.SetDestination(Vector3 target)', 'NavAgent', (use) => setDestination(use, use.terms.target)),
  entry('Vector3 navMeshAgent.desiredVelocity', 'NavAgent', ({ context }) => path(context, DESIRED)),
  entry('float navMeshAgent.remainingDistance', 'NavAgent', ({ context }) => path(context, 'hasPath ? remaining : 0')),
  entry('Vector3 navMeshAgent.steeringTarget', 'NavAgent', ({ context }) =>
    path(context, 'hasPath ? corner : position'),
  ),
  entry('bool navMeshAgent.hasPath', 'A variable', ({ context }) => context.fields.term(HAS_PATH)),
  entry(
    'Vector3 navMeshAgent.velocity',
    'CharacterMove, after OnAnimatorMove',
    ({ context }) => context.fields.term(VELOCITY),
    steer,
  ),
  ...Object.entries(AGENT).map(([name, field]) =>
    entry(
      `${field.type} navMeshAgent.${name}`,
      `${field.name}, at first ${String(field.builtIn?.first)}`,
      ({ context }) => context.fields.term(field),
      ({ context, terms }) => context.fields.write(field, data(field.type, terms.value)),
    ),
  ),
  action('void navMeshAgent.ResetPath()', 'A variable', (use) => setFlag(use, HAS_PATH, false)),
  action('void navMeshAgent.Stop()', 'A variable', (use) => setFlag(use, AGENT.isStopped, true)),
  action('void navMeshAgent.Resume()', 'A variable', (use) => setFlag(use, AGENT.isStopped, false)),
  action('void navMeshAgent.Move(Vector3 offset)', 'CharacterMove', ({ context, terms }) =>
    context.flow.effect('CharacterMove', { motion: terms.offset }),
  ),
  action('void navMeshAgent.Warp(Vector3 newPosition)', 'Teleport', (use) => {
    use.context.flow.effect('Teleport', { position: use.terms.newPosition });
    setFlag(use, HAS_PATH, false);
  }),
  entry('bool navMeshAgent.autoBraking', 'A warning', undefined, ({ context }) =>
    context.note('differs', 'The agent always brakes within its stopping distance, so autoBraking is not set.'),
  ),
  entry(
    'bool NavMesh.SamplePosition(Vector3 position, out NavMeshHit hit, float maxDistance, int areaMask)',
    'The same point: an agent goes to the nearest that it can reach',
    ({ context, terms, places }) => {
      places.hit?.set(struct('NavMeshHit', { position: data('Vector3', terms.position) }));
      return context.terms.literal(true);
    },
  ),
  entry('Vector3 navMeshHit.position', 'Its wire', ({ self }) => partOf(self, 'position')),
  formula('int navMeshAgent.pathStatus', '0'),
  ...['PathComplete', 'PathPartial', 'PathInvalid'].map((name, value) =>
    formula(`int NavMeshPathStatus.${name}`, String(value)),
  ),
  formula('int NavMesh.AllAreas', '-1'),
  formula('bool navMeshAgent.pathPending', 'false'),
  formula('bool navMeshAgent.isOnNavMesh', 'true'),
];
