import type { Program } from '../../runtime/program.ts';
import { codesOf, controlsOf, isGamepadCode, keyLabel, type Control } from '../../viewport/devices/controls.ts';
import { leavesMouseFree } from '../../viewport/follow-camera.ts';
import type { Bound } from './bindings.ts';
import type { StageSource } from './types.ts';

/** One line of the controls that the stage shows. */
export interface Hint {
  keys: string[];
  action: string;
  /** Every key and stick that does it. */
  detail?: string;
  /** It can be guessed, so a narrow stage leaves it out. */
  minor?: boolean;
}

/** `SetDestination` reads as "Set destination". */
function inWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z])(?=[a-z])/g, (_, last: string, first: string) => {
    return `${last} ${first.toLowerCase()}`;
  });
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function firstKey(codes: readonly string[] = []): string[] {
  const code = codes.find((each) => !isGamepadCode(each)) ?? codes.at(0);
  return code === undefined ? [] : [keyLabel(code)];
}

const stickLabel = ({ stick }: Control): string[] => (stick ? [`${stick.slice(0, -1)} stick`] : []);

function detailOf(...controls: Control[]): string {
  return [...new Set([...controls.flatMap(codesOf).map(keyLabel), ...controls.flatMap(stickLabel)])].join(', ');
}

function hintFor(control: Control): Hint {
  const keys = [...firstKey(control.negative), ...firstKey(control.positive)];
  // A key that the graph reads by its code has no name but its own.
  const action = keys[0] === control.name ? '' : inWords(control.name);
  return { keys: keys.length > 0 ? keys : stickLabel(control), action, detail: detailOf(control) };
}

function buttonHints(program: Program): Hint[] {
  const controls = controlsOf(program).filter((control) => !control.mouse);
  const [across, along] = ['Horizontal', 'Vertical'].map((axis) => controls.find(({ name }) => name === axis));
  if (!across || !along) return controls.map(hintFor);
  const keys = [along.positive, across.negative, along.negative, across.positive].flatMap((codes) => firstKey(codes));
  const others = controls.filter((control) => control !== across && control !== along);
  const move = { keys: keys.length > 0 ? keys : stickLabel(across), action: 'Move', detail: detailOf(along, across) };
  return [move, ...others.map(hintFor)];
}

/** Whether the mouse must stay free, to click or to drag with. */
export function needsCursor(program: Program, bound: Bound): boolean {
  const sources: StageSource[] = ['click', 'clickDirection', 'patrol', 'dummyPosition', 'dummyInSight'];
  return leavesMouseFree(program.view) || bound.names(...sources).length > 0;
}

function pointerHints(program: Program, bound: Bound): Hint[] {
  const named = (source: StageSource): string => bound.names(source).map(inWords).join(', ');
  const click = named('click') || (named('patrol') && 'Go there');
  const look = needsCursor(program, bound)
    ? { keys: ['Right-drag'], action: 'Orbit', detail: 'Or the right stick' }
    : { keys: ['Drag'], action: 'Look', detail: 'Or click to capture the mouse. Esc frees it.' };
  return [
    { keys: ['Click'], action: click },
    { keys: [click ? 'Right-click' : 'Click'], action: named('clickDirection') },
    { keys: ['Drag'], action: (named('dummyPosition') || named('dummyInSight')) && 'Move the dummy' },
    ...(program.view.camera === 'side' && !program.drivesCamera ? [] : [look]),
    { keys: ['Wheel'], action: program.view.camera === 'first-person' ? '' : 'Zoom', minor: true },
  ].filter((hint) => hint.action);
}

/** The controls of one program on the stage, from what it reads and what is bound to it. */
export function hintsFor(program: Program, bound: Bound, own: readonly Control[]): Hint[] {
  const ownHints = own.map((control) => ({ ...hintFor(control), minor: true }));
  return [...buttonHints(program), ...pointerHints(program, bound), ...bound.keys.map(hintFor), ...ownHints];
}
