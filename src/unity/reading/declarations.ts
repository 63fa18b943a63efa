import type { Literal } from '../../graph/schema.ts';
import {
  excerpt,
  FatalError,
  IMPORT_LIMITS,
  type FindingCode,
  type Findings,
  type SourceLocation,
} from '../findings.ts';
import { child, childrenOf, CLASSLESS_NAME, walk, type Syntax } from './syntax.ts';

export interface Field {
  name: string;
  /** As written, without its namespace. */
  type: string;
  script?: Script;
  location?: SourceLocation;
  initializer?: Syntax;
  /** Public or serialized: Unity's inspector shows it. */
  exposed?: boolean;
  constant?: boolean;
  /** Other scripts may write it, though the inspector does not show it. */
  isOpen?: boolean;
  /** An automatic property or a readonly field: reading it gives a copy. */
  givesCopies?: boolean;
  /** Each attribute's arguments. */
  attributes?: ReadonlyMap<string, Syntax[]>;
  /** The last Header above it. */
  group?: string;
  /** For what a Unity component keeps, and no script declares. */
  builtIn?: {
    first?: Literal;
    description: string;
    /** While it only holds one constant, it needs no variable. */
    foldable?: boolean;
    /** An input, or a parameter unless a script writes it. Otherwise it is a variable. */
    table?: 'parameters' | 'inputs';
    /** What the user is told about it, if the graph uses it. */
    finding?: [code: FindingCode, message: string];
  };
}

export interface MethodParameter {
  name: string;
  type: string;
  byReference: boolean;
  fallback?: Syntax;
}

/** A method, a constructor or an accessor. */
export interface Method {
  name: string;
  returns: string;
  parameters: MethodParameter[];
  body?: Syntax;
  isPublic: boolean;
  isOverride?: boolean;
  /** Its first parameter has `this`. */
  isExtension?: boolean;
  /** The class that declares it, which may be a base class of the script. */
  declaredIn: string;
  syntax: Syntax;
}

export interface Property {
  type: string;
  get?: Method;
  set?: Method;
}

/** A class or a struct, with what it inherits from others that were pasted. */
export interface Script {
  name: string;
  isStruct: boolean;
  /** Its ancestors' names, nearest first. */
  ancestors: string[];
  text: string;
  syntax: Syntax;
  fields: Map<string, Field>;
  properties: Map<string, Property>;
  /** An override comes before what it overrides. */
  methods: Method[];
}

export interface Declarations {
  scripts: Map<string, Script>;
  /** Each enum's members, with their values where they are given. */
  enums: Map<string, { name: string; value?: Syntax }[]>;
  staticImports: string[];
  /** The names of the delegate types. */
  delegates: Set<string>;
  /** The first line that shows a game in the XY plane. */
  planarClue?: SourceLocation;
}

/** A list of any kind is written `T[]`. */
export function typeNameOf(type: Syntax | undefined): string {
  const text = (type?.text ?? 'void').replace(/\s/g, '');
  const element = /^(?:[\w.]+\.)?(?:I?List|IReadOnlyList)<(.*)>$/.exec(text)?.[1];
  const nullable = /^(?:System\.)?Nullable<(.*)>$/.exec(text)?.[1];
  return (element ? `${element}[]` : nullable ? `${nullable}?` : text)
    .replace(/^(\w+\.)+/, '')
    .replace(/^(Vector[23])Int\b/, '$1');
}

const modifiersOf = (node: Syntax): string[] => childrenOf(node, 'modifier').map(({ text }) => text);

/** What follows the `=` of a declarator or a parameter. */
export const initializerOf = (node: Syntax): Syntax | undefined =>
  node.tokens.includes('=') ? node.children.at(-1) : undefined;

export const stringOf = (node: Syntax): string =>
  node.text
    .replace(/^@?"|"$|"\s*\+\s*"/g, '')
    .replace(/\\(.)/g, (_, escaped: string) => (/[nrt]/.test(escaped) ? ' ' : escaped));

function attributesOf(node: Syntax): Map<string, Syntax[]> {
  const attributes = childrenOf(node, 'attribute_list').flatMap((list) => childrenOf(list, 'attribute'));
  return new Map(
    attributes.map((attribute) => [
      typeNameOf(attribute.fields.name).replace(/Attribute$/, ''),
      childrenOf(attribute, 'attribute_argument_list').flatMap((list) =>
        list.children.flatMap((each) => each.children.slice(-1)),
      ),
    ]),
  );
}

