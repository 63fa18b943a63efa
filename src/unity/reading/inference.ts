import { nearest } from '../../graph/suggest.ts';
import type { Findings, SourceLocation } from '../findings.ts';
import type { Declarations, Script } from './declarations.ts';
import { CLASSLESS_NAME, walk } from './syntax.ts';

const INHERITED = ['transform', 'gameObject', 'enabled', 'print', 'value'];
const DECLARING =
  /^(variable_declarator|parameter|declaration_expression|declaration_pattern|method_declaration|local_function_statement|property_declaration|enum_member_declaration)$/;

const COMPONENT = /^(Animator|Rigidbody|NavMeshAgent)$/;
const TYPES_BY_MEMBER: [RegExp, string][] = [
  [/^(Move|SimpleMove|isGrounded)$/, 'CharacterController'],
  [/^(Set|Get)(Float|Bool|Trigger|Integer)$/, 'Animator'],
  [/^(AddForce|velocity|linearVelocity|MovePosition|MoveRotation)$/, 'Rigidbody'],
  [/^(SetDestination|destination|desiredVelocity)$/, 'NavMeshAgent'],
  [/^(position|rotation|localRotation|eulerAngles|forward|right|Rotate)$/, 'Transform'],
  [/^([xyz]|magnitude|normalized)$/, 'Vector3'],
];

/**
 * A method that is pasted without its class uses fields that it does not declare, and so does a class that is pasted
 * without its base. Their use tells their types. Of a base class's fields, only the character's components are declared.
 */
export function declareMissingFields(script: Script): void {
  const names = [...walk(script.syntax)].filter(([{ type, text }]) => type === 'identifier' && /^_?[a-z]/.test(text));
  const declared = new Set([
    ...INHERITED,
    ...names.flatMap(([node, parent]) =>
      DECLARING.test(parent?.type ?? '') && parent?.fields.name === node ? [node.text] : [],
    ),
  ]);
  const uses = names
    .filter(
      ([node, parent]) => !declared.has(node.text) && parent?.fields.name !== node && parent?.fields.function !== node,
    )
    .slice(0, 500);
  for (const [node] of uses) {
    // A near miss of a long name is a typo, which the translation then reports.
    if (script.fields.has(node.text) || (node.text.length > 5 && nearest(node.text, [...declared].slice(0, 500))))
      continue;
    const parents = uses.flatMap(([use, parent]) => (use.text === node.text && parent ? [parent] : []));
    const members = parents.flatMap(({ type, fields }) =>
      type === 'member_access_expression' ? [fields.name?.text ?? ''] : [],
    );
    const isFlag = parents.some(
      ({ type, tokens, fields }) =>
        type === 'if_statement' || /^(!|&&|\|\|)$/.test(tokens[0]) || fields.right?.type === 'boolean_literal',
    );
    const plain = members.length > 0 ? undefined : isFlag ? 'bool' : 'float';
    const type = TYPES_BY_MEMBER.find(([pattern]) => members.some((member) => pattern.test(member)))?.[1] ?? plain;
    if (type && (script.name === CLASSLESS_NAME || COMPONENT.test(type)))
      script.fields.set(node.text, {
        name: node.text,
        type: type === 'Rigidbody' && /2D|Vector2/.test(script.text) ? 'Rigidbody2D' : type,
        script,
        location: node,
        exposed: true,
      });
  }
}

/** An enum that was not pasted shows in a field that is only compared with, or given, members of its own type. */
export function inferEnums(
  { scripts, enums }: Declarations,
  isKnownType: (type: string) => boolean,
  findings: Findings,
): void {
  for (const { fields, text } of new Set(scripts.values())) {
    for (const { name, type, location } of fields.values()) {
      if (!/^\w+$/.test(type + name) || isKnownType(type) || scripts.has(type) || enums.has(type)) continue;
      const uses = text.matchAll(
        new RegExp(String.raw`\b${type}\.(?![Ii]nstance|[Ss]ingleton|[Cc]urrent)(\w+)\s*[;):,?&|]`, 'g'),
      );
      const members = [...new Set([...uses].map(([, member]) => member))];
      if (members.length === 0 || new RegExp(String.raw`\b${name}\??\.`).test(text)) continue;
      enums.set(
        type,
        members.map((member) => ({ name: member })),
      );
      findings.add('assumed', `${type} was not pasted, and is taken to be an enum of ${members.join(', ')}.`, location);
    }
  }
}

const PLANAR =
  /^((Rigidbody|Physics|Collision|ForceMode|\w*Controller|\w*Collider|On(Trigger|Collision)\w+)2D|SpriteRenderer)$/;

export function findPlanarClue({ scripts }: Declarations): SourceLocation | undefined {
  const is3D = ({ text }: Script): boolean =>
    /\b(CharacterController|Rigidbody|Vector3\.(forward|back))\b/.test(text) &&
    !/(Rigidbody|Physics|Collider|Collision)2D/.test(text);
  const nodes = [...scripts.values()].flatMap((script) => (is3D(script) ? [] : [...walk(script.syntax)]));
  return nodes.find(([{ type, text }]) => type === 'identifier' && PLANAR.test(text))?.[0];
}
