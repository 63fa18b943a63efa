import { attempt, type App, type FileOpener } from '../app.ts';
import { copyText, download, pickFiles } from '../storage/files.ts';

/** Opens files one after another, each by the first opener that takes its kind. */
export async function openFiles(app: App, openers: readonly FileOpener[], files: readonly File[]): Promise<void> {
  for (const file of files) {
    const opener = openers.find(({ extension }) => file.name.toLowerCase().endsWith(extension));
    if (opener) await attempt(app, `Opening ${file.name}`, () => opener.open(app, file));
    else {
      const kinds = new Intl.ListFormat('en').format(openers.map(({ extension }) => extension));
      await app.messages.ask({
        title: `Could not open ${file.name}`,
        text: `Locograph opens ${kinds} files. Nothing was changed.`,
      });
    }
  }
}

export async function chooseFiles(app: App, openers: readonly FileOpener[]): Promise<void> {
  // A file chooser knows only the last part of an extension.
  const accept = new Set(openers.map(({ extension }) => extension.slice(extension.lastIndexOf('.'))));
  await openFiles(app, openers, await pickFiles([...accept].join(',')));
}

function moduleOf({ session, messages, layout }: App): string | undefined {
  const source = session.typescript();
  if (source) return source.code;
  messages.notify({ text: 'A graph with errors cannot be exported. Fix the problems first.' });
  layout.showPanel('problems');
  return undefined;
}

export function exportModule(app: App): void {
  const code = moduleOf(app);
  if (code !== undefined) download(`${app.documents.stem}.ts`, code, 'text/typescript');
}

export async function copyModule(app: App): Promise<void> {
  const code = moduleOf(app);
  if (code === undefined) return;
  const refused = 'The browser did not allow copying. Use Export › TypeScript module instead.';
  app.messages.notify({ text: (await copyText(code)) ? 'Copied the TypeScript.' : refused });
}
