import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./support";
import { BMP, WAV } from "./support/media";
import { ORDERING, PLANETS, shown, test } from "./support/room";

const NAMES = ["4242", "👩‍👩‍👧", "<b>x</b>"];
const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];
const SENTENCE = "भारत के संविधान की प्रस्तावना में कौन-सा शब्द बाद में जोड़ा गया था ";

/** On each screen, nothing of the scene is cut off or lies over the corner with the code. */
async function expectFitting(page: Page): Promise<void> {
  const outside = () =>
    page.locator(".tv-box").evaluate((box) => {
      const { left, top, right, bottom } = box.getBoundingClientRect();
      const parts = [...box.querySelectorAll("p, h2, li, img, .option, .option-text, .qr")];
      const strays = parts.filter((part) => {
        const at = part.getBoundingClientRect();
        return (
          at.height &&
          (at.left < left - 1 || at.top < top - 1 || at.right > right + 1 || at.bottom > bottom + 1)
        );
      });
      const scrolls = document.documentElement.scrollHeight > innerHeight || bottom > innerHeight;
      return scrolls ? ["the page"] : strays.map((part) => part.outerHTML);
    });
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(outside).toEqual([]);
  }
}

test("a quiz from lobby to podium fits every screen, however long its questions", async ({
  page,
  host,
}) => {
  const options = [1, 2, 3, 4, 5, 6].map((option) => `${SENTENCE.repeat(3)}${option}`);
  const long = {
    answer: "A",
    media: { id: "dot", description: "A red dot" },
    hi: { question: SENTENCE.repeat(10), options, explanation: SENTENCE.repeat(8) },
  };
  const heard = { ...PLANETS[1], media: { id: "hush", description: "A silence" } };
  const media = { dot: BMP.toString("base64"), hush: WAV.toString("base64") };
  await host.open({ speed: false }, { questions: [PLANETS[0] ?? {}, long, heard], media });
  await page.goto(`/stage/${host.code.toLowerCase()}`);
  for (const name of NAMES) await host.play(name);
  await expect(shown(page, "3 players are in")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([...NAMES].reverse());
  await expect(page.getByRole("img", { name: `/join/${host.code}` })).toBeVisible();
  await expectFitting(page);
  await expectAccessible(page);

  await host.stepToOpen();
  await host.play("4242", { type: "answer", options: await host.key() });
  await expect(shown(page, "1 of 3 answered")).toBeVisible();
  await expect(page.locator(".tv-foot")).toContainText(host.code);
  await expect(page.getByRole("main")).not.toContainText(/right answer|rust/);
  await expectAccessible(page);
  await host.order("reveal");
  await expect(page.getByRole("button", { name: "right answer" })).toContainText("Mars");
  await expect(page.locator("[data-right=true] .poll-column")).toHaveText("1");
  await expect(shown(page, "Its dust is rust.")).toBeVisible();
  await expectAccessible(page);
  await host.order("step");
  await expect(page.getByRole("listitem").first()).toHaveText("1 4242 +1,000 1,000");

  await host.order("next", { type: "pause", paused: true });
  await expect(shown(page, "Paused")).toBeVisible();
  await expect(page.getByAltText("A red dot")).toHaveJSProperty("naturalWidth", 1);
  const dot = await page.getByAltText("A red dot").boundingBox();
  expect(dot?.width).toBeCloseTo(dot?.height ?? 0, 0);
  await expectFitting(page);
  await host.order("reveal");
  await expect(page.getByRole("button", { name: "right answer" })).toBeVisible();
  await expectFitting(page);

  const clip = page.waitForResponse(/\/rooms\/\w+\/media\//);
  await host.order("next");
  expect((await clip).headers()["content-type"]).toContain("audio");
  await host.order("finish");
  await expect(page.getByRole("list", { name: "The podium" }).getByRole("listitem")).toContainText([
    "4242",
    "👩‍👩‍👧<b>x</b>",
  ]);
  await expectFitting(page);
  await expectAccessible(page);
});

test("a show, from Fastest Finger First to the cheque", async ({ page, host, server }) => {
  await host.open({ format: "show" }, { questions: [ORDERING, ...PLANETS] });
  await page.goto(`/stage/${host.code}`);
  for (const name of ["Asha", "Ravi"]) await host.play(name);
  await host.stepToOpen();
  await host.play("Asha", { type: "answer", options: await host.key() });
  await host.order("reveal");
  await expect(page.locator(".option-text")).toHaveText(ORDERING.en.options);
  await expect(page.getByRole("listitem")).toHaveText([/^Asha [\d.]+ s$/]);
  await expectFitting(page);

  await host.order("step");
  await expect(page.getByRole("heading", { name: "Asha" })).toBeVisible();
  await host.stepToOpen();
  await host.play("Asha", { type: "lifeline", lifeline: "audience" });
  await host.play("Ravi", { type: "vote", option: 2 });
  await expect(page.locator(".poll-column")).toHaveText(["0%", "0%", "100%", "0%"]);
  await expectFitting(page);
  await expectAccessible(page);
  await host.order("step");
  await host.play("Asha", { type: "lifeline", lifeline: "phone" });
  await host.order({ type: "simulate" });
  await expect(page.locator(".call-says")).toBeVisible();
  await expectFitting(page);

  const [right = 0] = await host.key();
  await host.play("Asha", { type: "answer", options: [right] });
  await expect(page.getByRole("button", { name: "locked in" })).toContainText("Mars");
  await host.order("reveal");
  await expect(shown(page, "Correct!")).toBeVisible();
  await host.play("Asha", { type: "walk" });
  while ((await host.order()).scene?.phase !== "cheque") await host.order("step");
  await expect(page.locator(".cheque")).toContainText(/Asha.*₹/);
  await expectFitting(page);

  await server.stop();
  await expect(shown(page, "Reconnecting…")).toBeVisible();
  await server.start();
  await expect(shown(page, "Reconnecting…")).toBeHidden();
});

test("the races show their secret only at the end", async ({ page, host }) => {
  await host.open({ game: "cards", deck: "hard" });
  await page.goto(`/stage/${host.code}`);
  for (const name of NAMES) await host.play(name);
  await host.stepToOpen();
  const [number = 0] = await host.key();
  await host.play("4242", { type: "card", number, attempts: 0 });
  await expect(shown(page, "1 of 3 finished")).toBeVisible();
  await expect(page.locator(".drawn-face")).toHaveCount(0);
  await expectFitting(page);
  await expectAccessible(page);
  await host.order("reveal");
  await expect(page.locator(".drawn-number")).toHaveText(String(number));
  await expectFitting(page);

  await host.open({ game: "number", range: "1, 999" });
  await page.goto(`/stage/${host.code}`);
  await host.play("4242");
  await host.stepToOpen();
  await expect(shown(page, "a number from 1 to 999")).toBeVisible();
  await expect(page.locator(".tv-secret")).toHaveText("?");
  const { reveal } = await host.order("reveal");
  await expect(page.locator(".tv-secret")).toHaveText(reveal?.secret ?? "");
  await expectFitting(page);
});
