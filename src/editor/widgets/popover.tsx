import * as Radix from '@radix-ui/react-popover';
import { useMemo, type ComponentProps, type ReactNode } from 'react';

/** A point of the window, as pointer events give it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

interface PopoverProps extends ComponentProps<typeof Radix.Content> {
  at: ClientPoint;
  onClose(): void;
}

/** A box at a point, or as near to it as fits the window. It is open for as long as it is drawn. */
export function Popover({ at, onClose, className = '', ...content }: PopoverProps): ReactNode {
  const anchor = useMemo(
    () => ({ current: { getBoundingClientRect: () => new DOMRect(at.clientX, at.clientY) } }),
    [at],
  );
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Anchor virtualRef={anchor} />
      <Radix.Portal>
        <Radix.Content
          className={`ui-popover ${className}`}
          align="start"
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
          // No key that is pressed here is for the page or the game.
          onKeyDown={(event) => event.stopPropagation()}
          {...content}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}
