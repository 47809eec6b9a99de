import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";
import { button, field, inDialog } from "./support/exact";
import { BMP, WAV } from "./support/media";

const MARKUP = "Is a lone <b> or <img src=x> shown as typed?";
const SHEET = `question,answer,wrong1,wrong2,wrong3,difficulty
Which planet is nearest the Sun?,Mercury,Venus,Mars,Earth,1
Which planet has no answer here?,,Venus,Mars,Earth,1
Which planet is red?,Mars,Venus,Venus,Earth,2
Which planet is the largest?,Jupiter,Venus,Mars,Earth,3
`;
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const title = (page: Page) => page.getByRole("heading", { level: 1 });
const questions = (page: Page) => page.getByRole("article");

const choose = (page: Page, name: string, content: string | Buffer) =>
  page
    .locator(".drop-zone input")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** A phone is held to the narrowest screen that we promise. */
async function expectUsable(page: Page): Promise<void> {
  const size = page.viewportSize();
  if (size && size.width < 400) await page.setViewportSize({ ...size, width: 320 });
  await expectAccessible(page);
  if (size) await page.setViewportSize(size);
}

test.beforeEach(async ({ page, server }) => {
  await page.goto("/editor");
  await expect(link(page, "Make an account or sign in")).toHaveAttribute(
    "href",
    "/account?next=/editor",
  );
  await expectUsable(page);
  await page.goto(server.ownerLink.replace("/#", "/editor#"));
  await expect(link(page, "Spreadsheet template")).toBeVisible();
});

test("an import's problems stay with the bank, and go when they are mended", async ({ page }) => {
  await choose(page, "empty.csv", "question,answer,wrong1\nWhy?,,No\n");
  await expect(page.getByRole("dialog")).toContainText("Row 2: skipped");
  await expect(button(page, "Use these questions")).toBeDisabled();
  await page.keyboard.press("Escape");
  await choose(page, "Planets.csv", SHEET);
  await expect(title(page)).toHaveText("Planets");
  await page.reload();
  await expect(questions(page).first().locator("[data-right]")).toContainText("Mercury");
  await expect(page.getByText("Row 3: skipped")).toBeVisible();
  await expectUsable(page);
  await link(page, "Fix Row 3").click();
  await expect(field(page, "Question")).toHaveValue("Which planet has no answer here?");
  await field(page, "Option C").fill("Venus");
  await expect(page.getByText("“Venus” is there twice.")).toBeVisible();
  await field(page, "Option C").fill("Pluto");
  await field(page, "C is right").check();
  await expectUsable(page);
  await button(page, "Save").click();
  await expect(questions(page)).toHaveText([/nearest/, /no answer/, /is red/, /largest/]);
  await expect(page.getByText("Row 3: skipped")).toHaveCount(0);
  await button(page, "Delete question 2").click();
  await inDialog(page, "Delete").click();
  await expect(questions(page)).toHaveCount(3);

  await button(page, "Move question 2 up").click();
  await expect(questions(page).first()).toContainText(/is red\?.*Row 4/);
  await expect(button(page, "Move question 1 up")).toBeFocused();
  await button(page, "Move question 1 to a position").click();
  await page.getByLabel("New position").fill("3");
  await expectUsable(page);
  await button(page, "Move").click();
  await expect(questions(page).last()).toContainText(/is red\?.*Row 4/);
  await questions(page).last().getByLabel("Dismiss this note").click();
  await expect(page.getByText("Row 4")).toHaveCount(0);
  await button(page, "Delete question 1").click();
  await expectUsable(page);
  await inDialog(page, "Delete").click();
  await expect(questions(page)).toHaveText([/largest/, /is red/]);

  await page.goto("/editor");
  await choose(page, "Planets.csv", SHEET);
  await button(page, "Replace it").click();
  await expect(questions(page)).toHaveCount(3);
  await button(page, "Delete the bank").click();
  await inDialog(page, "Delete").click();
  await expect(title(page)).toHaveText("My questions");
  await expect(link(page, "Planets")).toHaveCount(0);
});

