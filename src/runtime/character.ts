import type { HostEvent, Pose, Snapshot } from './events.ts';
import { declared, liveProperties, setParameter, type Instance } from './instance.ts';
import type { Program, Signature, Value, ValueType, Vec3 } from './program.ts';
import { CAMERA_PITCH, CAMERA_YAW, GROUNDED, MODEST_LIMIT, POSITION, ROTATION, TIME, VELOCITY, YAW } from './slots.ts';
import { COMPONENTS, readValue, writeValue, yawAt } from './values.ts';
import { FIRST_OPTIONAL } from './world.ts';

/** Typed as methods, so that a character of one graph can be passed where any character will do. */
export type Commands<S extends Signature> = {
  readonly [Name in keyof S['commands']]: { run(...args: S['commands'][Name]): void }['run'];
};

interface Named<S extends Signature> {
  instance: Instance;
  inputs: S['inputs'];
  variables: Readonly<S['variables']>;
  commands: Commands<S>;
}

/** Slots that mirror the host, and so outlast a restart. */
const HOST_SLOT = /^(time$|(camera|key|stick|input)\.)/;

/** Refuses a bad pose before any of it is written. */
function checkPose({ position, yaw }: Pose): void {
  const unused = new Float64Array(3);
  if (position) writeValue(unused, 0, 'vector', position, 'The position');
  if (yaw !== undefined) writeValue(unused, 0, 'float', yaw, 'The yaw');
}

/** One character's state, and all that a host can do to it between steps. Coordinates are graph space. */
export class Character<S extends Signature = Signature> {
  /** Hears everything that the host does to this character, in a form that `apply` repeats. */
  listener: ((event: HostEvent) => void) | undefined = undefined;
  /** @internal */
  instance: Instance;
  /** Where this character's slots begin in `state`. */
  readonly offset: number;
  private named: Named<S> | undefined = undefined;

  /** @internal */
  constructor(instance: Instance, offset: number) {
    this.instance = instance;
    this.offset = offset;
  }

  get program(): Program<S> {
    return this.instance.program as Program<S>;
  }

  /** The raw slots, for hosts that must not allocate. A hot swap replaces the array. */
  get state(): Float64Array {
    return this.instance.state;
  }

  /** The index in `state` of a slot such as `position.x` or `stick.Horizontal`, or -1 if the program has none. */
  slot(key: string): number {
    const slot = this.instance.layout.slots.get(key);
    return slot === undefined ? -1 : this.offset + slot;
  }

  /** Seconds played. Moving platforms are a function of it. */
  get time(): number {
    return this.state[this.offset + TIME];
  }

  /** Where the feet are. */
  get position(): Vec3 {
    return readValue(this.state, this.offset + POSITION, 'vector') as Vec3;
  }

  /** Degrees, from 0 to 360. */
  get yaw(): number {
    return yawAt(this.state, this.offset + ROTATION);
  }

  /** Of the last CharacterMove. */
  get velocity(): Vec3 {
    return readValue(this.state, this.offset + VELOCITY, 'vector') as Vec3;
  }

  /** Of the last CharacterMove. */
  get grounded(): boolean {
    return this.state[this.offset + GROUNDED] !== 0;
  }

  get camera(): { yaw: number; pitch: number } {
    return { yaw: this.state[this.offset + CAMERA_YAW], pitch: this.state[this.offset + CAMERA_PITCH] };
  }

  /** Written by the game, and held until changed. */
  get inputs(): S['inputs'] {
    return this.names().inputs;
  }

  /** Written by the graph. */
  get variables(): Readonly<S['variables']> {
    return this.names().variables;
  }

  /** Each runs at once. */
  get commands(): Commands<S> {
    return this.names().commands;
  }

  /** Presses a key or button. The next step sees the press, even if the release comes first. */
  press(code: string): void {
    this.setKey(code, 1);
    this.listener?.({ press: [code] });
  }

  release(code: string): void {
    this.setKey(code, 0);
    this.listener?.({ release: [code] });
  }

  /** Holds a stick on an axis, from -1 to 1, until changed. */
  setAxis(axis: string, value: number): void {
    // NaN is 0, and so is the undefined of an axis that a gamepad lacks. `value || 0` would box the double.
    const clamped = Math.max(-1, Math.min(1, value));
    const held = Number.isNaN(clamped) ? 0 : clamped;
    const slot = this.instance.layout.sticks.get(axis);
    if (slot !== undefined) this.instance.state[this.offset + slot] = held;
    this.listener?.({ axes: { [axis]: held } });
  }

  /** Adds mouse movement in pixels, y down. The next step consumes it. */
  moveMouse(dx: number, dy: number): void {
    if (!(Math.abs(dx) + Math.abs(dy) <= MODEST_LIMIT)) return;
    const { layout, state } = this.instance;
    if (layout.mouseX !== undefined) state[this.offset + layout.mouseX] += dx;
    if (layout.mouseY !== undefined) state[this.offset + layout.mouseY] += dy;
    this.listener?.({ mouse: [dx, dy] });
  }

  /** Tells the graph where the host's camera looks, in degrees. A graph that turns the camera itself is not told. */
  setCamera(yaw: number, pitch: number): void {
    const { program, state } = this.instance;
    if (program.drivesCamera || !Number.isFinite(yaw + pitch)) return;
    state[this.offset + CAMERA_YAW] = yaw;
    state[this.offset + CAMERA_PITCH] = pitch;
    this.listener?.({ camera: { yaw, pitch } });
  }

