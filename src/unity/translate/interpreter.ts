import { standInFor } from '../api/stand-ins.ts';
import { Context } from '../model/context.ts';
import type { Data, Value } from '../model/values.ts';
import type { Field, Method } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import { evaluate } from './expressions.ts';
import { firstValueOf } from './first-values.ts';
import { execute, runBody } from './statements.ts';

/** Runs C# on terms in place of numbers. */
export class Interpreter extends Context {
  evaluate(node: Syntax, wanted = 'var'): Value {
    return evaluate(this, node, wanted);
  }

  execute(node: Syntax): void {
    execute(this, node);
  }

  runBody(method: Method): void {
    runBody(this, method);
  }

  standInFor(path: readonly string[], type: string): Data | undefined {
    return standInFor(this, path, type);
  }

  protected firstValueOf(field: Field): Value {
    return firstValueOf(this, field);
  }
}
