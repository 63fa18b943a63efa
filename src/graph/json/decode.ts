/** A file's content: its text, or its bytes in any encoding in which people save text. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** JSON begins with ASCII, so without a byte order mark the zeros of UTF-16 give its byte order away. */
function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** What Windows-1252 puts at 0x80 to 0x9f. Some versions of Node decode it as Latin-1, which has controls there. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);
  }
}

/** The text of a UTF-8, UTF-16 or Latin-1 file, without its byte order mark. */
export function decode(source: FileContent): string {
  const text = typeof source === 'string' ? source : decodeBytes(new Uint8Array(source));
  return text.replace(/^\uFEFF+/, '');
}
