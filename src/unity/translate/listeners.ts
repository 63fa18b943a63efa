import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { readOnly, sceneObject, VOID, type SceneObject, type Value } from '../model/values.ts';
import type { Method } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { invoke } from './invoke.ts';

function handlerOf({ frame }: Context, node: Syntax): Method {
  const named = frame.script.methods.find(({ name }) => name === node.text);
  if (named) return named;
  if (node.type !== 'lambda_expression')
    throw new TranslationError('Only a method or a lambda can answer an action. Write one.');
  const list = child(node, 'parameters');
  const name = childrenOf(list, 'parameter')[0]?.fields.name?.text ?? list.text;
  const parameters = [{ name, type: 'CallbackContext', byReference: false }];
  return {
    name: 'Input',
    returns: 'void',
    parameters,
    body: child(node, 'body'),
    isPublic: false,
    declaredIn: frame.script.name,
    syntax: node,
  };
}

/** `action.performed += handler` */
export function subscribe(context: Context, event: SceneObject, operator: string, node: Syntax): Value {
  if (operator !== '+' || context.phase !== 'start' || !context.flow.isUnconditional) {
    throw new TranslationError(
      'Handlers cannot come and go during play. Add each once, in OnEnable, and test a bool in it.',
    );
  }
  const [{ script }, method] = [context.frame, handlerOf(context, node)];
  const call = (argument: SceneObject): void => void invoke(context, { script, method }, [readOnly(argument)]);
  context.listeners.push({
    action: sceneObject('InputAction', 'character', event.name),
    phases: [event.phase ?? ''],
    location: node,
    handler: method,
    call,
  });
  return VOID;
}
