import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Check, type LucideIcon } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { ClientPoint } from './popover.tsx';

/** A button that drops a list of `MenuItem`s. */
export function Menu({ button, children }: { button: ReactElement; children: ReactNode }): ReactNode {
  const byPointer = useRef(false);
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger
        asChild
        onPointerDown={() => (byPointer.current = true)}
        onKeyDown={() => (byPointer.current = false)}
      >
        {button}
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="ui-menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          data-owns-keys
          // With the focus back on the button, a jump would open the menu again.
          onCloseAutoFocus={(event) => {
            if (byPointer.current || document.activeElement !== document.body) event.preventDefault();
          }}
        >
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

interface ContextMenuProps {
  label: string;
  at: ClientPoint;
  children: ReactNode;
  onClose(): void;
}

/** A list of `MenuItem`s at a point. It is open for as long as it is drawn. */
export function ContextMenu({ label, at, children, onClose }: ContextMenuProps): ReactNode {
  const anchor = <span style={{ position: 'fixed', left: at.clientX, top: at.clientY }} />;
  return (
    <Dropdown.Root open modal={false} onOpenChange={onClose}>
      {createPortal(<Dropdown.Trigger asChild>{anchor}</Dropdown.Trigger>, document.body)}
      <Dropdown.Portal>
        <Dropdown.Content
          className="ui-menu"
          align="start"
          collisionPadding={8}
          loop
          aria-label={label}
          aria-labelledby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          // No key that is pressed here is for the page or the game.
          onKeyDown={(event) => event.stopPropagation()}
        >
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

interface MenuItemProps {
  title: string;
  detail?: string;
  icon?: LucideIcon;
  /** Its shortcut, in words. */
  keys?: string;
  /** Set on each of a group of choices. */
  checked?: boolean;
  /** It is switched on and off by itself, and is not one of a group. */
  toggles?: boolean;
  disabled?: boolean;
  onSelect(): void;
}

export function MenuItem({
  title,
  detail,
  icon,
  keys,
  checked,
  toggles,
  disabled,
  onSelect,
}: MenuItemProps): ReactNode {
  const Icon = checked ? Check : icon;
  const choice =
    checked === undefined ? {} : { role: toggles ? 'menuitemcheckbox' : 'menuitemradio', 'aria-checked': checked };
  return (
    <Dropdown.Item className="ui-menu-item" textValue={title} disabled={disabled} onSelect={onSelect} {...choice}>
      <span className="ui-menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
      <span className="ui-menu-text">
        {title}
        {detail && <small>{detail}</small>}
      </span>
      {keys && <kbd aria-hidden>{keys}</kbd>}
    </Dropdown.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <Dropdown.Separator className="ui-menu-separator" />;
}
