// What people do while a reply is slow to come, or does not come at all.

import { expect, test } from "./support";
import { writeQuestion } from "./support/editor";
import { button, field, inDialog } from "./support/exact";
import { BMP } from "./support/media";
import { holdBack } from "./support/network";
import { answer, expectQuestion, importSums } from "./support/quiz";

const AWAY = "The server cannot be reached";

test("a double tap on Start begins one game, which resumes as it was left", async ({ page }) => {
  const starts: string[] = [];
  page.on("request", (sent) => sent.url().endsWith("/games") && starts.push(sent.method()));
  await page.goto("/number");
  const release = await holdBack(page, "**/api/v1/games");
  await button(page, "Start").dblclick();
  release();
  await button(page, "Give up").click();
  await inDialog(page, "Give up").click();
  await expect(button(page, "Play again")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Start")).toBeVisible();
  await page.goForward();
  await expect(button(page, "Play again")).toBeVisible();
  expect(starts).toEqual(["POST"]);
});

test("a double click on Guess leaves the card in sight", async ({ page }) => {
  const data = { game: "cards", tries: 1 };
  const game = await (await page.request.post("/api/v1/games", { data })).json();
  await page.goto(`/cards/${game.id}`);
  await field(page, "The card’s number").fill("1");
  await button(page, "Guess").click();
  await button(page, "Next card").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.reload();
  await expect(page.locator(".game-bar")).toContainText("Round 1 of");
  await button(page, "Next card").click();
  await expect(page.locator(".game-bar")).toContainText("Round 2 of");
});

test("a dialog says that the server is away, and its button tries again", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink.replace("/#", "/editor#"));
  await button(page, "New empty bank").click();
  await field(page, "Name").fill("Rivers");
  await server.stop();
  await button(page, "Create").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(AWAY);
  await server.start();
  await button(page, "Create").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rivers");
});

test("a save that failed is made again with what the form holds then", async ({ page, server }) => {
  await page.goto(`/editor/${await importSums(page, server, 1)}/new`);
  await writeQuestion(page, "First thoughts?");
  await server.stop();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText(AWAY);
  await field(page, "Question").fill("Second thoughts?");
  await server.start();
  await button(page, "Save").click();
  await expect(page.getByRole("article")).toContainText(["10 + 10", "Second thoughts?"]);
});

test("a start that failed is made again with what is chosen then", async ({ page, server }) => {
  await page.goto("/cards");
  await field(page, "Rounds").fill("3");
  await server.stop();
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText(AWAY);
  await field(page, "Rounds").fill("7");
  await server.start();
  await button(page, "Start").click();
  await expect(page.locator(".game-bar")).toContainText("Round 1 of 7");
});

test("a question is not saved without the picture that is on its way", async ({ page, server }) => {
  await page.goto(`/editor/${await importSums(page, server, 1)}/new`);
  await writeQuestion(page, "Is it red?");
  const release = await holdBack(page, "**/banks/*/media*");
  const file = { name: "dot.bmp", mimeType: "image/bmp", buffer: BMP };
  await page.locator(".drop-zone input").setInputFiles(file);
  await button(page, "Save and write another").click();
  await expect(page.getByRole("alert")).toContainText("still being sent");
  release();
  await field(page, "Description").fill("A dot");
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Save").click();
  const saved = page.getByRole("article").filter({ hasText: "Is it red?" });
  await expect(saved.getByAltText("A dot")).toBeVisible();
});

test("a deck that comes before the list of decks does not replace one unasked", async ({
  page,
  server,
}) => {
  await importSums(page, server, 1);
  await expect(await page.request.post("/api/v1/decks?name=Toys", { data: "red box" })).toBeOK();
  const release = await holdBack(page, "**/api/v1/decks?limit=*");
  await page.goto("/editor/decks");
  const file = { name: "Toys.txt", mimeType: "text/plain", buffer: Buffer.from("blue dog") };
  await page.locator(".drop-zone input").setInputFiles(file);
  release();
  await expect(page.getByRole("dialog")).toContainText("That name is in use");
});

test("a finished quiz is not offered as one under way", async ({ page, server }) => {
  const data = { game: "quiz", banks: [await importSums(page, server)], timer: 0 };
  const game = await (await page.request.post("/api/v1/games", { data })).json();
  await page.goto(`/quiz/${game.id}`);
  await expectQuestion(page, 1);
  await answer(page, 1);
  await button(page, "Continue").click();
  await expect(button(page, "Play again")).toBeVisible();
  await holdBack(page, "**/api/v1/home");
  await button(page, "Play again").click();
  await expect(button(page, "Start")).toBeVisible();
});

test("of two languages chosen in turn, the profile keeps the second", async ({ page }) => {
  await page.request.post("/api/v1/profiles", { data: {} });
  await page.goto("/");
  const profile = async () => (await page.request.get("/api/v1/profiles/me")).json();
  const saved: unknown[] = [];
  page.on("request", (sent) => sent.method() === "PATCH" && saved.push(sent.postDataJSON().lang));
  const release = await holdBack(page, "**/locales/ja.ftl");
  await page.getByRole("combobox").selectOption("ja");
  await page.getByRole("combobox").selectOption("hi");
  await expect.poll(profile).toMatchObject({ lang: "hi" });
  const overtaken = page.waitForEvent("requestfinished", (sent) => sent.url().endsWith("ja.ftl"));
  release();
  await overtaken;
  await page.getByRole("combobox").selectOption("en");
  await expect.poll(profile).toMatchObject({ lang: "en" });
  expect(saved).toEqual(["hi", "en"]);
});

test("a spent owner's link is refused in sight, however late the page is painted", async ({
  page,
  server,
}) => {
  await importSums(page, server, 1);
  await page.context().clearCookies();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.goto(server.ownerLink);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.clock.resume();
  await expect(page.getByRole("heading", { name: "What shall we play?" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeVisible();
});
