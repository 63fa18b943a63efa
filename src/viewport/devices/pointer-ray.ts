import type { Character } from '../../runtime/character.ts';
import type { FollowCamera } from '../follow-camera.ts';

/** Follows the mouse or a finger. The function that it returns tells a character of its ray, if that has changed. */
export function trackPointer(
  element: HTMLElement,
  camera: FollowCamera | undefined,
  signal: AbortSignal,
): (character: Character) => void {
  let last: PointerEvent | undefined;
  for (const type of ['pointermove', 'pointerdown'] as const)
    element.addEventListener(type, (event) => (last = event), { signal });

  return (character) => {
    const { left, bottom, width, height } = element.getBoundingClientRect();
    if (!camera || width === 0 || height === 0) return;
    // A captured mouse points at the middle of the view.
    const free = document.pointerLockElement === element ? undefined : last;
    const [x, y] = free ? [free.clientX - left, bottom - free.clientY] : [width / 2, height / 2];
    const pointer = {
      ...camera.rayThrough((2 * x) / width - 1, (2 * y) / height - 1),
      position: [x, y] as const,
      screenSize: [width, height] as const,
    };
    const isChanged = Object.entries(pointer).some(([field, parts]) =>
      parts.some((part, axis) => (character.state[character.slot(`pointer.${field}.${'xyz'[axis]}`)] ?? part) !== part),
    );
    if (isChanged) character.setPointer(pointer);
  };
}
