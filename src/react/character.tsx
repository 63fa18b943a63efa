import { useThree } from '@react-three/fiber';
import { createContext, use, useContext, useEffect, useMemo, useRef, useState, type ReactNode, type Ref } from 'react';
import type { AnimationClip, Camera, Object3D } from 'three';
import type { Snapshot } from '../runtime/events.ts';
import type { Program, Signature } from '../runtime/program.ts';
import {
  createCharacter,
  type SceneCharacter,
  type SceneCharacterOptions,
  type SceneWorld,
} from '../viewport/index.ts';
import type { SceneValues } from '../viewport/types.ts';
import { sharedModel, type ModelSources } from './character-model.ts';
import { toVector, useEvents, useValues, type EventProps, type Point } from './character-props.ts';
import { useLatest } from './use-latest.ts';
import { useOwned, type Recipe } from './use-owned.ts';
import { useWorld } from './world.tsx';

interface OwnProps<S extends Signature> extends Pick<
  SceneCharacterOptions<S>,
  'parameters' | 'view' | 'footIk' | 'rotationY'
> {
  ref?: Ref<SceneCharacter<S>>;
  /** The files to load and fit, which suspends until they are there, or a model of your own. */
  model?: ModelSources | Object3D;
  /** For a model of your own. */
  clips?: AnimationClip[];
  /** Where the feet start. A new value teleports the character. */
  position?: Point;
  /** Has the canvas's camera, or another, follow the character. */
  camera?: boolean | Camera;
  /** Has the keyboard, mouse, gamepad and touch drive it, on the canvas or another element. */
  devices?: boolean | HTMLElement;
  inputs?: Partial<SceneValues<S['inputs']>>;
  /** They move with the character, and can call `useCharacter`. */
  children?: ReactNode;
}

export type CharacterProps<S extends Signature = Signature> = {
  /** Another program takes over the character, as a hot swap does. */
  program: Program<S>;
} & NoInfer<OwnProps<S> & EventProps<S>>;

const CharacterContext = createContext<SceneCharacter | undefined>(undefined);

const isObject = (model: OwnProps<Signature>['model']): model is Object3D =>
  typeof model === 'object' && 'isObject3D' in model;

function setRef<T>(ref: Ref<T> | undefined, value: T | null): unknown {
  if (typeof ref === 'function') return ref(value);
  if (ref) ref.current = value;
  return undefined;
}

/** An array that stays the same while its items do. */
function useStableList<T>(list: T[] | undefined): T[] | undefined {
  const [kept, keep] = useState(list);
  if (list?.length === kept?.length && (list ?? []).every((item, index) => item === kept?.[index])) return kept;
  keep(list);
  return list;
}

function AnyCharacter(props: OwnProps<Signature> & { program: Program }): ReactNode {
  const { program, ref, model, clips, position, rotationY, camera, devices, ...more } = props;
  const { parameters, inputs, view, footIk, children, ...events } = more;
  const world = useWorld();
  const renderer = useThree((state) => state.gl);
  const follower = useThree((state) => (camera === true ? state.camera : camera || undefined));
  const element = devices === true ? renderer.domElement : devices || undefined;
  const ownModel = isObject(model) ? model : undefined;
  const ownClips = useStableList(clips);
  const shared = model && !isObject(model) ? use(sharedModel(model, program, { renderer })) : undefined;
  const start = { position: position && toVector(position), rotationY };
  const latest = useLatest({ program, start, parameters, view });
  const left = useRef<{ world: SceneWorld; snapshot: Snapshot }>(undefined);

  const recipe = useMemo((): Recipe<SceneCharacter> => {
    let shown = ownModel;
    return {
      make() {
        const { program, start, parameters } = latest.current;
        shown = shared?.take() ?? ownModel;
        const made = createCharacter(program, {
          ...{ world, parameters, footIk, camera: follower, devices: element, ...start },
          ...{ model: shown, clips: shared?.clips ?? ownClips },
          get view() {
            return latest.current.view;
          },
        });
        // With another model or camera it carries on from where it was.
        if (left.current?.world === world) made.restore(left.current.snapshot);
        return made;
      },
      free(made) {
        left.current = { world, snapshot: made.snapshot() };
        made.dispose();
        if (shown) shared?.giveBack(shown);
      },
    };
  }, [world, shared, ownModel, ownClips, footIk, follower, element, latest]);
  const [character, live] = useOwned(recipe);

  // From `live`, so that the parent's first effects already have it.
  useEffect(() => {
    const cleanUp = setRef(ref, live.current ?? null);
    return () => void (typeof cleanUp === 'function' ? cleanUp() : setRef(ref, null));
  }, [ref, character, live]);

  const applied = useRef({ program, place: JSON.stringify(start) });
  useEffect(() => {
    const place = JSON.stringify(start);
    if (program !== applied.current.program) live.current?.swap(program);
    if (place !== applied.current.place) live.current?.teleport(start);
    applied.current = { program, place };
  });
  useValues(character, 'parameters', parameters);
  useValues(character, 'inputs', inputs);
  useEvents(character, events);

  if (!character) return null;
  return (
    <primitive key={character.object.id} object={character.object}>
      <CharacterContext value={character}>{children}</CharacterContext>
    </primitive>
  );
}

/** A character in the nearest `<World>`. It moves outside React, which renders nothing for a frame. */
export function Character<S extends Signature>(props: CharacterProps<S>): ReactNode {
  return <AnyCharacter {...(props as unknown as Parameters<typeof AnyCharacter>[0])} />;
}

/** The character that this component is a child of. Give it the program, and it is typed by the graph. */
export function useCharacter<S extends Signature = Signature>(_program?: Program<S>): SceneCharacter<S> {
  const character = useContext(CharacterContext);
  if (!character) throw new Error('Locograph: useCharacter must be inside a <Character>. Outside of one, use its ref.');
  return character as unknown as SceneCharacter<S>;
}
