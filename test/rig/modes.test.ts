import { describe, expect, it, vi } from 'vitest';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { createCharacter, createSceneWorld, fitCharacter } from '../../src/viewport/index.ts';
import { libraryOf } from '../../src/viewport/rig/clip-library.ts';
import { resolveClip } from '../../src/viewport/rig/clip-resolver.ts';
import { positionOf } from '../../src/viewport/rig/pose-sampler.ts';
import { bundled, floor, play, programOf } from '../viewport/graphs.ts';
import { ikFeetFile, shortLeggedFile } from './models.ts';

/** The default capsule's radius and skin, and where the surface is on it when it floats. */
const [WALL, WATER] = [0.58, 1.45];

describe.each([
  ['the mannequin', loadMannequin],
  ['a model with IK feet', async () => fitCharacter(await ikFeetFile())],
  ['a short-legged model', async () => fitCharacter(await shortLeggedFile(0.7))],
])('%s', (_, load) => {
  /** Twelve frames of a derived motion, each a function from a bone's role to its place. */
  async function framesOf(name: string) {
    const { model, clips } = await load();
    const library = libraryOf(model, clips);
    const { clip, match } = resolveClip(library, name, { duration: 1, loop: name !== 'mantle' }, {});
    expect(match.source).toBe('derived');
    const { sampler, bones } = library.humanoid!;
    return Array.from({ length: 12 }, (_, frame) => {
      sampler.play(clip!, frame / 12);
      const places = Object.fromEntries([...bones].map(([role, bone]) => [role, positionOf(bone)]));
      sampler.relax();
      return places;
    });
  }

  it.each(['climb', 'wallSlide'])('has its hands and feet at the wall in %s, and its head out of it', async (name) => {
    for (const { leftHand, rightHand, leftToes, rightToes, head } of await framesOf(name)) {
      for (const pair of [
        [leftHand, rightHand],
        [leftToes, rightToes],
      ]) {
        expect(Math.abs(Math.max(pair[0].z, pair[1].z) - WALL)).toBeLessThan(0.13);
      }
      expect(head.z).toBeLessThan(WALL - 0.15);
    }
  });

  it('lies level when it swims and floats upright when it treads, with only its head out', async () => {
    for (const name of ['swim', 'tread']) {
      for (const { head, hips, leftFoot } of await framesOf(name)) {
        expect([head.y > WATER, hips.y < WATER, leftFoot.y < WATER]).toEqual([true, true, true]);
        expect(head.z - leftFoot.z > head.y - leftFoot.y).toBe(name === 'swim');
      }
    }
  });

  it('reaches up and then presses down to mantle, and trails its legs to fly', async () => {
    const [mantle, [fly]] = [await framesOf('mantle'), await framesOf('fly')];
    expect([mantle[0].leftHand.y > mantle[0].head.y, mantle[6].leftHand.y < mantle[6].hips.y + 0.1]).toEqual([
      true,
      true,
    ]);
    expect(fly.head.z - fly.leftFoot.z).toBeGreaterThan(0.6);
  });
});

describe('a clip that the game plays once', () => {
  const program = programOf(bundled('third-person'));

  async function walker() {
    const [world, { model, clips }] = [createSceneWorld(floor()), await loadMannequin()];
    const player = createCharacter(program, { world, model, clips });
    player.press('KeyW');
    const at = (bone: string) => positionOf(model.getObjectByName(bone)!);
    return { world, player, at };
  }

  it('moves only its mask, tells once that it has ended at any frame rate, and leaves the pose as it was', async () => {
    const [waving, plain] = [await walker(), await walker()];
    const [onEnd, heard] = [vi.fn(), vi.fn()];
    waving.player.on('clipEnded', heard);
    const { duration, ended } = waving.player.playClip('fall', { mask: ['spine'], speed: 2, onEnd });
    for (const { world } of [waving, plain]) play(world, 0.5, 144);
    expect(waving.at('leftToes').distanceTo(plain.at('leftToes'))).toBeLessThan(1e-6);
    expect(waving.at('leftHand').distanceTo(plain.at('leftHand'))).toBeGreaterThan(0.1);
    expect(onEnd).not.toHaveBeenCalled();
    for (const { world } of [waving, plain]) play(world, duration, 20);
    expect([await ended, onEnd.mock.calls, heard.mock.calls]).toEqual([true, [[]], [['Base', 'fall']]]);
    expect(waving.at('leftHand').distanceTo(plain.at('leftHand'))).toBeLessThan(1e-6);
  });

  it('does not end when it is replaced, stopped or disposed of', async () => {
    const { world, player } = await walker();
    const onEnd = vi.fn();
    const played = [{}, {}, { mask: ['head'] }].map((options) => player.playClip('fall', { ...options, onEnd }));
    played[1].stop();
    play(world, 0.5);
    player.dispose();
    expect([await Promise.all(played.map(({ ended }) => ended)), onEnd.mock.calls]).toEqual([
      [false, false, false],
      [],
    ]);
  });

  it('names what the model and the graph have, for a name that they lack', async () => {
    const { player } = await walker();
    expect(() => player.playClip('Wave')).toThrow(/no clip "Wave". It has "idle", "walk"/);
    expect(() => player.playClip('jump', { layer: 'Arms' })).toThrow(/no layer "Arms". It has "Base"/);
    expect(() => player.playClip('jump', { mask: ['tail'] })).toThrow(/no bone "tail"/);
    expect(() => player.playClip('jump', { speed: 0 })).toThrow(/above 0/);
  });
});
