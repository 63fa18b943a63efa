/** The last part of a path or an address, as a person would read it. */
export function baseName(path: string): string {
  const name = path.replace(/[?#].*$/, '').replace(/^.*[/\\]/, '');
  try {
    return decodeURIComponent(name);
  } catch {
    // A lone percent sign is part of the name.
    return name;
  }
}

/** Whether a file is one that models name, and so is no model itself. */
export const isResource = (name: string): boolean => /\.(bin|png|jpe?g|webp|avif|ktx2|tga|bmp|gif)$/i.test(name);
