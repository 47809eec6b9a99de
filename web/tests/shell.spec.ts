import { expect, expectAccessible, test } from "./support";

const FIRST_PAGE_BYTES = 100_000;

for (const [locale, heading] of [
  ["en-GB", "What shall we play?"],
  ["ja-JP", "何をしてあそぶ？"],
  ["hi-IN", "आज क्या खेलें?"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the first page is small, and in the browser's language", async ({ page }) => {
      const sent: Promise<number>[] = [];
      page.on("requestfinished", (request) =>
        sent.push(request.sizes().then((it) => it.responseHeadersSize + it.responseBodySize)),
      );
      await page.goto("/", { waitUntil: "networkidle" });
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      const sizes = await Promise.all(sent);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(FIRST_PAGE_BYTES);
      await expectAccessible(page);
    });
  });
}

test("the language and the mute outlast a reload", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Mute" }).click();
  await page.getByLabel("Language").selectOption("ja");
  await expect(page).toHaveTitle("何をしてあそぶ？ · Hotseat");
  await page.reload();
  await expect(page.getByRole("button", { name: "消音" })).toHaveAttribute("aria-pressed", "true");
});

test("an unknown address leads home, where the heading takes the focus", async ({ page }) => {
  await page.goto("/constructor");
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "What shall we play?" })).toBeFocused();
});

test("the owner's link works once, and leaves the address", async ({ page, server }) => {
  await page.goto(server.ownerLink);
  const profile = async () => (await page.request.get("/api/v1/profiles/me")).json();
  await expect.poll(profile).toMatchObject({ owner: true });
  await expect(page).toHaveURL(`${server.url}/`);
  await page.context().clearCookies();
  await page.goto(server.ownerLink);
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
});

test("the home leads a teacher and a quizmaster to their jobs in one step", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink);
  await page.setViewportSize({ width: 320, height: 640 });
  await expect(page).not.toHaveURL(/#owner/);
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Teach a class/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Classes");
  await page.goBack();
  await page.getByRole("button", { name: "Try a sample night" }).dblclick();
  await expect(page).toHaveURL(/console/);
  await expect(page.locator(".desk-step")).toBeVisible();
  await expectAccessible(page);
  expect((await (await page.request.get("/api/v1/rooms")).json()).items).toHaveLength(1);
});
