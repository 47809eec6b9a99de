import { expect, expectAccessible, test } from "./support";
import { button, field, inDialog } from "./support/exact";
import { BMP } from "./support/media";

test.skip(({ isMobile }) => isMobile, "These check what happens, and not how it is laid out.");

test.beforeEach(async ({ page, server }) => {
  await page.goto(server.ownerLink.replace("/#", "/host#"));
  await expect(page.getByRole("link", { name: "Spreadsheet template" })).toBeVisible();
});

test("a slide's dialog outlasts a cancelled file picker, and alone takes a dropped picture", async ({
  page,
}) => {
  const imports: string[] = [];
  page.on("request", (request) => request.url().includes("/import") && imports.push(request.url()));
  await page.getByText("Rounds, jokers and more").click();
  await button(page, "Slide").click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], "dot.bmp", { type: "image/bmp" }));
      return dragged;
    },
    [...BMP],
  );
  await dialog.dispatchEvent("drop", { dataTransfer });
  await expect(dialog.getByRole("img")).toHaveJSProperty("naturalWidth", 1);
  expect(imports).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
});

for (const [game, label, saved, other] of [
  ["Card race", "Tries", "5", "4"],
  ["Number race", "Range", "1, 50", "1, 9"],
] as const) {
  test(`a saved set-up puts its own figures back in the form: ${game}`, async ({ page }) => {
    await page.getByRole("radio", { name: game }).check();
    await field(page, label).fill(saved);
    await page.getByText("Title, theme, level and music").click();
    await button(page, "Save this night").click();
    await field(page, "Name").fill("Friday");
    await inDialog(page, "Save").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    for (const typed of ["", other]) {
      await field(page, label).fill(typed);
      await expect(field(page, label)).toHaveValue(typed);
      await button(page, "Use “Friday”").click();
      await expect(field(page, label)).toHaveValue(saved);
    }
  });
}

test("no control stays under the form's bar, and one that did would be noticed", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await expectAccessible(page);
  await page.evaluate(() => document.documentElement.style.setProperty("scroll-padding", "0"));
  await expect(expectAccessible(page)).rejects.toThrow("under a sticky bar");
});
