import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page, Route } from "@playwright/test";
import config from "../playwright.config";
import { Steady } from "../src/pages/console/steady";
import { expect, expectAccessible, test } from "./support";
import { dropSheet, makeClass, PUPILS, phoneAt } from "./support/class";
import { button } from "./support/exact";
import { shown } from "./support/room";

/** What the fake camera shows, from when it is next started. */
const FILM = join(tmpdir(), `hotseat-camera-${process.pid}.mjpeg`);
const args = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${FILM}`];

test.use({ launchOptions: { ...config.use?.launchOptions, args } });
test.skip(({ isMobile }) => isMobile, "The phones are pages of their own here.");
test.afterAll(() => rmSync(FILM, { force: true }));

interface Printed {
  picture: string;
  /** For each letter, by how many degrees it stands clockwise from the top. */
  angles: number[];
}

async function print(page: Page): Promise<Printed[]> {
  await page.getByRole("link", { name: "Answer cards" }).click();
  const cards = page.locator(".answer-cards svg");
  await expect(cards).toHaveCount(PUPILS.length);
  await expectAccessible(page);
  for (const [each, pages] of [
    ["1", 45],
    ["2", 23],
  ] as const) {
    await page.getByRole("radio", { name: each }).check();
    const pdf = await page.pdf({ format: "A4" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(pages);
  }
  await page.emulateMedia({ media: "print" });
  const printed = [];
  for (const card of await cards.all()) {
    const angles = await card.evaluate((svg) => {
      const centre = (of: Element) => {
        const { x, y, width, height } = of.getBoundingClientRect();
        return [x + width / 2, y + height / 2] as const;
      };
      return [..."ABCD"].map((letter) => {
        const text = [...svg.querySelectorAll("text")].find((it) => it.textContent === letter);
        const [[x, y], [middleX, middleY]] = [centre(text as Element), centre(svg)];
        return (Math.atan2(x - middleX, middleY - y) * 180) / Math.PI;
      });
    });
    printed.push({ picture: (await card.screenshot()).toString("base64"), angles });
  }
  await page.emulateMedia({ media: null });
  await page.goBack();
  return printed;
}

/** A JPEG of the class, each holding their card with the letter of this option upwards, or not at all. */
async function photograph(
  browser: Browser,
  cards: Printed[],
  option: (pupil: number) => number | undefined,
) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const held = cards.map(({ picture, angles }, at) => {
    const [angle, row] = [angles[option(at) ?? -1], Math.floor(at / 9)];
    const place = `left:${50 + 205 * (at % 9)}px;top:${50 + 195 * row}px;width:${48 + 20 * row}px`;
    const turned = `rotate:${((at * 7) % 31) - 15 - (angle ?? 0)}deg`;
    return angle === undefined
      ? ""
      : `<img style="position:absolute;${place};${turned}" src="data:image/png;base64,${picture}">`;
  });
  await page.setContent(`<body style="background:#876">${held.join("")}`);
  const jpeg = await page.screenshot({ type: "jpeg", quality: 80 });
  await page.close();
  return jpeg;
}

async function openLesson(page: Page): Promise<Page> {
  await button(page, "Start a live quiz").click();
  await dropSheet(page);
  await button(page, "Open the room").click();
  await expect(shown(page, /cannot answer question 4\./)).toBeVisible();
  const stage = await page.context().newPage();
  await stage.goto(page.url().replace("/console/", "/stage/"));
  await page.bringToFront();
  return stage;
}

/** Presses the big button, and waits for it to offer something else. */
async function step(page: Page): Promise<void> {
  const big = page.locator(".desk-step");
  const label = await big.innerText();
  await big.click();
  await expect(big).not.toHaveText(label);
}

/** Asks the next question, and returns where each option is. */
async function ask(page: Page, stage: Page, question: RegExp): Promise<(option: string) => number> {
  await step(page);
  await expect(shown(stage, question)).toBeVisible();
  await expect(stage.locator(".tv-register li")).toHaveCount(PUPILS.length);
  const options = await stage.locator(".option").allInnerTexts();
  return (option) => options.findIndex((text) => text.includes(option));
}

test("a lesson for 45 is read from the printed cards, beside a phone, into the mark book", async ({
  page,
  server,
  browser,
  context,
}) => {
  test.slow();
  await makeClass(page, server, PUPILS);
  await expect(shown(page, /“Class 7B register” does not look like a pupil/)).toBeVisible();
  await expectAccessible(page);
  const [book, cards] = [page.url().replace("/pupils", ""), await print(page)];
  const stage = await openLesson(page);
  const phone = await phoneAt(browser, page.url().replace("/console/", "/join/"));
  await expect(button(phone, "Ben Rao")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Asha Rao").click();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("You’re in!");
  await expectAccessible(page);

  // Asha's card is wrong, but she has a phone. Ben is away, and every third is wrong.
  const read = stage.locator(".tv-register [data-answered=true]");
  let place = await ask(page, stage, /Which planet is red/);
  writeFileSync(
    FILM,
    await photograph(browser, cards, (at) =>
      at === 1 ? undefined : place(at % 3 ? "Mars" : "Venus"),
    ),
  );
  await context.grantPermissions(["camera"]);
  await button(page, "Start the camera").click();
  await expect(read).toHaveCount(43);
  await expect(shown(page, "Still missing: Ben Rao")).toBeVisible();
  await expectAccessible(stage);
  await expectAccessible(page);
  await phone.getByRole("button", { name: /Mars/ }).click();

  await expect(read).toHaveCount(44);
  await step(page);

  await step(page);

  // Nobody has lowered their card.
  place = await ask(page, stage, /Great Red Spot/);
  for (let frame = 0; frame < 5; frame++) await page.waitForResponse("**/scans");
  await expect(shown(page, "Cards in sight: 44.")).toBeVisible();
  await expect(read).toHaveCount(0);
  await button(page, "Stop the camera").click();
  const buffer = await photograph(browser, cards, (at) =>
    at === 1 ? undefined : place("Jupiter"),
  );
  await page
    .getByLabel("Read a photograph")
    .setInputFiles({ name: "class.jpg", mimeType: "image/jpeg", buffer });
  await expect(read).toHaveCount(43);
  await step(page);

  await page.goto(book);
  const marks = (name: string) => page.getByRole("row", { name }).getByRole("cell").first();
  for (const [name, mark] of [
    ["Asha Rao", "1"],
    ["Ben Rao", "–"],
    ["Chen Rao", "2"],
    ["Divya Rao", "1"],
  ] as const) {
    await expect(marks(name)).toHaveText(mark);
  }
  await expect(shown(page, /30 of 44.*Commonest wrong answer: Venus \(14\)/)).toBeVisible();
  await expectAccessible(page);
  await phone.close();
});

test("with the camera refused, a grid takes a class's answers in a few taps", async ({
  page,
  server,
}) => {
  await makeClass(page, server, PUPILS);
  const stage = await openLesson(page);
  const place = await ask(page, stage, /Which planet is red/);
  writeFileSync(FILM, await page.screenshot({ type: "jpeg" }));
  await button(page, "Start the camera").click();
  await expect(shown(page, /not allowed to use the camera/)).toBeVisible();
  const choose = (option: string) =>
    page.getByRole("radio", { name: "ABCD"[place(option)], exact: true }).check();
  const pupil = (name: string) => page.locator(".desk-grid button", { hasText: name });
  await choose("Venus");
  await pupil("Ben Rao").click();
  await pupil("Chen Rao").press(`Key${"ABCD"[place("Earth")]}`);
  await expect(pupil("Divya Rao")).toBeFocused();
  await choose("Mars");
  await page.getByRole("button", { name: /to the rest \(43/ }).click();
  await expect(stage.locator(".tv-register [data-answered=true]")).toHaveCount(45);
  await pupil("Asha Rao").click();
  await expect(stage.locator(".tv-register [data-answered=true]")).toHaveCount(44);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await pupil("Asha Rao").evaluate((first) => first.scrollIntoView({ block: "center" }));
  await expectAccessible(page);
  await step(page);
  await expect(shown(stage, /42 of 44/)).toBeVisible();
});

test("a card counts once it is held steadily, and not while it is left up from before", () => {
  const steady = new Steady();
  let now = 0;
  /** A frame for each character: a letter, `?` for a doubtful angle, or a space for no card. */
  const film = (frames: string, question?: number, x = 0.5) =>
    [...frames].flatMap((frame) => {
      const card = {
        name: "Ann",
        option: frame === "?" ? null : "ABCD".indexOf(frame),
        x,
        y: 0.5,
        size: 0.03,
      };
      now += 200;
      return steady
        .see(frame === " " ? [] : [card], now, question)
        .map(({ option }) => "ABCD"[option]);
    });
  expect(film("A", 1)).toEqual([]);
  expect(film("AAAA", 1)).toEqual(["A"]);
  expect(film("?BB?CCCC", 1)).toEqual(["C"]);
  expect(film("CCC")).toEqual([]);
  expect(film("CCCC  CCCC", 2)).toEqual([]);
  expect(film("        CC", 2)).toEqual(["C"]);
  expect(film("CCCDDD", 3)).toEqual(["D"]);
  expect(film("DDD", 4)).toEqual([]);
  expect(film("DDD", 4, 0.6)).toEqual(["D"]);
});

test("a photograph that is still on its way at the reveal counts", async ({ page, server }) => {
  await makeClass(page, server, PUPILS);
  const stage = await openLesson(page);
  const place = await ask(page, stage, /Which planet is red/);
  const scan = new Promise<Route>((resolve) => void page.route("**/scans", resolve));
  await page
    .getByLabel("Read a photograph")
    .setInputFiles({ name: "class.jpg", mimeType: "image/jpeg", buffer: Buffer.from("a class") });
  const route = await scan;
  await step(page);
  await expect(shown(stage, "Its dust is rust.")).toBeVisible();
  const card = { x: 0.5, y: 0.5, size: 0.1 };
  await route.fulfill({
    json: [
      { ...card, name: "Asha Rao", option: place("Mars") },
      { ...card, name: "Ben Rao", option: place("Venus") },
    ],
  });
  await expect(shown(stage, /1 of 2/)).toBeVisible();
});
