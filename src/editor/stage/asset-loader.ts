import { messageOf } from '../../graph/diagnostic.ts';
import type { Pose } from '../../runtime/events.ts';
import type { Program } from '../../runtime/program.ts';
import type { CharacterView } from '../../viewport/character-view.ts';
import { isResource } from '../../viewport/models/file-names.ts';
import { MissingFilesError, type ModelFile } from '../../viewport/models/types.ts';
import type { CharacterModel } from '../../viewport/rig/types.ts';
import type { Level } from '../../world/level.ts';
import { characterReport, levelReport } from './asset-reports.ts';
import type { PreparedCharacter, Role } from './assets.ts';
import { disposeTree } from './dispose.ts';
import type { Action, Hud, Report } from './hud.ts';
import { createDataLevel, createPlayground, isPlayground, type StageLevel } from './stage-level.ts';
import { copyOf, NO_FILES, readStoredFiles, storeFiles } from './stored-files.ts';
import type { StageEdits } from './types.ts';

/** What the asset loader changes on the stage. */
export interface AssetLoaderOptions {
  characterView: CharacterView;
  hud: Hud;
  edits: StageEdits;
  program(): Program | undefined;
  setLevel(stageLevel: StageLevel): void;
  changed(): void;
}

/** Chooses the model and the level: the stage's own, or the user's files, which last through a reload. */
export interface AssetLoader {
  /** Settles when all that has been asked for is on the stage, or has been refused. */
  readonly idle: Promise<unknown>;
  /** Buttons that bring back the mannequin and the playground, where a file has replaced them. */
  readonly undoes: Action[];
  readonly character: { name: string; clips: string[] } | undefined;
  load(files: File | readonly File[], role?: Role): Promise<boolean>;
  showLevel(level: Level, start?: Pose): void;
  /** Scales the model to the capsule, if that has changed. */
  refit(): void;
  dispose(): void;
}

type Shown = CharacterModel & Partial<PreparedCharacter>;

/** Metres: the height of the capsule that the mannequin fits at its own size. */
const MANNEQUIN_CAPSULE = 2;

const namesOf = (files: readonly { name: string }[]): string => files.map(({ name }) => name).join(', ');
/** A later file takes the place of an earlier one of its name. */
const merged = (files: readonly File[]): File[] => [...new Map(files.map((file) => [file.name, file])).values()];