  /** Places the character with no sweep, and ends its contact with the ground. */
  teleport(pose: Pose): void {
    checkPose(pose);
    this.place(pose);
    this.state[this.offset + GROUNDED] = 0;
    this.listener?.({ teleport: pose });
  }

  /** Begins anew at a pose and runs `start`. The time, the camera, the inputs and the held controls stay. */
  restart(pose: Pose = {}): void {
    const { layout, state, functions } = this.instance;
    checkPose(pose);
    layout.keys.forEach((key, slot) => {
      if (!HOST_SLOT.test(key)) state[this.offset + slot] = layout.initial[slot];
    });
    this.place(pose);
    functions.start(this.offset);
    this.listener?.({ restart: pose });
  }

  /** Does what an event says, in the order of the fields of `HostEvent`. */
  apply(event: HostEvent): void {
    if (event.restart) this.restart(event.restart);
    if (event.teleport) this.teleport(event.teleport);
    if (event.parameters) {
      for (const [name, value] of Object.entries(event.parameters)) setParameter(this.instance, name, value);
      this.listener?.({ parameters: event.parameters });
    }
    event.press?.forEach((code) => this.press(code));
    event.release?.forEach((code) => this.release(code));
    for (const axis in event.axes) this.setAxis(axis, event.axes[axis]);
    if (event.mouse) this.moveMouse(...event.mouse);
    if (event.camera) this.setCamera(event.camera.yaw ?? this.camera.yaw, event.camera.pitch ?? this.camera.pitch);
    for (const name in event.inputs) this.setInput(name, event.inputs[name]);
    if (event.call !== undefined) this.call(event.call, event.args ?? []);
  }

  snapshot(): Snapshot {
    const { keys } = this.instance.layout;
    return { keys, values: this.state.slice(this.offset, this.offset + keys.length) };
  }

  /** Restores a snapshot exactly. From another version of the graph, it keeps what still fits. */
  restore({ keys, values }: Snapshot): void {
    const { layout, state, program } = this.instance;
    if (keys === layout.keys) return state.set(values, this.offset);
    state.set(layout.initial, this.offset);
    keys.forEach((key, index) => {
      const slot = this.slot(key);
      const limit = /^(node|stick)\./.test(key) ? MODEST_LIMIT : Number.MAX_VALUE;
      if (slot >= 0 && Math.abs(values[index]) <= limit) state[slot] = values[index];
    });
    const yaw = this.yaw;
    for (const key of program.fixed) state[this.slot(key)] = layout.initial[this.slot(key) - this.offset];
    // A program that does not read the yaw leaves it stale, and one that stays upright cannot take a tilted pose.
    const stale = Math.abs(state[this.offset + YAW] - yaw) > 1e-6;
    const tilted = Math.abs(Math.hypot(...state.subarray(this.offset + ROTATION, this.offset + YAW)) - 1) > 1e-9;
    if (tilted) this.place({ yaw });
    else if (stale) state[this.offset + YAW] = yaw;
  }

  private place({ position, yaw }: Pose): void {
    if (position) writeValue(this.state, this.offset + POSITION, 'vector', position, 'The position');
    if (yaw === undefined) return;
    writeValue(this.state, this.offset + ROTATION, 'rotation', [0, yaw, 0], 'The yaw');
    this.state[this.offset + YAW] = yaw - 360 * Math.floor(yaw / 360);
  }

  private setKey(code: string, held: 0 | 1): void {
    const { layout, state } = this.instance;
    const slots = layout.buttons.get(code);
    if (!slots || state[this.offset + slots.held] === held) return;
    state[this.offset + slots.held] = held;
    const edge = held ? slots.pressed : slots.released;
    if (edge !== undefined) state[this.offset + edge] = 1;
  }

  private placeOf(kind: 'input' | 'variable', name: string): [slot: number, type: ValueType] {
    const type = declared(this.program[`${kind}s`], kind, name);
    return [this.slot(`${kind}.${name}${COMPONENTS[type][0]}`), type];
  }

  private setInput(name: string, value: Value): void {
    writeValue(this.state, ...this.placeOf('input', name), value, `The input "${name}"`);
    this.listener?.({ inputs: { [name]: value } });
  }

  private call(name: string, args: readonly Value[]): void {
    const { program, query, functions } = this.instance;
    const types = declared(program.commands, 'command', name);
    if (args.length !== types.length) {
      throw new TypeError(`The command "${name}" takes (${types.join(', ')}), but was given ${args.length} values.`);
    }
    let slot = FIRST_OPTIONAL;
    types.forEach((type, index) => {
      writeValue(query, slot, type, args[index], `Argument ${index + 1} of "${name}"`);
      slot += COMPONENTS[type].length;
    });
    functions.commands[name](this.offset);
    this.listener?.({ call: name, args });
  }

  /** Made on first use, so that the members of a crowd stay small. */
  private names(): Named<S> {
    const { instance } = this;
    if (this.named?.instance === instance) return this.named;
    const { inputs, variables, commands } = instance.program;
    this.named = {
      instance,
      inputs: liveProperties(
        Object.keys(inputs),
        (name) => readValue(this.state, ...this.placeOf('input', name)),
        (name, value) => this.setInput(name, value),
      ),
      variables: liveProperties(Object.keys(variables), (name) =>
        readValue(this.state, ...this.placeOf('variable', name)),
      ),
      commands: liveProperties(
        Object.keys(commands),
        (name) =>
          (...args: Value[]) =>
            this.call(name, args),
      ),
    };
    return this.named;
  }
}
