// The two controllers as graphs, with about as many nodes as the bundled ones. Each peer builds them in its own way.
import { STEP, type ControllerName } from '../controllers/recorded-input.ts';
import { TUNING } from '../controllers/unity.ts';
import type { NodeName } from './nodes.ts';

/** `Wire` is a peer's own handle on a node's output. A number is a literal on the input. */
export interface Wiring<Wire> {
  value(name: NodeName, ...inputs: (Wire | number)[]): Wire;
  /** Adds a node that changes the character. They run in the order in which they are added. */
  act(name: NodeName, ...inputs: (Wire | number)[]): void;
  /** A peer that would recompute a value for each reader stores it in a variable here. */
  keep(wire: Wire): Wire;
  /** A peer with execution pins branches. The others tell each node that has an effect whether to run. */
  when(condition: Wire, body: () => void): void;
}

export interface PeerOptions {
  controller: ControllerName;
  /** Replaces the peer's stock arithmetic and vector nodes with minimal custom ones too. */
  allCustom?: boolean;
}

function cameraRelative<Wire>({ value, act, keep, when }: Wiring<Wire>): void {
  const flat = (axis: NodeName): Wire => value('Normalize', value('ProjectOnPlane', value(axis)));
  const sideways = value('Scale', flat('CameraRight'), value('Horizontal'));
  const along = value('Scale', flat('CameraForward'), value('Vertical'));
  const direction = keep(value('ClampMagnitude', value('AddVectors', sideways, along)));
  when(value('Greater', value('Length', direction), 1e-5), () => {
    act('Translate', value('Scale', direction, value('Multiply', TUNING.maxSpeed, STEP)));
    act('SetForward', direction);
  });
  act('SetMove', value('InverseTransformVector', direction));
}

function smoothTurn<Wire>({ value, act, keep, when }: Wiring<Wire>): void {
  const [x, z, running] = [value('HorizontalRaw'), value('VerticalRaw'), value('Sprint')];
  const moving = keep(value('Greater', value('Length', value('Combine', x, 0, z)), 1e-5));
  when(moving, () => {
    act('MoveForward', value('Multiply', value('Select', running, TUNING.runSpeed, TUNING.walkSpeed), STEP));
    const heading = value('Add', value('Atan2', x, z), value('CameraYaw'));
    act('SetYaw', value('SmoothDampAngle', value('Yaw'), heading));
  });
  act('DampSpeed', value('Select', moving, value('Select', running, 0.75, 0.25), 0));
  act('OrbitCamera', value('MouseX'), value('MouseY'));
}

export function wire<Wire>(controller: ControllerName, wiring: Wiring<Wire>): void {
  (controller === 'camera-relative' ? cameraRelative : smoothTurn)(wiring);
}
