import type { Context } from '../model/context.ts';
import { emitEvent } from '../model/externals.ts';
import { sceneObject, VOID, type Delegate, type SceneObject, type Value } from '../model/values.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { invokeHandler } from './invoke.ts';

/** A lambda, as a method. It may not use the locals around it once their method has returned. */
export function lambdaOf({ frame }: Context, node: Syntax): Delegate {
  const list = node.fields.parameters;
  const names =
    list?.type === 'implicit_parameter'
      ? [list.text]
      : childrenOf(list, 'parameter').map((each) => child(each, 'name').text);
  const parameters = names.map((name) => ({ name, type: 'var', byReference: false }));
  const body = node.fields.body ?? child(node, -1);
  const method = {
    name: `Handler${node.line}`,
    returns: 'void',
    parameters,
    body,
    isPublic: false,
    declaredIn: frame.script.name,
    syntax: node,
  };
  return { kind: 'delegate', script: frame.script, method };
}

/** `source += handler` and `source -= handler`, for an input action, an event of the scripts, or one of the game's. */
export function subscribe(context: Context, source: Value, adds: boolean, handler: Delegate): Value {
  if (!adds || context.phase !== 'start' || !context.flow.isUnconditional) {
    context.warn(
      'differs',
      `A handler is always subscribed, so this is ${adds ? 'done at the start' : 'left out'}. Test a bool field in the handler.`,
    );
  }
  if (!adds) return VOID;
  if (source.kind === 'object' && source.type === 'InputEvent') {
    context.listeners.push({
      action: sceneObject('InputAction', 'character', source.name),
      phases: [source.phase ?? ''],
      location: handler.method.syntax,
      handler: handler.method,
      call: (argument) => invokeHandler(context, handler, [argument]),
    });
    return VOID;
  }
  if (source.kind === 'object' && source.type === 'Event') context.subscribers.push([source.name ?? '', handler]);
  context.callbacks.push(handler);
  return VOID;
}

/** A method of a UnityEvent or a delegate. Raising it calls the scripts' own handlers, and tells the game. */
export function callEvent(
  context: Context,
  event: SceneObject,
  method: string,
  args: readonly Value[],
): Value | undefined {
  const [handler] = args;
  const name = event.name ?? 'event';
  if (/^(Add|Remove)Listener$/.test(method))
    return handler?.kind === 'delegate' ? subscribe(context, event, method === 'AddListener', handler) : undefined;
  if (method !== 'Invoke') return undefined;
  for (const [source, subscriber] of context.subscribers) if (source === name) invokeHandler(context, subscriber, args);
  emitEvent(context, [name], `What else listens to ${name}`, args);
  return VOID;
}
