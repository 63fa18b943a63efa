import { Dispatcher, type EventsOf } from './dispatcher.ts';
import type { HostEvent, Pose, Snapshot, Teleport } from './events.ts';
import type { Membership } from './group/membership.ts';
import { warnOfAxis, warnOfKey } from './input-names.ts';
import { declared, liveProperties, setParameter, type Instance } from './instance.ts';
import { activeModes } from './modes.ts';
import { changeVelocity, endContact } from './momentum.ts';
import { checkedPose, place } from './pose.ts';
import type { Pointer, Program, Signature, Value, ValueType, Vec3 } from './program.ts';
import { SLOT_BOUND, slotKindOf } from './slot-kinds.ts';
import { CAMERA_PITCH, CAMERA_YAW, GROUNDED, NORMAL, POSITION, ROTATION, SIDES, TIME, VELOCITY } from './slots.ts';
import { restoreSnapshot, SlotSnapshot } from './snapshot.ts';
import { COMPONENTS, readValue, writeValue, yawAt } from './values.ts';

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

/** The name of one of a graph's modes. */
export type ModeOf<S extends Signature> = S['modes'] & string;

/** A surface that the last move touched. */
export interface Contact {
  /** The world's own number for it, or 0 in a world that does not say. */
  collider: number;
  normal: Vec3;
}

/** One character's state, and all that a host can do to it between steps. Coordinates are graph space. */
export class Character<S extends Signature = Signature> {
  /** Hears everything that the host does to this character, in a form that `apply` repeats. */
  listener: ((event: HostEvent) => void) | undefined = undefined;
  /** While true, no listener is called. Set it for a replay. */
  muted = false;
  /** @internal */
  instance: Instance;
  /** Where this character's slots begin in `state`. */
  readonly offset: number;
  /** @internal */
  protected dispatcher: Dispatcher | undefined = undefined;
  /** @internal */
  membership: Membership | undefined = undefined;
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

  /** How the last move really went, in m/s, with any change by `setVelocity` or `addImpulse` since. */
  get velocity(): Vec3 {
    return readValue(this.state, this.offset + VELOCITY, 'vector') as Vec3;
  }

  /** Whether the last move ended on the ground. */
  get grounded(): boolean {
    return this.state[this.offset + GROUNDED] !== 0;
  }

  /** What it stands on. */
  get ground(): Contact | undefined {
    if (!this.grounded) return undefined;
    return {
      collider: this.read('ground.collider'),
      normal: readValue(this.state, this.offset + NORMAL, 'vector') as Vec3,
    };
  }

  /** The wall that the last move ran into. */
  get wall(): Contact | undefined {
    if (this.state[this.offset + SIDES] === 0) return undefined;
    const [x, y, z] = COMPONENTS.vector.map((axis) => this.read(`wall.normal${axis}`));
    return { collider: this.read('wall.collider'), normal: [x, y, z] };
  }

  /** The quaternion that turns +Y to its up direction. The yaw and the camera's angles are relative to it. */
  get frame(): [x: number, y: number, z: number, w: number] {
    return [this.read('frame.x'), this.read('frame.y'), this.read('frame.z'), this.read('frame.w', 1)];
  }

  /** The active mode of the outermost state machine. Undefined in a graph that has none. */
  get mode(): ModeOf<S> | undefined {
    return this.modes[0];
  }

