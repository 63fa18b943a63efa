import { Fragment } from 'react';
import { ContextMenu, MenuItem, MenuSeparator } from '../../widgets/menu.tsx';
import type { Context } from '../context.ts';
import { describeKeys } from '../../widgets/shortcuts.ts';
import type { MenuEntry } from '../types.ts';
import type { ClientPoint } from '../view/camera.ts';
import { openPopup } from './popup.tsx';

export type Section = readonly (MenuEntry | false | undefined)[];

/** A context menu, with a line between its sections. */
export function openMenu(context: Context, label: string, at: ClientPoint, sections: readonly Section[]): void {
  const groups = sections.map((section) => section.flatMap((entry) => entry || [])).filter(({ length }) => length > 0);
  openPopup(context, (close) => (
    <ContextMenu label={label} at={at} onClose={close}>
      {groups.map((entries, index) => (
        <Fragment key={index}>
          {index > 0 && <MenuSeparator />}
          {entries.map(({ title, keys, run }) => (
            <MenuItem
              key={title}
              title={title}
              keys={keys?.[0] && describeKeys(keys[0])}
              onSelect={() => {
                close();
                run();
              }}
            />
          ))}
        </Fragment>
      ))}
    </ContextMenu>
  ));
}
