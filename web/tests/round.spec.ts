import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";
import { button } from "./support/exact";

/** Answers by keyboard, and gives whether it was right. */
async function answer(page: Page, number: number, key: string): Promise<boolean> {
  await expect(page.getByRole("main").getByText(`Question ${number} of`)).toBeVisible();
  await page.keyboard.press(key);
  await expect(button(page, "Lock in")).toBeEnabled();
  await page.keyboard.press("Enter");
  return (await page.locator(".revealed strong").innerText()) === "Correct!";
}

test("the daily challenge is played once, shared, and practised", async ({ page, server }) => {
  await page.goto("/practice");
  await expect(page.getByRole("heading", { name: "Nothing to practise just now" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Daily challenge" }).click();
  await expect(page.getByRole("link", { name: "Make one" })).toHaveAttribute("href", "/account");
  await expectAccessible(page);
  await button(page, "Start").click();

  const marks: boolean[] = [];
  for (let number = 1; number <= 10; number++) {
    marks.push(await answer(page, number, number % 2 ? "a" : "b"));
    await expect(page.locator("#round-go")).toBeFocused();
    if (number === 4) {
      await server.restart();
      await page.reload();
      await expect(page.locator(".track [data-right]")).toHaveCount(4);
      await expectAccessible(page);
    }
    await button(page, number < 10 ? "Next question" : "See your result").press("Enter");
  }
  const correct = marks.filter(Boolean).length;
  await expect(page.locator(".card-score")).toHaveText(`${correct} / 10`);
  await expect(page.getByText("Daily streak: 1")).toBeVisible();
  await expect(page.locator(".review > li")).toHaveCount(10);
  await expectAccessible(page);

  // As over plain HTTP.
  await page.context().grantPermissions(["clipboard-read"]);
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await clipboard.evaluate((real) => real.readText())).toContain(`: ${correct}/10\n`);

  await page.goBack();
  await expect(page.getByText("You have already played today.")).toBeVisible();
  await button(page, "See your result").click();
  await expect(page.locator(".card-score")).toHaveText(`${correct} / 10`);

  test.skip(correct === 10, "Nothing was missed today, so there is nothing to practise.");
  await page.setViewportSize({ width: 320, height: 640 });
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(page.getByText(`Questions due for practice: ${10 - correct}`)).toBeVisible();
  await button(page, "Start").click();
  await page.locator(".option").first().click();
  await expectAccessible(page);
  await button(page, "Stop").click();
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(page.locator(".card-score")).toHaveText(`0 / ${10 - correct}`);
  await expectAccessible(page);
});