  /** Every active mode, each before those that are nested in it. */
  get modes(): ModeOf<S>[] {
    const { program, layout, state } = this.instance;
    return activeModes(program, layout, state, this.offset).filter((name) => name !== undefined);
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

  /**
   * Calls a listener once for each time that an event is emitted, after the step or the command that emitted it.
   * It returns a function that stops the calls. Every character has `clipEnded`, for a motion that plays once.
   */
  on(event: 'clipEnded', listener: (layer: string, motion: string) => void): () => void;
  on<Name extends keyof EventsOf<S> & string>(event: Name, listener: (...args: EventsOf<S>[Name]) => void): () => void;
  on(event: string, listener: (...args: never) => void): () => void {
    if (!this.dispatcher) this.instance.listening.push((this.dispatcher = new Dispatcher(this)));
    return this.dispatcher.on(event, listener as () => void);
  }

  /** How often an event has been emitted so far. */
  eventCount(event: keyof EventsOf<S> & string): number {
    declared(this.program.events ?? {}, 'event', event);
    return this.read(`event.${event}`);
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
    const { layout, state } = this.instance;
    // NaN is 0, and so is the undefined of an axis that a gamepad lacks.
    const held = value >= -1 ? (value > 1 ? 1 : +value) : value < -1 ? -1 : 0;
    const slot = axis === 'Horizontal' ? layout.horizontal : axis === 'Vertical' ? layout.vertical : this.stickOf(axis);
    if (slot >= 0) state[this.offset + slot] = held;
    this.listener?.({ axes: { [axis]: held } });
  }

  /** Adds mouse movement in pixels, y down. The next step consumes it. */
  moveMouse(dx: number, dy: number): void {
    if (!(Math.abs(dx) + Math.abs(dy) <= SLOT_BOUND)) return;
    const { layout, state } = this.instance;
    if (layout.mouseX !== undefined) state[this.offset + layout.mouseX] += dx;
    if (layout.mouseY !== undefined) state[this.offset + layout.mouseY] += dy;
    this.listener?.({ mouse: [dx, dy] });
  }

  /** Adds turns of the mouse wheel, in notches. Away from the player is positive. The next step consumes them. */
  turnWheel(notches: number): void {
    if (!(Math.abs(notches) <= SLOT_BOUND)) return;
    const slot = this.slot('mouse.wheel');
    if (slot >= 0) this.state[slot] += notches;
    this.listener?.({ wheel: notches });
  }

  /** Tells the graph where the mouse or a finger points. It holds until changed. */
  setPointer(pointer: Pointer): void {
    this.program.extensions?.writePointer?.(this.state, this.offset, this.instance.layout.slots, pointer);
    this.listener?.({ pointer });
  }

  /** Tells the graph where the host's camera looks, in degrees. A graph that turns the camera itself is not told. */
  setCamera(yaw: number, pitch: number): void {
    const { program, state } = this.instance;
    if (program.drivesCamera || !Number.isFinite(yaw + pitch)) return;
    state[this.offset + CAMERA_YAW] = yaw;
    state[this.offset + CAMERA_PITCH] = pitch;
    this.listener?.({ camera: { yaw, pitch } });
  }

  /** Replaces the velocity that MoveAndSlide moves by, in m/s. */
  setVelocity(velocity: Vec3): void {
    changeVelocity(this.instance, this.offset, velocity, 0, 'The velocity');
    this.listener?.({ velocity });
  }

  /** Adds to that velocity, in m/s. */
  addImpulse(impulse: Vec3): void {
    changeVelocity(this.instance, this.offset, impulse, 1, 'The impulse');
    this.listener?.({ impulse });
  }

  /** Places the character with no sweep, ends its contact with the ground, and stops it unless told otherwise. */
  teleport(to: Teleport | Vec3): void {
    const pose = checkedPose(to);
    place(this.state, this.offset, pose);
    endContact(this.instance, this.offset, pose.keepVelocity);
    this.listener?.({ teleport: pose });
  }

  /** Begins anew at a pose and runs `start`. The time, the camera, the inputs and the held controls stay. */
  restart(at: Pose | Vec3 = {}): void {
    const { layout, state, functions } = this.instance;
    const pose = checkedPose(at);
    layout.keys.forEach((key, slot) => {
      if (!slotKindOf(key)?.outlastsRestart) state[this.offset + slot] = layout.initial[slot];
    });
    place(state, this.offset, pose);
    this.run(functions.start, false, { restart: pose });
  }

  /** Does what an event says, in the order of the fields of `HostEvent`. */
  apply(event: HostEvent): void {
    if (event.neighbors && !this.membership) throw new Error('Only a member of a group can meet "neighbors".');
    if (event.restart) this.restart(event.restart);
    if (event.teleport) this.teleport(event.teleport);
    if (event.velocity) this.setVelocity(event.velocity);
    if (event.impulse) this.addImpulse(event.impulse);
    if (event.parameters) {
      for (const [name, value] of Object.entries(event.parameters)) setParameter(this.instance, name, value);
      this.listener?.({ parameters: event.parameters });
    }
    event.press?.forEach((code) => this.press(code));
    event.release?.forEach((code) => this.release(code));
    for (const axis in event.axes) this.setAxis(axis, event.axes[axis]);
    if (event.mouse) this.moveMouse(...event.mouse);
    if (event.wheel) this.turnWheel(event.wheel);
    if (event.pointer) this.setPointer(event.pointer);
    if (event.camera) this.setCamera(event.camera.yaw ?? this.camera.yaw, event.camera.pitch ?? this.camera.pitch);
    for (const name in event.inputs) this.setInput(name, event.inputs[name]);
    if (event.call !== undefined) this.call(event.call, event.args ?? []);
    if (event.neighbors) this.membership?.meet(event.neighbors);
  }

  snapshot(): Snapshot {
    const { keys } = this.instance.layout;
    return new SlotSnapshot(keys, this.state.slice(this.offset, this.offset + keys.length));
  }

  /** Restores a snapshot exactly. From another version of the graph, it keeps what still fits. */
  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.instance, this.offset, snapshot);
  }

  /**
   * Runs one of the program's functions, and then tells the listeners what it emitted.
   * @internal
   */
  protected run(fn: (at: number) => void, isStep: boolean, event?: HostEvent): void {
    this.dispatcher?.begin();
    fn(this.offset);
    this.dispatcher?.collect(isStep);
    // What a listener does in turn must be recorded after this.
    if (event) this.listener?.(event);
    this.dispatcher?.dispatch();
  }

  /** The value of a slot that a program need not have. */
  private read(key: string, otherwise = 0): number {
    return this.state[this.slot(key)] ?? otherwise;
  }

  private stickOf(axis: string): number {
    const { sticks } = this.instance.layout;
    if (!sticks.has(axis) && !this.muted) warnOfAxis(sticks.keys(), axis);
    return sticks.get(axis) ?? -1;
  }

  private setKey(code: string, held: 0 | 1): void {
    const { layout, state } = this.instance;
    const slots = layout.buttons.get(code);
    if (!slots) return warnOfKey(this.instance, code);
    if (state[this.offset + slots.held] === held) return;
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
    const { program, commandArguments, functions } = this.instance;
    const types = declared(program.commands, 'command', name);
    if (args.length !== types.length) {
      throw new TypeError(`The command "${name}" takes (${types.join(', ')}), but was given ${args.length} values.`);
    }
    let slot = 0;
    types.forEach((type, index) => {
      writeValue(commandArguments, slot, type, args[index], `Argument ${index + 1} of "${name}"`);
      slot += COMPONENTS[type].length;
    });
    this.run(functions.commands[name], false, { call: name, args });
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