test("an ambiguous file and a name in use are asked about; a long bank is paged", async ({
  page,
}) => {
  const sums = "question,option1,option2,option3,option4,answer\nWhat is 1 + 1?,2,1,4,3,2\n";
  await choose(page, "Sums.csv", sums);
  await expect(page.getByRole("dialog")).toContainText("Which is right?");
  await expectUsable(page);
  await page.getByRole("button", { name: /is “2”/ }).click();
  await button(page, "Use these questions").click();
  await expect(title(page)).toHaveText("Sums");
  await expect(page.locator("[data-right] .user-text")).toHaveText("2");

  await page.goBack();
  const lines = Array.from({ length: 5000 }, (_, n) => `What follows ${n}?,${n + 1},none`);
  await choose(page, "Sums.csv", ["question,answer,wrong1", ...lines].join("\n"));
  await expect(button(page, "Keep both")).toBeVisible();
  await expectUsable(page);
  await button(page, "Keep both").click();
  await expect(title(page)).toHaveText("Sums 2");
  await link(page, "Next").click();
  await expect(questions(page).first()).toContainText("What follows 25?");
  await button(page, "Move question 26 up").click();
  await expect(questions(page).last()).toContainText("25 What follows 25?");
  await field(page, "Go to question").fill("5000");
  await button(page, "Go").click();
  await expect(page.locator("li:focus")).toContainText("What follows 4999?");
  await expect(questions(page)).toHaveCount(25);
  await button(page, "Delete question 5,000").click();
  await inDialog(page, "Delete").click();
  await expect(page.getByText("4,976–4,999 of 4,999")).toBeVisible();

  await field(page, "Find questions").fill("follows 432");
  await button(page, "Search").click();
  await expect(questions(page).first()).toContainText("What follows 431?");
  await field(page, "Select question 432").check();
  await field(page, "Select question 433").check();
  await expectUsable(page);
  await button(page, "Delete the selected questions").click();
  await inDialog(page, "Delete").click();
  await expect(questions(page).first()).toContainText("What follows 1431?");
});

test("a question is written, translated, illustrated and exported", async ({ page }) => {
  await button(page, "New empty bank").click();
  await field(page, "Name").fill("<i>Mine</i>");
  await expectUsable(page);
  await button(page, "Create").click();
  await expect(title(page)).toHaveText("<i>Mine</i>");
  await link(page, "Write a question").click();
  await field(page, "Question").fill(MARKUP);
  await field(page, "Option A").fill("Never");
  await field(page, "Option B").fill("Yes");
  await field(page, "Option C").fill("No");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Mark the right option");
  await field(page, "B is right").check();
  await button(page, "Cancel").click();
  await expectUsable(page);
  await button(page, "Keep editing").click();
  page.once("dialog", (asked) => asked.accept());
  await page.reload();
  await expect(field(page, "Question")).toHaveValue(MARKUP);
  await button(page, "Save and write another").click();
  await expect(field(page, "Question")).toHaveValue("");
  await field(page, "Put in order").check();
  await field(page, "Question").fill("Smallest first");
  await field(page, "Option 1").fill("Horse");
  await field(page, "Option 2").fill("Ant");
  await field(page, "Option 3").fill("Whale");
  await button(page, "Move option 2 up").click();
  await button(page, "Add an option").click();
  await expect(field(page, "Option 5")).toBeFocused();
  await choose(page, "hush.wav", WAV);
  await expect(page.locator("audio")).toHaveJSProperty("duration", 1);
  await expectUsable(page);
  await button(page, "Save").click();
  await expect(questions(page)).toContainText([MARKUP, "1Ant2Horse3Whale"]);

  await link(page, "Edit question 1").click();
  await field(page, "Written in").selectOption("English");
  await button(page, "Translate: 日本語").click();
  const japanese = page.getByRole("region", { name: "日本語" });
  await expect(japanese.getByLabel("Question")).toBeFocused();
  await japanese.getByLabel("Question").fill("そのまま表示されますか？");
  await japanese.getByLabel("Option B").fill("はい");
  await button(page, "Remove option A").click();
  await expect(japanese.getByLabel("Option A")).toHaveValue("はい");
  await choose(page, "notes.png", "not a picture");
  await expect(page.getByRole("alert")).toBeVisible();
  await choose(page, "dot.bmp", BMP);
  await field(page, "Description").fill("A red dot");
  await field(page, "Difficulty").selectOption("2");
  await expectUsable(page);
  await button(page, "Save").click();
  await expect(questions(page).getByAltText("A red dot")).toHaveJSProperty("naturalWidth", 1);
  await expect(questions(page).locator("[data-right]")).toContainText("Yes");

  await button(page, "Export").click();
  await expectUsable(page);
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, "CSV").click()]);
  expect(await readFile(await file.path(), "utf8")).toContain("そのまま表示されますか？,はい,No");
});