export function methodOf(node: Syntax, declaredIn: string): Method {
  const parameters = childrenOf(node.fields.parameters, 'parameter').map((parameter) => ({
    name: child(parameter, 'name').text,
    type: typeNameOf(parameter.fields.type),
    byReference: modifiersOf(parameter).some((word) => word === 'ref' || word === 'out'),
    fallback: initializerOf(parameter),
  }));
  const modifiers = modifiersOf(node);
  return {
    name: child(node, 'name').text,
    returns: typeNameOf(node.fields.returns ?? node.fields.type),
    parameters,
    body: node.fields.body,
    isPublic: modifiers.includes('public') && !modifiers.includes('static'),
    isOverride: modifiers.includes('override'),
    isExtension: /^\(\s*this\b/.test(node.fields.parameters?.text ?? ''),
    declaredIn,
    syntax: node,
  };
}

function addField(script: Script, member: Syntax, type: string, name: Syntax, initializer: Syntax | undefined): void {
  const [modifiers, attributes] = [modifiersOf(member), attributesOf(member)];
  const header = attributes.get('Header')?.[0];
  const isPublic = modifiers.includes('public') && member.type === 'field_declaration' && !modifiers.includes('static');
  // The snippets of a page may each declare it, and the last counts.
  if (
    script.fields.get(name.text)?.location?.file === name.file &&
    script.ancestors.length < 2 &&
    script.name !== CLASSLESS_NAME
  ) {
    throw new FatalError('syntax', `"${name.text}" is declared twice. Remove one.`, name);
  }
  script.fields.set(name.text, {
    name: name.text,
    type,
    script,
    location: name,
    initializer,
    attributes,
    exposed: (isPublic && !attributes.has('NonSerialized')) || attributes.has('SerializeField'),
    constant: modifiers.includes('const') || (modifiers.includes('readonly') && modifiers.includes('static')),
    isOpen:
      modifiers.includes('public') &&
      !isPublic &&
      !/\b(const|readonly)\b|(private|protected)\s+set/.test(member.text) &&
      (member.type !== 'property_declaration' || /\bset\b/.test(member.text)),
    givesCopies: member.type === 'property_declaration' || modifiers.includes('readonly'),
    group: header ? stringOf(header) : [...script.fields.values()].at(-1)?.group,
  });
}

function addProperty(script: Script, node: Syntax, declaredIn: string): void {
  const [name, type, { value }] = [child(node, 'name'), typeNameOf(node.fields.type), node.fields];
  const accessors = childrenOf(node.fields.accessors, 'accessor_declaration');
  const bodyOf = (word: string): Syntax | undefined =>
    accessors.find(({ tokens }) => tokens.includes(word))?.fields.body;
  const [get, set] = [value?.type === 'arrow_expression_clause' ? value : bodyOf('get'), bodyOf('set')];
  if (!get && !set) return addField(script, node, type, name, value);
  const accessor = { name: name.text, isPublic: false, declaredIn, syntax: node };
  script.properties.set(name.text, {
    type,
    get: get && { ...accessor, returns: type, parameters: [], body: get },
    set: set && { ...accessor, returns: 'void', parameters: [{ name: 'value', type, byReference: false }], body: set },
  });
}

/** Where a "}" is missing and was added at the end, the methods that follow are local functions of the one that lacks it. */
function checkNesting({ name, syntax }: Method): void {
  const nodes = [...walk(syntax)].map(([node]) => node);
  const isUsed = (word: string): boolean =>
    nodes.filter(({ type, text }) => type === 'identifier' && text === word).length > 1;
  const stray = nodes.find(
    (node) =>
      node.type === 'local_function_statement' &&
      (modifiersOf(node).some((word) => /^(public|private|protected)$/.test(word)) ||
        !isUsed(child(node, 'name').text)),
  );
  if (!stray) return;
  throw new FatalError(
    'syntax',
    `${child(stray, 'name').text} is inside ${name}, where nothing calls it. Add the missing "}" above this line, and remove the one at the end.`,
    stray,
  );
}

function addMembers(script: Script, declaration: Syntax, findings: Findings): void {
  const declaredIn = child(declaration, 'name').text;
  const methods: Method[] = [];
  const checkSize = (): void => {
    if (script.fields.size + methods.length <= IMPORT_LIMITS.members) return;
    throw new FatalError(
      'too-large',
      `A class may have ${IMPORT_LIMITS.members} members. Leave some out.`,
      declaration,
    );
  };
  for (const member of declaration.fields.body?.children ?? []) {
    checkSize();
    if (member.type === 'property_declaration') addProperty(script, member, declaredIn);
    else if (/^(method|constructor)_declaration$/.test(member.type)) methods.push(methodOf(member, declaredIn));
    for (const variables of childrenOf(member, 'variable_declaration')) {
      const type = member.type === 'event_field_declaration' ? 'Action' : typeNameOf(variables.fields.type);
      for (const declarator of childrenOf(variables, 'variable_declarator')) {
        checkSize();
        addField(script, member, type, child(declarator, 'name'), initializerOf(declarator));
      }
    }
  }
  const signatures = methods.map(({ name, parameters }) => [name, ...parameters.map(({ type }) => type)].join());
  methods.forEach((method, index) => {
    checkNesting(method);
    if (signatures.lastIndexOf(signatures[index]) > index)
      findings.add('differs', `${method.name} is declared again below, so this version is left out.`, method.syntax);
  });
  script.methods.unshift(...methods.filter((_, index) => signatures.lastIndexOf(signatures[index]) === index));
}

function collectTypes(
  node: Syntax,
  classes: Map<string, Syntax[]>,
  declarations: Declarations,
  findings: Findings,
): void {
  for (const inner of node.children) {
    if (inner.type === 'enum_declaration') {
      const members = childrenOf(inner.fields.body, 'enum_member_declaration');
      declarations.enums.set(
        child(inner, 'name').text,
        members.map((member) => ({ name: child(member, 'name').text, value: initializerOf(member) })),
      );
    } else if (inner.type === 'delegate_declaration') declarations.delegates.add(child(inner, 'name').text);
    else if (
      inner.type === 'global_statement' ||
      (inner.type === 'method_declaration' && node.type === 'compilation_unit')
    ) {
      findings.add('differs', `This code is outside any class, and is left out: ${excerpt(inner.text)}`, inner);
    } else if (/^(class|struct)_declaration$/.test(inner.type)) {
      // Unity generates this from an actions asset, and its actions are mapped to controls.
      if (childrenOf(inner, 'base_list').some(({ text }) => text.includes('IInputActionCollection'))) continue;
      const name = child(inner, 'name').text;
      if (classes.has(name) && !modifiersOf(inner).includes('partial')) {
        throw new FatalError('syntax', `The class ${name} is here twice. Keep only its last version.`, inner);
      }
      classes.set(name, [...(classes.get(name) ?? []), inner]);
    }
    if (/^(class_declaration|struct_declaration|namespace_declaration|declaration_list)$/.test(inner.type)) {
      collectTypes(inner, classes, declarations, findings);
    }
  }
}

function scriptOf(name: string, classes: ReadonlyMap<string, Syntax[]>, findings: Findings): Script {
  const baseOf = (subclass: string): Syntax | undefined =>
    classes.get(subclass)?.flatMap((part) => childrenOf(part, 'base_list'))[0]?.children[0];
  const ancestors: string[] = [];
  for (let base = baseOf(name); base && ancestors.length < 16; base = baseOf(typeNameOf(base))) {
    if (typeNameOf(base) === name || ancestors.includes(typeNameOf(base))) {
      throw new FatalError('syntax', `${name} inherits from itself. Derive it from MonoBehaviour.`, base);
    }
    ancestors.push(typeNameOf(base));
  }
  const parts = [name, ...ancestors].reverse().flatMap((each) => classes.get(each) ?? []);
  const syntax = parts[parts.length - 1];
  const script: Script = {
    name,
    isStruct: syntax.type === 'struct_declaration',
    ancestors,
    text: parts.map(({ text }) => text.replace(/\/\/.*/g, '')).join('\n'),
    syntax,
    fields: new Map(),
    properties: new Map(),
    methods: [],
  };
  for (const part of parts) addMembers(script, part, findings);
  return script;
}

export function declarationsOf(roots: readonly Syntax[], staticImports: string[], findings: Findings): Declarations {
  const classes = new Map<string, Syntax[]>();
  const declarations: Declarations = { scripts: new Map(), enums: new Map(), delegates: new Set(), staticImports };
  for (const root of roots) collectTypes(root, classes, declarations, findings);
  if (classes.size > IMPORT_LIMITS.classes) {
    throw new FatalError('too-large', `The scripts may have ${IMPORT_LIMITS.classes} classes. Leave some out.`);
  }
  // It only relays the input actions, which are mapped to controls.
  classes.delete('StarterAssetsInputs');
  const scripts = new Map([...classes.keys()].map((name) => [name, scriptOf(name, classes, findings)]));
  for (const { name, ancestors } of [...scripts.values()]) {
    for (const ancestor of ancestors.filter((each) => classes.has(each))) {
      if (scripts.get(ancestor)?.name === ancestor) scripts.set(ancestor, scripts.get(name) as Script);
    }
  }
  return { ...declarations, scripts };
}