export function createAssetLoader(stage: AssetLoaderOptions): AssetLoader {
  const { characterView, hud, edits } = stage;
  let files = NO_FILES;
  let stored = NO_FILES;
  /** Buffers and textures that no model has asked for yet, and a model that still lacks its buffers. */
  let waiting: File[] = [];
  const missingTextures: Record<Role, string[]> = { character: [], level: [] };
  let shown: Shown | undefined;
  /** What stands in place of the playground. */
  let levelName: string | undefined;
  let idle: Promise<unknown> = Promise.resolve();
  let disposed = false;

  function setModel(character: Shown | undefined): void {
    characterView.setModel(character?.model, character?.clips);
    if (shown) disposeTree(shown.model);
    shown = character;
    missingTextures.character = character?.missingTextures ?? [];
  }

  function setLevel(stageLevel: StageLevel, name?: string, missing: string[] = []): void {
    [levelName, missingTextures.level] = [name, missing];
    stage.setLevel(stageLevel);
  }

  /** Runs one change after another, so that the last one asked for is the one that stays. */
  function queue(subject: string, change: () => Promise<Report | undefined>, retry?: () => Action[]): Promise<boolean> {
    const run = async (): Promise<boolean> => {
      hud.setStatus('files', `Loading ${subject}…`);
      try {
        const report = await change();
        const notes = files === stored ? [] : await storeFiles((stored = files));
        hud.setReport(report && { ...report, lines: [...report.lines, ...notes] });
        return !report?.failed;
      } catch (error) {
        const lines = [`${messageOf(error).replace(`${subject}: `, '')} The stage is as it was.`];
        hud.setReport({ title: `Cannot use ${subject}`, lines, failed: true, actions: retry?.() });
        return false;
      } finally {
        hud.setStatus('files', '');
        if (!disposed) stage.changed();
      }
    };
    const done = idle.then(run);
    idle = done;
    return done;
  }

  async function showOwn(role: Role): Promise<undefined> {
    const mannequin = role === 'character' ? await (await import('./mannequin.ts')).loadMannequin() : undefined;
    if (disposed) return;
    if (mannequin) setModel({ ...mannequin, height: MANNEQUIN_CAPSULE });
    else setLevel(createPlayground());
    if (files[role].length > 0) files = { ...files, [role]: [] };
  }

  /** A button that gives files the other role, and takes them out of this one. */
  function useAs(role: Role, own: File[]): Action {
    const other = role === 'level' ? 'character' : 'level';
    const change = async (): Promise<Report> => {
      const report = await (role === 'level' ? showLevelFiles(own, 1) : showCharacterFiles(own));
      if (files[other].some((file) => own.includes(file) && !isResource(file.name))) await showOwn(other);
      return report;
    };
    return { label: `Use as the ${role}`, run: () => void queue(namesOf(own), change) };
  }

  async function showCharacterFiles(own: File[], added: string[] = [], read?: ModelFile[]): Promise<Report> {
    const { prepareCharacter, readModels } = await import('./assets.ts');
    const character = await prepareCharacter(read ?? (await readModels(own)), stage.program());
    const [before, beforeName] = [files.character, shown?.isMannequin ? undefined : shown?.name];
    if (!disposed) setModel(character);
    files = { ...files, character: own };
    const more = added.length > 0 ? [] : [useAs('level', own)];
    if (added.length === 0 && beforeName && beforeName !== character.name && character.clips.length > 0) {
      const run = (): void =>
        void queue(character.name, () => showCharacterFiles(merged([...before, ...own]), [character.name]));
      more.unshift({ label: 'Take only its clips', title: `Puts them on ${beforeName}`, run });
    }
    return characterReport(character, added, edits, more);
  }

  async function showLevelFiles(own: File[], scale: number, read?: ModelFile[]): Promise<Report> {
    const { prepareLevel, readModels } = await import('./assets.ts');
    const level = prepareLevel(read ?? (await readModels(own)), scale, stage.program()?.capsule);
    if (!disposed) setLevel(level.stageLevel, level.name, level.missingTextures);
    files = { ...files, level: own, levelScale: scale };
    const reload = (factor: number): void => void queue(level.name, () => showLevelFiles(own, factor * scale));
    return levelReport(level, edits, reload, level.cramped ? [] : [useAs('character', own)]);
  }

  /** Textures go to the model on the stage that lacks them, and else wait for one. */
  async function addResources(dropped: File[]): Promise<Report> {
    const lacks = (role: Role): boolean =>
      missingTextures[role].some((missing) => dropped.some(({ name }) => name.toLowerCase() === missing.toLowerCase()));
    const level = lacks('level') && (await showLevelFiles(merged([...files.level, ...dropped]), files.levelScale));
    const report = lacks('character') ? await showCharacterFiles(merged([...files.character, ...dropped])) : level;
    if (report) return report;
    waiting = merged([...waiting, ...dropped]);
    return { title: `${namesOf(dropped)} is kept`, lines: ['Now drop the model that uses it.'] };
  }

  /** A model replaces the character, and takes any clips that were dropped on the mannequin. Clips alone join it. */
  function addCharacterFiles(own: File[], read: ModelFile[], hasModel: boolean): Promise<Report> {
    const kept = !hasModel || shown?.isMannequin ? files.character : [];
    const added = hasModel ? [] : read.map(({ name }) => name);
    if (kept.length === 0) return showCharacterFiles(own, added, read);
    return showCharacterFiles(merged(hasModel ? [...own, ...kept] : [...kept, ...own]), added);
  }

  async function addModels(
    dropped: File[],
    chosen: Role | undefined,
    onGuess: (action: Action) => void,
  ): Promise<Report> {
    const { guessRole, hasMesh, readModels } = await import('./assets.ts');
    const models = await readModels(dropped);
    const levels = models.filter((model) => (chosen ?? guessRole(model)) === 'level');
    // Of several with a mesh, the others were most likely dropped for their clips.
    const characters = models
      .filter((model) => !levels.includes(model))
      .sort((a, b) => a.animations.length - b.animations.length);
    const filesOf = (some: ModelFile[]): File[] => [
      ...some.flatMap((model) => dropped.filter(({ name }) => name === model.name)),
      ...dropped.filter(({ name }) => isResource(name)),
    ];
    if (models.length === 1 && hasMesh(models[0])) onGuess(useAs(levels.length > 0 ? 'character' : 'level', dropped));
    const level = levels.length > 0 ? await showLevelFiles(filesOf(levels), 1, levels) : undefined;
    if (level && characters.length === 0) return level;
    const report = await addCharacterFiles(filesOf(characters), characters, characters.some(hasMesh));
    if (!level) return report;
    return {
      title: `${report.title}, and ${level.title}`,
      lines: [...report.lines, ...level.lines],
      actions: level.actions,
    };
  }

  function load(given: File | readonly File[], role?: Role): Promise<boolean> {
    const retry: Action[] = [];
    const change = async (): Promise<Report> => {
      const dropped = await Promise.all([given].flat().map(copyOf));
      const hasModel = dropped.some(({ name }) => !isResource(name));
      const all = merged([...waiting.filter(({ name }) => !hasModel || isResource(name)), ...dropped]);
      if (all.every(({ name }) => isResource(name))) return addResources(dropped);
      try {
        waiting = [];
        return await addModels(all, role, (action) => retry.push(action));
      } catch (error) {
        if (!(error instanceof MissingFilesError)) throw error;
        waiting = all;
        const title = `${namesOf(all.filter(({ name }) => !isResource(name)))} needs more files`;
        return { title, lines: [`Drop ${error.files.join(' and ')} too.`], failed: true };
      }
    };
    return queue(namesOf([given].flat()), change, () => retry);
  }

  /** The files of the last visit were reported on then. */
  async function showStored(): Promise<Report | undefined> {
    stored = await readStoredFiles();
    try {
      if (stored.character.length > 0) await showCharacterFiles(stored.character);
      if (stored.level.length > 0) await showLevelFiles(stored.level, stored.levelScale);
      files = stored;
    } finally {
      if (!shown) await showOwn('character');
    }
    return undefined;
  }

  const undo = (role: Role, label: string, name: string | undefined): Action[] => {
    const run = (): void => void queue(`the ${label.toLowerCase()}`, () => showOwn(role));
    return name ? [{ label, title: `In place of ${name}`, run }] : [];
  };

  void queue('the character', showStored);
  return {
    load,
    showLevel(level, start = {}) {
      if (!isPlayground(level)) setLevel(createDataLevel(level, start), 'this level');
      else if (levelName) setLevel(createPlayground());
    },
    refit() {
      const height = stage.program()?.capsule.height;
      if (!shown?.height || !height || shown.model.scale.y === height / shown.height) return;
      shown.model.scale.setScalar(height / shown.height);
      characterView.setModel(shown.model, shown.clips);
    },
    get idle() {
      return idle;
    },
    get character() {
      return shown && { name: shown.name ?? 'the mannequin', clips: shown.clips.map(({ name }) => name) };
    },
    get undoes() {
      return [...undo('character', 'Mannequin', namesOf(files.character)), ...undo('level', 'Playground', levelName)];
    },
    dispose() {
      disposed = true;
      setModel(undefined);
    },
  };
}
