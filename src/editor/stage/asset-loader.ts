import type { Pose } from '../../runtime/events.ts';
import type { Program } from '../../runtime/program.ts';
import type { Level } from '../../world/level.ts';
import type { CharacterView } from '../../viewport/character-view.ts';
import type { CharacterModel } from '../../viewport/rig/types.ts';
import type { Asset, Role } from './assets.ts';
import { disposeTree } from './dispose.ts';
import type { Action, Hud } from './hud.ts';
import type { StageOptions } from './types.ts';
import { createDataLevel, createPlayground, isPlayground, type StageLevel } from './stage-level.ts';

/** What the asset loader changes on the stage. */
export interface AssetLoaderOptions extends Pick<StageOptions, 'writeMotions'> {
  characterView: CharacterView;
  hud: Hud;
  program(): Program | undefined;
  setLevel(stageLevel: StageLevel): void;
  changed(): void;
}

/** Chooses the model and the level: the stage's own, or the user's files. */
export interface AssetLoader {
  /** Settles when all that has been asked for is on the stage, or has been refused. */
  readonly idle: Promise<unknown>;
  /** Buttons that bring back the mannequin and the playground, where a file has replaced them. */
  readonly undoes: Action[];
  load(file: File, role?: Role): Promise<boolean>;
  showLevel(level: Level, start?: Pose): void;
  dispose(): void;
}

const OTHER_ROLE = { character: 'level', level: 'character' } as const;

export function createAssetLoader(host: AssetLoaderOptions): AssetLoader {
  const { characterView, hud } = host;
  const files: Partial<Record<Role, { name: string }>> = {};
  let current: CharacterModel | undefined;
  let idle: Promise<unknown> = Promise.resolve();
  let disposed = false;

  function setModel(character: CharacterModel | undefined): void {
    characterView.setModel(character?.model, character?.clips);
    if (current) disposeTree(current.model);
    current = character;
  }

  /** Runs one change after another, so that the last one asked for is the one that stays. */
  function queue(subject: string, change: () => Promise<void>, retry?: () => Action[]): Promise<boolean> {
    const run = async (): Promise<boolean> => {
      hud.setStatus('files', `Loading ${subject}…`);
      try {
        await change();
        return true;
      } catch (error) {
        const lines = [(error as Error).message, 'The stage is as it was.'];
        hud.setReport({ title: `Cannot use ${subject}`, lines, failed: true, actions: retry?.() });
        return false;
      } finally {
        hud.setStatus('files', '');
        if (!disposed) host.changed();
      }
    };
    const done = idle.then(run);
    idle = done;
    return done;
  }

  async function putBack(role: Role): Promise<void> {
    const mannequin = role === 'character' ? await (await import('./mannequin.ts')).loadMannequin() : undefined;
    if (disposed) return;
    if (mannequin) setModel(mannequin);
    else host.setLevel(createPlayground());
    files[role] = undefined;
  }

  function restore(role: Role): void {
    const subject = role === 'level' ? 'the playground' : 'the mannequin';
    void queue(subject, () => putBack(role));
  }

  function offers(asset: Asset): Action[] {
    if (!host.writeMotions || !('measured' in asset) || Object.keys(asset.measured).length === 0) return [];
    const run = (): void => {
      host.writeMotions?.(asset.measured);
      hud.setReport(undefined);
    };
    return [
      { label: 'Write root motion into the graph', title: 'A graph that moves by it will move differently.', run },
    ];
  }

  function load(file: File, chosen?: Role): Promise<boolean> {
    let role: Role | undefined;
    const otherRole = (): Action[] => {
      const other = role && OTHER_ROLE[role];
      return other ? [{ label: `Use as the ${other}`, run: () => void load(file, other) }] : [];
    };
    const change = async (): Promise<void> => {
      const read = await (await import('./assets.ts')).readAsset(file);
      role = chosen ?? read.role;
      const asset = read.prepare(role, host.program());
      if (files[OTHER_ROLE[role]] === file) await putBack(OTHER_ROLE[role]);
      if (disposed) return;
      if ('stageLevel' in asset) host.setLevel(asset.stageLevel);
      else setModel(asset.character);
      files[role] = file;
      hud.setReport({
        title: `${file.name} is the ${role}`,
        lines: asset.lines,
        actions: [...offers(asset), ...otherRole()],
      });
    };
    return queue(file.name, change, otherRole);
  }

  const undo = (role: Role, label: string): Action[] => {
    const run = (): void => {
      hud.setReport(undefined);
      restore(role);
    };
    return files[role] ? [{ label, title: `In place of ${files[role].name}`, run }] : [];
  };

  restore('character');
  return {
    load,
    showLevel(level, start = {}) {
      const own = isPlayground(level);
      if (own && !files.level) return;
      const stageLevel = own ? createPlayground() : createDataLevel(level, start);
      files.level = own ? undefined : { name: 'this level' };
      host.setLevel(stageLevel);
    },
    get idle() {
      return idle;
    },
    get undoes() {
      return [...undo('character', 'Mannequin'), ...undo('level', 'Playground')];
    },
    dispose() {
      disposed = true;
      setModel(undefined);
    },
  };
}
