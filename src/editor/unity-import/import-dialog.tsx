import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { Button } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { hasErrors, messageOf } from '../../graph/diagnostic.ts';
import { own } from '../../graph/document.ts';
import type { Imported } from '../../unity/index.ts';
import { attempt, useApp } from '../app.ts';
import { FindingList, summaryOf } from './finding-list.tsx';
import { GuessList } from './guess-list.tsx';
import { importDraft, loadImporter, openImported } from './importing.ts';
import { draft, type Draft } from './shown.ts';

const TYPING_PAUSE = 250;

/** The import of the draft, a moment after each change. */
function usePreview(current: Draft): { imported?: Imported; failure?: string } {
  const [preview, setPreview] = useState<{ imported?: Imported; failure?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    const run = async (): Promise<void> => {
      await loadImporter();
      const imported = current.text.trim() ? await importDraft(current) : undefined;
      if (isCurrent) setPreview({ imported });
    };
    const timer = setTimeout(() => run().catch((error) => setPreview({ failure: messageOf(error) })), TYPING_PAUSE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [current]);
  return preview;
}

/** The choices that still apply stay. Those for another script would not. */
function withText({ text: before, inputs, assume = {} }: Draft, text: string): Draft {
  const classOf = (script: string): string | undefined => /\bclass\s+(\w+)/.exec(script)?.[1];
  const applies = (subject: string): boolean =>
    classOf(text) === classOf(before) &&
    (text.includes(subject.split('.')[0]) || !before.includes(subject.split('.')[0]));
  return {
    text,
    inputs: inputs.filter((name) => text.includes(name)),
    assume: Object.fromEntries(Object.entries(assume).filter(([subject]) => applies(subject))),
  };
}

function selectLine(field: HTMLTextAreaElement | null, line = 1): void {
  if (!field) return;
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * line) / lines.length - field.clientHeight / 2;
}

function InputChoices({ imported, current }: { imported: Imported | undefined; current: Draft }): ReactNode {
  const names = [...new Set([...(imported?.inputChoices ?? []), ...current.inputs])];
  if (names.length === 0) return null;
  const toggle = (name: string): void =>
    draft.set({
      ...current,
      inputs: current.inputs.includes(name)
        ? current.inputs.filter((other) => other !== name)
        : [...current.inputs, name],
    });
  return (
    <fieldset className="script-inputs">
      <legend className="ui-muted">
        Check the fields that your game writes during play. The others become sliders.
      </legend>
      {names.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            className="ui-checkbox"
            checked={current.inputs.includes(name)}
            onChange={() => toggle(name)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export default function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const app = useApp();
  const current = useObservable(draft);
  const { imported, failure } = usePreview(current);
  const field = useRef<HTMLTextAreaElement>(null);
  const size = imported?.graph && `${Object.keys(imported.graph.nodes).length} nodes`;
  const status = failure ?? [size, imported && summaryOf(imported.findings)].filter(Boolean).join(', ');

  const open = (): Promise<void> =>
    attempt(app, 'Importing', async () => {
      const result = await importDraft(current);
      if (!result.graph)
        return selectLine(field.current, result.findings.find(({ severity }) => severity === 'error')?.line);
      onClose();
      await openImported(app, current, result);
    });

  const actions = (
    <>
      <span className="ui-muted ui-spacer" role="status">
        {status}
      </span>
      <Button look="primary" disabled={!current.text.trim()} onClick={open}>
        {imported?.graph && hasErrors(imported.findings) ? 'Import with gaps' : 'Import'}
      </Button>
    </>
  );
  return (
    <Dialog title="Import a Unity script" width={760} actions={actions} onClose={onClose}>
      <textarea
        ref={field}
        className="ui-input script-field"
        aria-label="C# script"
        placeholder="Paste a character's C# script here, and its camera's after it. Text around the code does no harm."
        data-autofocus
        spellCheck={false}
        wrap="off"
        value={current.text}
        onChange={({ target: { value: text } }) => draft.set(withText(current, text))}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && void open()}
      />
      <GuessList
        guesses={(imported?.guesses ?? []).map((guess) => ({
          ...guess,
          value: own(current.assume, guess.subject) ?? guess.value,
        }))}
        onChange={(subject, value) => draft.set({ ...current, assume: { ...current.assume, [subject]: value } })}
      />
      <InputChoices imported={imported} current={current} />
      <FindingList findings={imported?.findings ?? []} onChoose={({ line }) => selectLine(field.current, line)} />
    </Dialog>
  );
}
