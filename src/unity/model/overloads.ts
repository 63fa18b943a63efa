import { TranslationError } from '../findings.ts';
import type { MethodParameter } from '../reading/declarations.ts';
import { distanceTo, typeOf, type Place } from './values.ts';

export interface Argument {
  name?: string;
  /** For `ref` and `out`, the variable itself. */
  place: Place;
  byReference: boolean;
}

/** The arguments in the order of the parameters, and how well they fit. */
export function arrange(
  parameters: readonly (Pick<MethodParameter, 'name' | 'type' | 'byReference'> & { optional: boolean })[],
  args: readonly Argument[],
): { places: (Place | undefined)[]; distance: number } | undefined {
  const places = parameters.map((): Place | undefined => undefined);
  let distance = 0;
  for (const [position, { name, place, byReference }] of args.entries()) {
    const index = name === undefined ? position : parameters.findIndex((parameter) => parameter.name === name);
    const parameter = parameters[index];
    if (!parameter || places[index] || parameter.byReference !== byReference) return undefined;
    const step = byReference ? Number(place.type !== parameter.type) : distanceTo(place.get(), parameter.type);
    if (step === undefined) return undefined;
    places[index] = place;
    distance += step;
  }
  return parameters.every(({ optional }, index) => optional || places[index]) ? { places, distance } : undefined;
}

export function argumentError(name: string, args: readonly Argument[], forms: readonly string[]): TranslationError {
  const types = args.map(({ place, byReference }) => (byReference ? `ref ${place.type}` : typeOf(place.get())));
  return new TranslationError(
    `${name} is not supported with (${types.join(', ')}). Give it ${forms.slice(0, 3).join(' or ')}.`,
  );
}