test("a bank is played, and once shared, another account can only play it", async ({ page }) => {
  await page.request.post("/api/v1/games", { data: { game: "quiz" } });
  await choose(page, "Planets.csv", SHEET);
  await button(page, "Rename").click();
  await field(page, "Name").fill("Space");
  await button(page, "Save").click();
  await button(page, "Share").click();
  const may = (what: RegExp) => page.getByRole("group", { name: what });
  await may(/play it/)
    .getByRole("radio", { name: "On" })
    .check();
  await expect(may(/host a room/).getByRole("radio", { name: "Off" })).toBeChecked();
  await expectUsable(page);
  await inDialog(page, "Save").click();
  await expect(page.getByText("3 questions · shared for play")).toBeVisible();
  const address = page.url();
  await button(page, "Play Space").click();
  await expect(button(page, "Quit it and play this")).toBeVisible();
  await expectUsable(page);
  await button(page, "Quit it and play this").click();
  expect(await startedGame(page, "quiz")).toContain("Which planet");

  await page.context().clearCookies();
  const data = { name: "second", password: "a long password" };
  await page.request.post("/api/v1/profiles", { data: {} });
  await expect(await page.request.post("/api/v1/profiles/me/account", { data })).toBeOK();
  await page.goto("/editor");
  await expect(
    page.getByText(/3 questions.*from .*play only|3 questions · play only.*from /),
  ).toBeVisible();
  await expect(link(page, "Space")).toHaveCount(0);
  await expectUsable(page);
  await page.goto("/host");
  await expect(page.getByRole("checkbox", { name: /^built-in/ })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /^Space/ })).toHaveCount(0);
  await page.goto(address);
  await expect(button(page, "Play Space")).toBeVisible();
  await expect(page.getByText(/Export|Which planet|skipped/)).toHaveCount(0);
  await button(page, "Play Space").click();
  expect(await startedGame(page, "quiz")).toContain("Which planet");
});

test("a deck and a ladder are made, played and deleted", async ({ page }) => {
  await link(page, "Decks").click();
  await choose(page, "Toys.txt", "red box\nblue green bottle\n");
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["red box\nblue, bicycle\n"], "Toys.txt"));
    return dragged;
  });
  await title(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("article").getByRole("listitem")).toHaveCount(4);
  await expectUsable(page);
  await button(page, "Play Toys").click();
  expect(await startedGame(page, "cards")).toContain("bicycle");
  await page.goBack();
  await button(page, "Delete the deck").click();
  await inDialog(page, "Delete").click();
  await expect(page.getByRole("article")).toHaveCount(0);

  await link(page, "Ladders").click();
  await link(page, "New ladder").click();
  await field(page, "Name").fill("Friday");
  await button(page, "Pound ladder").click();
  await field(page, "Prize 2").fill("1");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Rung 2");
  await field(page, "Prize 2").fill("A cake");
  await field(page, "Rung 2 is a milestone").check();
  await expect(page.getByRole("listitem").filter({ hasText: "A cake" })).toContainText("milestone");
  await expectUsable(page);
  await button(page, "Save").click();
  await link(page, "Friday").click();
  await field(page, "Name").fill("Monday");
  await button(page, "Save").click();
  await expect(page.getByRole("article")).toHaveText([/Monday/]);
  await expectUsable(page);
  await button(page, "Play Monday").click();
  expect(await startedGame(page, "quiz")).toContain("A cake");
  await page.goBack();
  await button(page, "Delete the ladder").click();
  await inDialog(page, "Delete").click();
  await expect(page.getByRole("article")).toHaveCount(0);
});

/** What the server shows of the game that the page has gone to. */
async function startedGame(page: Page, kind: string): Promise<string> {
  await page.waitForURL(`/${kind}/*`);
  return (await page.request.get(`/api/v1/games/${page.url().split("/").pop()}`)).text();
}

test("a column of prizes, pasted, fills the ladder from there on", async ({ page }) => {
  await page.goto("/editor/ladders/new");
  await field(page, "Prize 1").fill("A sticker");
  await field(page, "Prize 2").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Ice cream\r\nThe zoo\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await expect(page.locator(".editor-ladder .user-text")).toHaveText([
    "No homework",
    "First to lunch",
    "The zoo",
    "Ice cream",
    "A sticker",
  ]);
  await expect(field(page, "Rung 2 is a milestone")).toBeChecked();
});

test("playing a deck offers up an unfinished game of find the card first", async ({ page }) => {
  const data = { game: "cards", find: { language: "en" } };
  await expect(await page.request.post("/api/v1/games", { data })).toBeOK();
  await link(page, "Decks").click();
  await choose(page, "Toys.txt", "red box\nblue bicycle\n");
  await button(page, "Play Toys").click();
  await button(page, "Quit it and play this").click();
  expect(await startedGame(page, "cards")).toContain("bicycle");
});

test("a ladder's preview does not guess how its money is written", async ({ page }) => {
  await page.goto("/editor/ladders/new");
  await page.getByLabel("Currency symbol").fill("円");
  await field(page, "Prize 1").fill("1000");
  await expect(page.locator(".editor-ladder .user-text").last()).toHaveText("1000");
});
