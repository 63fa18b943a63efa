import type { Context } from '../model/context.ts';
import { external } from '../model/externals.ts';
import { rayOf } from '../model/structs.ts';
import { upstreamOf, type Term } from '../model/term.ts';
import { cameraBinding } from './camera.ts';
import { entry, type Entry, type Use } from './define.ts';

/** Pixels for a metre, where a script compares the pointer with a point of the world on the screen. */
const PIXELS_PER_METRE = 100;

const pointer = ({ terms }: Context, output: string): Term => terms.output(terms.node('Pointer'), output);
export const pointerPosition = (context: Context): Term => pointer(context, 'position');
export const wheelOf = ({ terms }: Context): Term => terms.node('MouseWheel');

const isPointer = (screenPoint: Term): boolean =>
  upstreamOf([screenPoint]).some(({ key, inputs }) => key === 'position' && inputs.of?.op === 'Pointer');

/** The ray through a point of the screen: the pointer's, or else the one through the middle. */
function rayThrough(context: Context, screenPoint: Term): { origin: Term; direction: Term } {
  if (isPointer(screenPoint)) return { origin: pointer(context, 'origin'), direction: pointer(context, 'direction') };
  context.warn('assumed', 'This point is taken to be the middle of the screen.');
  const camera = cameraBinding(context);
  return {
    origin: camera.position(false),
    direction: context.formula('rotation * vec(0, 0, 1)', { rotation: camera.rotation(false) }),
  };
}

/** Where the pointer's ray crosses the plane through `point` that faces the camera. */
function underPointer(context: Context, point: Term): Term {
  const forward = context.is2D ? context.terms.literal([0, 0, 1]) : context.terms.node('CameraForward');
  const inputs = { ...rayThrough(context, pointerPosition(context)), point, forward };
  return context.formula('origin + direction * (dot(point - origin, forward) / dot(direction, forward))', inputs);
}

/** Until a device tells the view's size, it is a common one. */
const screenSize = (context: Context): Term =>
  context.formula('size.x > 0 ? size : vec(1920, 1080, 0)', { size: pointer(context, 'screenSize') });

/** A formula over what an orthographic camera shows: its `center` and its `extents`. The game gives both. */
function inView(context: Context, text: string, point: Term): Term {
  const [size, aspect] = ['orthographicSize', 'aspect'].map(
    (name) => external(context, ['Camera', name]).read('float').term,
  );
  return context.formula(text, {
    point,
    center: cameraBinding(context).position(false),
    extents: context.formula('vec(size * aspect, size, 0)', { size, aspect }),
  });
}

const viewportToWorld = (context: Context, point: Term): Term =>
  inView(context, 'center + (point * 2 - vec(1, 1, 0)) * extents', point);

function screenToWorld({ context, terms }: Use): Term {
  if (!isPointer(terms.position))
    return viewportToWorld(context, context.formula('position / size', { ...terms, size: screenSize(context) }));
  if (context.is2D) return underPointer(context, context.flow.read('Position', 'position'));
  const ray = rayThrough(context, terms.position);
  return context.formula('origin + direction * (position.z / dot(direction, forward))', {
    ...ray,
    ...terms,
    forward: context.terms.node('CameraForward'),
  });
}

function worldToScreen({ context, terms }: Use): Term {
  context.warn(
    'differs',
    `The direction from this point to the pointer is right, but the distance takes ${PIXELS_PER_METRE} pixels for a metre.`,
  );
  const offset = context.terms.call('Subtract', terms.position, underPointer(context, terms.position));
  const seen = context.is2D
    ? offset
    : context.formula('inverse(rotation) * offset', { offset, rotation: cameraBinding(context).rotation(false) });
  return context.formula(`pointer + seen * ${PIXELS_PER_METRE}`, { pointer: pointerPosition(context), seen });
}

export const POINTER: Entry[] = [
  entry('Vector3 Input.mousePosition', 'Pointer', ({ context }) => pointerPosition(context)),
  ...['ScreenPointToRay', 'ViewportPointToRay'].map((name) =>
    entry(`Ray camera.${name}(Vector3 position)`, 'Pointer', ({ context, terms }) => {
      const { origin, direction } = rayThrough(context, terms.position);
      return rayOf(origin, direction);
    }),
  ),
  entry('Vector3 camera.ScreenToWorldPoint(Vector3 position)', 'Pointer, and a formula', screenToWorld),
  entry(
    'Vector3 camera.ViewportToWorldPoint(Vector3 position)',
    "A formula of the camera's inputs",
    ({ context, terms }) => viewportToWorld(context, terms.position),
  ),
  entry(
    'Vector3 camera.WorldToViewportPoint(Vector3 position)',
    "A formula of the camera's inputs",
    ({ context, terms }) => inView(context, '((point - center) / extents + vec(1, 1, 0)) / 2', terms.position),
  ),
  entry('Vector3 camera.WorldToScreenPoint(Vector3 position)', 'Pointer, and a formula', worldToScreen),
  ...Object.entries({
    'Screen.width': 'x',
    'Screen.height': 'y',
    'camera.pixelWidth': 'x',
    'camera.pixelHeight': 'y',
  } as const).map(([name, axis]) =>
    entry(`int ${name}`, 'Pointer', ({ context }) => context.terms.part(screenSize(context), axis)),
  ),
  entry('Vector2 Input.mouseScrollDelta', 'MouseWheel', ({ context }) =>
    context.formula('vec(0, wheel, 0)', { wheel: wheelOf(context) }),
  ),
];
