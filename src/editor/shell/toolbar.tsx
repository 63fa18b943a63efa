import { ChevronDown, FilePen, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeKeys } from '../widgets/shortcuts.ts';
import { useObservable, type Observable } from '../observable.ts';
import { NameField } from '../panels/setup-panel.tsx';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Menu, MenuItem, MenuSeparator } from '../widgets/menu.tsx';
import { attempt, useApp, type Action } from '../app.ts';
import { describeExamples } from '../storage/examples.ts';
import { ACTIONS } from './features.ts';
import logo from './logo.svg';
import { SaveStatus, useHistoryLabel } from './status.tsx';

const actionsIn = (place: Action['place']): Action[] => ACTIONS.filter((action) => action.place === place);

function ActionItems({ place }: Pick<Action, 'place'>): ReactNode {
  const app = useApp();
  return actionsIn(place).map(({ title, detail, icon, keys, run }) => (
    <MenuItem
      key={title}
      {...{ title, detail, icon }}
      keys={keys && describeKeys(keys)}
      onSelect={() => attempt(app, title, run)}
    />
  ));
}

function ExampleItems(): ReactNode {
  const { documents } = useApp();
  return describeExamples().map(({ name, title, summary }) => (
    <MenuItem key={name} title={title} detail={summary} onSelect={() => documents.openExample(name)} />
  ));
}

function Choices<T extends string>({ of, titles }: { of: Observable<T>; titles: Record<T, string> }): ReactNode {
  const chosen = useObservable(of);
  return (Object.keys(titles) as T[]).map((value) => (
    <MenuItem key={value} title={titles[value]} checked={value === chosen} onSelect={() => of.set(value)} />
  ));
}

function Menus(): ReactNode {
  const { editedFile, layout } = useApp();
  return (
    <nav aria-label="Menus">
      <Menu button={<Button look="quiet">File</Button>}>
        {editedFile && <MenuItem title={`Open ${editedFile.name}`} icon={FilePen} onSelect={editedFile.open} />}
        <ActionItems place="file" />
      </Menu>
      <Menu button={<Button look="quiet">Examples</Button>}>
        <ExampleItems />
        {actionsIn('examples').length > 0 && <MenuSeparator />}
        <ActionItems place="examples" />
      </Menu>
      <Menu button={<Button look="quiet">View</Button>}>
        <Choices
          of={layout.arrangement}
          titles={{
            auto: 'Fit the window',
            left: 'Graph beside the stage',
            above: 'Graph above the stage',
            column: 'One column',
          }}
        />
        <MenuSeparator />
        <Choices
          of={layout.theme}
          titles={{ system: "The system's theme", dark: 'Dark theme', light: 'Light theme' }}
        />
      </Menu>
      <Menu button={<Button look="quiet">Help</Button>}>
        <ActionItems place="help" />
      </Menu>
    </nav>
  );
}

function UndoButtons(): ReactNode {
  const { undo, redo } = useApp().session.history;
  const [undone, redone] = [useHistoryLabel('undoLabel'), useHistoryLabel('redoLabel')];
  const titled = (verb: string, step: string | undefined, keys: string): string =>
    `${verb}${step ? `: ${step}` : ''} (${describeKeys(keys)})`;
  return (
    <>
      <IconButton icon={Undo2} label="Undo" title={titled('Undo', undone, 'Mod+Z')} disabled={!undone} onClick={undo} />
      <IconButton
        icon={Redo2}
        label="Redo"
        title={titled('Redo', redone, 'Mod+Shift+Z')}
        disabled={!redone}
        onClick={redo}
      />
    </>
  );
}

export function Toolbar(): ReactNode {
  const app = useApp();
  return (
    <header className="toolbar">
      <h1>
        <img src={logo} alt="" width={22} height={22} />
        <span>Locograph</span>
      </h1>
      <Menus />
      <UndoButtons />
      <div className="toolbar-document">
        <NameField label="Graph name" className="ui-name" />
        <SaveStatus />
      </div>
      {actionsIn('toolbar').map(({ title, detail, icon, run }) => (
        <Button key={title} icon={icon} title={detail} aria-label={title} onClick={() => attempt(app, title, run)}>
          <span className="toolbar-label">{title}</span>
        </Button>
      ))}
      <Menu
        button={
          <Button look="primary">
            Export <ChevronDown size={14} aria-hidden />
          </Button>
        }
      >
        <ActionItems place="export" />
      </Menu>
    </header>
  );
}
