import { fitCharacter, type FitOptions, type FittedCharacter } from './fit-character.ts';
import { loadModels } from './load-models.ts';
import type { LoadOptions, ModelSource } from './types.ts';

/**
 * Loads a character from its files, and fits it as the editor does: the model, what it names, and any files of clips.
 * Spread the result into the options of `createCharacter`. Its `warnings` also go to the console.
 */
export async function loadCharacter(
  sources: ModelSource | readonly ModelSource[],
  options: FitOptions & LoadOptions = {},
): Promise<FittedCharacter> {
  const character = fitCharacter(await loadModels(sources, options), options);
  for (const warning of character.warnings) console.warn(`Locograph: ${warning}`);
  return character;
}
