import { createStore, get, set, type UseStore } from 'idb-keyval';

/** The user's files that are on the stage. */
export interface StageFiles {
  /** A model with what it names, and files of clips. With no model among them, the clips play on the mannequin. */
  character: File[];
  level: File[];
  levelScale: number;
}

export const NO_FILES: StageFiles = { character: [], level: [], levelScale: 1 };

let store: UseStore | undefined;
const open = (): UseStore => (store ??= createStore('locograph-stage', 'files'));

/** What the last visit left. A browser that blocks storage has nothing. */
export async function readStoredFiles(): Promise<StageFiles> {
  try {
    return { ...NO_FILES, ...(await get<StageFiles>('current', open())) };
  } catch {
    return NO_FILES;
  }
}

/** Gives a sentence for the user if the files will not last. */
export async function storeFiles(files: StageFiles): Promise<string[]> {
  try {
    await set('current', files, open());
    return [];
  } catch {
    return ["This browser's storage is full or blocked, so the files last only until the page is reloaded."];
  }
}

/** A dropped file is read from the disk each time, and fails once it has changed there. A copy does not. */
export const copyOf = async (file: File): Promise<File> => new File([await file.arrayBuffer()], file.name, file);
