import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";

export { expect };

/** Chromium logs these by itself, though they are no fault: a refusal, or a server away. */
const EXPECTED = [
  /^Failed to load resource: .*(status of 4\d\d|net::ERR_).*\/(api\/|livez)/,
  /^Failed to load resource: net::ERR_.*\/assets\/icon-/,
  /^WebSocket connection to .* failed/,
];

/** A list that fills with console errors, and with requests to anywhere but `url`. */
export function faultsOf(context: BrowserContext, url: string): string[] {
  const faults: string[] = [];
  // A breach of the Content-Security-Policy is logged as an error too.
  context.on("console", (message) => {
    const line = `${message.text()} ${message.location().url}`;
    if (message.type() === "error" && !EXPECTED.some((known) => known.test(line)))
      faults.push(line);
  });
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    // The controls of a clip are drawn from `data:` pictures inside the browser.
    if (origin !== url && protocol !== "data:") faults.push(`Asked for ${request.url()}`);
  });
  return faults;
}

/** Each test has a new server, and fails on a console error or a request to another host. */
export const test = base.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  server: async ({}, use) => {
    const server = new Server();
    try {
      await server.start();
      await use(server);
    } finally {
      await server.remove();
    }
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, server }, use) => {
    const faults = faultsOf(context, server.url);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** The controls that stay under a sticky bar when they are scrolled to, as by the focus, from above or below. */
function coveredControls(bars: HTMLElement[]): string[] {
  if (!bars.length) return [];
  const places = [...document.querySelectorAll("*")].map(
    (it) => [it, it.scrollLeft, it.scrollTop] as const,
  );
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scroller = dialog ?? document.documentElement;
  const controls = [
    ...scroller.querySelectorAll("a[href], button, input, select, textarea, summary"),
  ].filter((control) => control.checkVisibility() && !control.matches(":disabled"));
  const covered = controls.filter((control) =>
    [0, scroller.scrollHeight].some((top) => {
      scroller.scrollTo(0, top);
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
      return bars.some((bar) => bar.contains(uppermost) && !bar.contains(control));
    }),
  );
  for (const [it, left, top] of places)
    if (it.scrollLeft !== left || it.scrollTop !== top) it.scrollTo(left, top);
  return covered.map((control) => control.outerHTML.slice(0, 200));
}

/** The page as it stands passes axe, hides no control, and does not scroll sideways. It can be photographed, to be looked at. */
export async function expectAccessible(page: Page): Promise<void> {
  const folder = process.env.HOTSEAT_SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: `${folder}/${process.hrtime.bigint()}.png`, fullPage: true });
  const sticky = await page.evaluateHandle(() =>
    [...document.querySelectorAll<HTMLElement>("main *")].filter(
      (it) => getComputedStyle(it).position === "sticky",
    ),
  );
  expect(await sticky.evaluate(coveredControls), "controls under a sticky bar").toEqual([]);
  // Axe would judge by how far the page happens to be scrolled.
  await sticky.evaluate((bars) => {
    for (const bar of bars) Object.assign(bar.style, { position: "relative", inset: "0" });
  });
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, rules: { "target-size": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  await sticky.evaluate((bars) => {
    for (const bar of bars) Object.assign(bar.style, { position: "", inset: "" });
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
