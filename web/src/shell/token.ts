/** `crypto.randomUUID` is missing over plain HTTP, which is how phones reach a laptop. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
