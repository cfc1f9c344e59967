// What a picture's file says of itself, before it is decoded.

/**
 * Only PNG and JPEG are looked into; any other format has 0 pixels here.
 * @param {Blob} file
 * @returns {Promise<{pixels: number, hasExif: boolean}>}
 */
export async function headerOf(file) {
  const bytes = new DataView(await file.arrayBuffer());
  /** @type {(at: number, text: string) => boolean} */
  const has = (at, text) =>
    at + text.length <= bytes.byteLength && [...text].every((each, i) => bytes.getUint8(at + i) === each.charCodeAt(0));
  const header = { pixels: 0, hasExif: false };
  if (has(1, "PNG") && bytes.byteLength >= 24) header.pixels = bytes.getUint32(16) * bytes.getUint32(20);
  if (!has(0, "\xFF\xD8")) return header;
  // Its segments up to the first scan. Spare FFs may stand between them.
  for (let at = 2; at + 9 <= bytes.byteLength && !has(at, "\xFF\xDA");) {
    const marker = bytes.getUint16(at);
    if (marker >= 0xffc0 && marker <= 0xffc2) header.pixels = bytes.getUint16(at + 5) * bytes.getUint16(at + 7);
    header.hasExif ||= marker === 0xffe1 && has(at + 4, "Exif");
    at += marker > 0xff00 && marker < 0xffff ? 2 + bytes.getUint16(at + 2) : 1;
  }
  return header;
}
