/** Long enough for the browser to have read it. */
const SAVING_MS = 60_000;

/** Has the browser save something that the page holds. */
export function saveAs(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, SAVING_MS, href);
}
