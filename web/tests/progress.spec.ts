import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";
import { builtIn } from "./support/builtin";
import { button, field } from "./support/exact";
import { expectQuestion } from "./support/quiz";
import { shown } from "./support/room";

/** Answers the seven easy questions of a ladder. */
async function climbAndWalk(page: Page): Promise<void> {
  await button(page, "Start").click();
  for (let number = 1; number <= 7; number++) {
    await expectQuestion(page, number);
    await (await builtIn(page)).right.click();
    await page.getByRole("button", { name: /^Lock in/ }).click();
    await page.keyboard.press("Escape");
    await button(page, "Next question").click();
  }
  await page.getByRole("button", { name: /^Walk away/ }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Walk away/ })
    .click();
  await button(page, "Just tell me").click();
  await button(page, "Continue").click();
  await expect(button(page, "Play again")).toBeVisible();
}

test("four easy games earn the next level, and give a rating", async ({ page, isMobile }) => {
  test.skip(isMobile, "It is long, and its pages are the same.");
  await page.goto("/quiz");
  await page.getByText("Level: Adult").click();
  await expect(field(page, "Local questions")).toHaveText(/None: fair everywhere/);
  await field(page, "Local questions").selectOption({ label: "India" });
  await expectAccessible(page);
  for (let game = 1; game <= 4; game++) {
    await climbAndWalk(page);
    if (game < 4) await expect(button(page, "Move up")).toBeHidden();
    if (game < 4) await button(page, "Play again").click();
  }
  await expect(shown(page, "You have earned the next level: Expert")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Move up").click();
  await expect(page.getByText("Level: Expert")).toBeVisible();

  await page.goto("/profile");
  const overall = page.locator(".bars li", { hasText: "All" }).first().locator("b");
  expect(Number(await overall.innerText())).toBeGreaterThan(1000);
  await expectAccessible(page);
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Three lives/ })).toBeVisible();
  await expectAccessible(page);
});

test("a run ends at the third miss, and has a board", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Daily challenge/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /Three lives/ })).toBeHidden();
  await page.goto("/run");
  await expectAccessible(page);
  await button(page, "Start").click();
  let lives = 3;
  for (const [index, sign] of [..."+-+-+-"].entries()) {
    await expect(shown(page, `Question ${index + 1} · Lives: ${lives}`)).toBeVisible();
    const { right, wrong } = await builtIn(page);
    await (sign === "+" ? right : wrong).click();
    await button(page, "Lock in").click();
    if (sign === "-") lives--;
    await expect(page.locator(".lives [data-lost=false]")).toHaveCount(lives);
    if (index === 1) {
      await page.reload();
      await expect(page.locator(".lives [data-lost=false]")).toHaveCount(2);
      await expectAccessible(page);
    }
    await button(page, lives ? "Next question" : "See your result").click();
  }
  await expect(shown(page, /^Points: \d+, with 3 right/)).toBeVisible();
  await expect(page.getByRole("table")).toContainText(
    await page.locator(".card-score").innerText(),
  );
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(shown(page, "Question 1 · Lives: 3")).toBeVisible();
});
