import { resolve } from 'node:path';
import ts from 'typescript';

/*
 * The public API as lines of text. A line of types is `MODULE EXPORT STEP...: MEMBER...`, in which a step or a member
 * is a property's name, `[]` for an element, `(0)` for a first parameter, or `()` for a result.
 */

const MAX_DEPTH = 7;

/** `files` are compiled beside the entry points, and import them by name. */
export function typeProgram(entryPoints: Record<string, string>, files: string[] = []) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, incremental: false }, '.');
  const paths = Object.fromEntries(Object.entries(entryPoints).map(([name, file]) => [name, [resolve(file)]]));
  const roots = [...Object.values(entryPoints), ...files];
  const program = ts.createProgram(roots, { ...options, paths, types: ['node'], tsBuildInfoFile: undefined });
  const checker = program.getTypeChecker();

  const isPublic = ({ declarations = [] }: ts.Symbol) =>
    declarations.some(
      (declaration) =>
        !declaration.getSourceFile().fileName.includes('/node_modules/') &&
        !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
        !ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal'),
    );
  const alternatives = (type: ts.Type) =>
    (type.isUnion() ? type.types : [type]).filter(
      ({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection),
    );

  /** The members of any of some types, each with the types that it may have. */
  function membersOf(types: ts.Type[]) {
    const members = new Map<string, ts.Type[]>();
    const add = (name: string, type: ts.Type) => members.set(name, [...(members.get(name) ?? []), type]);
    for (const type of types.flatMap(alternatives)) {
      for (const property of type.getProperties().filter(isPublic)) {
        add(property.name, checker.getTypeOfSymbol(property));
      }
      const element = type.getStringIndexType() ?? type.getNumberIndexType();
      if (element && alternatives(element).length > 0) add('[]', element);
      for (const { parameters, declaration } of type.getCallSignatures()) {
        if (!declaration || declaration.getSourceFile().fileName.includes('/node_modules/')) continue;
        parameters.forEach((parameter, index) => add(`(${index})`, checker.getTypeOfSymbol(parameter)));
      }
      for (const signature of type.getCallSignatures()) add('()', signature.getReturnType());
    }
    return members;
  }

  /** A module's exports. A name that is both a value and a type, as a class is, has both types. */
  function exportsOf(module: string) {
    const file = entryPoints[module] && program.getSourceFile(resolve(entryPoints[module]));
    const symbols = file ? checker.getExportsOfModule(checker.getSymbolAtLocation(file)!) : [];
    return new Map(
      symbols.map((exported) => {
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        return [exported.name, [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)]];
      }),
    );
  }

  return {
    /** Makes the list at a release. A type's members stand once, at the shortest path that reaches it. */
    list() {
      const lines: string[] = [];
      const seen = new Set<ts.Symbol | ts.Type>();
      const queue = Object.keys(entryPoints).map((module) => ({ path: [module], members: exportsOf(module) }));
      for (const { path, members } of queue) {
        if (members.size > 0) lines.push(`${path.join(' ')}: ${[...members.keys()].join(' ')}`);
        if (path.length > MAX_DEPTH) continue;
        for (const [name, types] of members) {
          const identity = (type) =>
            type.isClassOrInterface() || type.target?.isClassOrInterface?.() ? type.symbol : type;
          const isList = (type) => checker.isArrayType(type);
          const unseen = types.flatMap(alternatives).filter((type) => isList(type) || !seen.has(identity(type)));
          unseen.forEach((type) => seen.add(identity(type)));
          queue.push({ path: [...path, name], members: membersOf(unseen) });
        }
      }
      return lines.sort();
    },

    /** The members in such a list that these types lack. */
    missing: (lines: string[]) =>
      lines.flatMap((line) => {
        const [[module, ...steps], names] = line.split(': ').map((part) => part.split(' '));
        const members = steps.reduce((outer, step) => membersOf(outer.get(step) ?? []), exportsOf(module));
        return names.filter((name) => !members.has(name)).map((name) => [module, ...steps, name].join(' '));
      }),

    errorsIn: (file: string) =>
      program
        .getSemanticDiagnostics(program.getSourceFile(file))
        .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  };
}

/** Each command and each spelling of its flags. */
export function listFlags(cli) {
  return cli.commands.flatMap((command) => [
    command.name(),
    ...command.options.flatMap(({ short, long }) =>
      [short, long].filter(Boolean).map((flag) => `${command.name()} ${flag}`),
    ),
  ]);
}

/** Each node, socket, setting, choice and overload, with the defaults on which a stored graph relies. */
export function listNodes(definitions) {
  return definitions.flatMap(({ name, inputs, outputs, settings = {}, overloads = [] }) => {
    const sockets = (side, table) =>
      Object.entries<{ type; default }>(table).map(([socket, { type, default: value }]) =>
        [side, socket, type, ...(value === undefined ? [] : ['=', JSON.stringify(value)])].join(' '),
      );
    const choices = Object.entries<{ options; default }>(settings).flatMap(
      ([setting, { options = [], default: value }]) => [
        `setting ${setting} = ${JSON.stringify(value)}`,
        ...options.map((option) => `setting ${setting} ${option}`),
      ],
    );
    const forms = overloads.map(
      (form) =>
        `overload ${Object.entries(form)
          .map((entry) => entry.join(':'))
          .join(' ')}`,
    );
    const parts = [...sockets('input', inputs), ...sockets('output', outputs), ...choices, ...forms];
    return [name, ...parts.map((part) => `${name} ${part}`)];
  });
}

/** What a game or a scenario can name in a bundled graph. */
export function listGraphNames(name: string, graph) {
  const tables = { ...graph, animator: graph.animator?.parameters };
  return ['parameters', 'inputs', 'variables', 'commands', 'animator'].flatMap((table) =>
    Object.keys(tables[table] ?? {}).map((entry) => `${name} ${table} ${entry}`),
  );
}
