const RESERVED =
  `abstract any arguments as async await boolean break case catch class const continue debugger declare default
  delete do else enum eval export extends false finally for function if implements import in instanceof interface let new
  null number of package private protected public return static string super switch this throw true try type typeof
  undefined var void while with yield Infinity NaN Math Number Float64Array Program Signature Vec3
  blend2d withTimedCommands writePointer at offset isCrowd state parameters world query animation animate
  math computeSin computeCos computeTan computeAsin computeAcos computeAtan computeAtan2 computeExp computeLog computePow
  resetOverflow overflowed carry bind program`.split(/\s+/);

const MAX_LENGTH = 40;

/** The words of users' text. Nothing else of it reaches an identifier, and only letters that every engine accepts. */
function wordsOf(text: string): string[] {
  const plain = text
    .slice(0, 2 * MAX_LENGTH)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  return plain.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
}

export function camelCase(text: string): string {
  const words = wordsOf(text).map((word) => word.toLowerCase());
  const name = words.map((word, index) => (index ? word[0].toUpperCase() + word.slice(1) : word)).join('');
  return /^[a-z]/.test(name) ? name : `value${name}`;
}

export function constantCase(text: string): string {
  const name = wordsOf(text).join('_').toUpperCase();
  return /^[A-Z]/.test(name) ? name : `SLOT${name && '_'}${name}`;
}

/** Hands out identifiers that differ from one another, from JavaScript's words and from those of an outer scope. */
export class Namer {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();
  /** The names of the blocks in it that have ended. Their siblings may use them again, but nothing around them. */
  private readonly inner = new Set<string>();
  private readonly outer: Namer | undefined;

  constructor(outer?: Namer) {
    this.outer = outer;
    if (!outer) this.taken = new Set(RESERVED);
  }

  /** `avoided` is a scope inside this one that is still open. */
  claim(wanted: string, avoided: Namer = this): string {
    let name = wanted;
    let count = this.counts.get(wanted) ?? 1;
    while (avoided.has(name) || avoided.hides(name, this)) name = `${wanted}${/\d$/.test(wanted) ? '_' : ''}${++count}`;
    this.counts.set(wanted, count);
    this.taken.add(name);
    return name;
  }

  /** Ends a block's scope. */
  close(): void {
    for (const name of [...this.taken, ...this.inner]) this.outer?.inner.add(name);
  }

  /** Whether a block that has ended, from here out to `scope`, would hide a variable of that scope. */
  private hides(name: string, scope: Namer): boolean {
    return this.inner.has(name) || (this !== scope && (this.outer?.hides(name, scope) ?? false));
  }

  private has(name: string): boolean {
    return this.taken.has(name) || (this.outer?.has(name) ?? false);
  }
}
