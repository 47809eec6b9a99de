import { expect, expectAccessible } from "./support";
import { button, field } from "./support/exact";
import { BMP } from "./support/media";
import { shown, test } from "./support/room";

test.skip(({ isMobile }) => isMobile, "Each screen is tried at its own size here.");

const flag = (answer: string) => ({
  kind: "typed",
  round: "Flags",
  media: { id: "p", description: "A flag" },
  en: { question: "Whose flag is this?", answers: [answer] },
});

test("a picture round is one screen, one page of paper, and a list on the phone", async ({
  page,
  host,
  context,
}) => {
  const questions = ["Peru", "Chad", "Fiji", "Oman", "Laos", "Cuba"].map(flag);
  const night = [{ type: "questions", round: "Flags", pace: "together" } as const];
  await host.open({ night }, { questions, media: { p: BMP.toString("base64") } });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`/join/${host.code}`);
  await page.getByLabel(/Your.* name/).fill("Asha");
  await page.keyboard.press("Enter");
  await expect(shown(page, "You’re in!")).toBeVisible();

  const screen = await context.newPage();
  await screen.goto(host.consoleLink);
  await expect(screen.locator(".desk-step")).toBeVisible();
  await screen.goto(`/console/${host.code}/sheet`);
  await expect(screen.getByRole("img", { name: "A flag" })).toHaveCount(6);
  await expectAccessible(screen);

  await screen.setViewportSize({ width: 1280, height: 720 });
  await screen.goto(`/stage/${host.code}`);
  await host.order("next");
  await expect(screen.getByRole("img", { name: "A flag" })).toHaveCount(6);
  await expectAccessible(screen);
  await expectAccessible(page);
  await page.locator(".phone-paper button").nth(2).click();
  await page.getByLabel("Write your answer").fill("fij");
  await page.reload();
  await page.locator(".phone-paper button").nth(2).click();
  await page.getByLabel("Write your answer").press("End");
  await page.keyboard.type("i\n");
  await expect(shown(page, "Saved: fiji")).toBeVisible();
  const { standings } = await host.order("finish");
  expect(standings?.players[0]?.score).toBeGreaterThan(0);
});

test("true or false is ○ and × in Japanese", async ({ browser, server, host }) => {
  await host.open(
    {},
    {
      questions: [
        { answer: "B", ja: { question: "コウモリは鳥である。", options: ["正しい", "誤り"] } },
      ],
    },
  );
  const phone = await browser.newPage({
    locale: "ja",
    viewport: { width: 320, height: 640 },
    reducedMotion: "reduce",
  });
  await phone.goto(`${server.url}/join/${host.code}`);
  await phone.getByRole("textbox").fill("さくら");
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("textbox")).toHaveCount(0);
  await host.order("next");
  await expect(phone.locator(".option")).toHaveText([/○/, /×/]);
  await expectAccessible(phone);
  await phone.close();
});

test("written questions are made in the editor, and played alone as a straight round", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink);
  await page.getByRole("link", { name: "My questions" }).click();
  const sheet = "Question,Answer\nWhat is the capital of Australia?,Canberra\n";
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "Pub.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await page.getByRole("link", { name: "Write a question" }).click();
  await page.getByRole("radio", { name: "Number", exact: true }).check();
  await field(page, "Question").fill("At how many °C does water boil?");
  await field(page, "Answer").fill("100");
  await field(page, "Give or take").fill("2");
  await page.setViewportSize({ width: 320, height: 700 });
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(shown(page, "water boil")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Play Pub").click();
  await page.getByLabel("Write your answer").fill("Canbera");
  await page.keyboard.press("Enter");
  await expect(shown(page, /Close/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next question").click();
  await page.getByLabel("Answer with a number.").fill("९९");
  await page.keyboard.press("Enter");
  await expect(shown(page, "Correct! The answer is: 100")).toBeVisible();
});

test("alone, picks outlast a reload, and the verdict draws its maths", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(server.ownerLink.replace("/#", "/editor#"));
  const sheet = "kind,question,answer,wrong1\nseveral,Which are whole?,$\\sqrt{4}$|One,A half\n";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "Roots.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Roots");
  await button(page, "Play Roots").click();
  const one = page.locator(".option", { hasText: "One" });
  await one.click();
  await page.reload();
  await expect(one).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await button(page, "Lock in").click();
  await expect(page.locator(".revealed strong math")).toHaveCount(1);
  await expectAccessible(page);
});

test("on a phone, picks outlast a reload, and a written question can be read aloud", async ({
  page,
  host,
}) => {
  const order = {
    kind: "order",
    en: { question: "Smallest first.", options: ["A half", "One", "Two"] },
  };
  const written = { kind: "typed", en: { question: "Which planet is red?", answers: ["Mars"] } };
  await host.open({}, { questions: [order, written] });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`/join/${host.code}`);
  await page.getByLabel(/Your.* name/).fill("Asha");
  await page.keyboard.press("Enter");
  await expect(shown(page, "You’re in!")).toBeVisible();
  await host.stepToOpen();
  const one = page.locator(".option", { hasText: "One" });
  await one.click();
  await page.reload();
  await expect(one.locator(".option-tag")).toHaveText("1");
  await expectAccessible(page);
  await host.stepToOpen();
  await expect(page.getByLabel("Write your answer")).toBeVisible();
  await expect(button(page, "Read the questions aloud")).toBeVisible();
  await expectAccessible(page);
});
