import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";
import { button } from "./support/exact";

const said = (page: Page, text: string | RegExp) => page.getByRole("main").getByText(text);

/** The entry that Test mode says was drawn, and one that it was not. */
async function peek(page: Page) {
  const name = (await said(page, /^Card: /).innerText()).replace("Card: ", "");
  const right = page.getByRole("radio", { name: new RegExp(`^\\d+: ${name}$`) });
  const number = Number(await right.getAttribute("value"));
  return { name, right, number, wrong: number === 1 ? 2 : 1 };
}

async function typeGuess(page: Page, number: number | string) {
  await page.getByLabel("The card’s number").fill(String(number));
  await page.keyboard.press("Enter");
}

test("the brief's example game, across a reload and a restart", async ({ page, server }) => {
  await page.goto("/cards");
  await page.getByRole("radio", { name: "Test" }).check();
  await page.getByRole("radio", { name: "on", exact: true }).check();
  await page.getByLabel("Rounds").fill("0");
  await expect(page.getByRole("alert")).toHaveText("Give a whole number from 1 to 100.");
  await expectAccessible(page);
  await page.getByLabel("Rounds").fill("３");
  await button(page, "Start").click();

  const first = await peek(page);
  await typeGuess(page, 999);
  await expect(said(page, "“999” is not on the menu")).toBeVisible();
  await typeGuess(page, first.wrong);
  await expect(page.getByRole("status")).toHaveText(/is right.* 2 tries left\./);
  await page.reload();
  await expect(page.getByRole("radio", { name: /, wrong$/ })).toHaveValue(String(first.wrong));
  await first.right.check();
  await expectAccessible(page);
  await button(page, "Guess").click();
  await expect(said(page, `The card is ${first.name}. You earn 2 points.`)).toBeVisible();
  await expect(button(page, "Next card")).toBeFocused();
  await expectAccessible(page);

  await server.restart();
  await page.keyboard.press("Enter");
  await expect(said(page, "Round 2 of 3")).toBeVisible();
  await page.keyboard.type(`${(await peek(page)).number}\n`);
  await button(page, "Next card").click();
  await expect(said(page, "Round 3 of 3")).toBeVisible();
  const { wrong } = await peek(page);
  for (const left of [3, 2, 1]) {
    await expect(said(page, `Tries left: ${left}`)).toBeVisible();
    await typeGuess(page, wrong);
  }
  await expect(page.locator(".cards-totals li")).toHaveText([
    "Cards drawn: 3",
    "Total guesses: 6",
    "Cards guessed correctly: 2",
    "Incorrect guesses: 4",
    "Total points: 5",
  ]);
  await expect(page.getByRole("heading", { name: "High scores" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(said(page, "Round 1 of 3")).toBeVisible();
});

test("an own deck of 1,000 entries at 320 px, resumed and quit", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.request.post("/api/v1/profiles", { data: {} });
  const account = { name: "Dealer", password: "a long pass phrase" };
  await expect(await page.request.post("/api/v1/profiles/me/account", { data: account })).toBeOK();
  const colors = ["white", "black", "navy", ...Array.from({ length: 22 }, (_, n) => `tone${n}`)];
  const data = Array.from({ length: 40 }, (_, n) => `${colors[n % 25]},weathervane${n}\n`).join("");
  await expect(await page.request.post("/api/v1/decks?name=Attic", { data })).toBeOK();

  await page.goto("/cards");
  await page.getByRole("radio", { name: "Attic" }).check();
  await expect(said(page, "Cards: 40 · Colors: 25 · Items: 40")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Start").click();
  await page.getByLabel("The card’s number").fill("1000");
  await expect(page.locator("input:checked")).toHaveAccessibleName("1000: tone21 weathervane39");
  await expect(page.locator("input:checked")).toBeInViewport();
  await expect(button(page, "Guess")).toBeInViewport();
  await expect(page.locator(".drawn")).toHaveText("");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  const address = page.url();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Resume: Picture cards" })).toBeVisible();
  await expectAccessible(page);
  const other = await context.newPage();
  await other.goto(address);
  await other.locator(".game-bar > button").click();
  await button(other, "Stop").last().click();
  await expect(said(other, "Cards drawn: 0")).toBeVisible();
  await button(page, "End it, and set up another").click();
  await expect(page.getByRole("radio", { name: "Attic" })).toBeChecked();
});
