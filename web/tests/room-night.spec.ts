import type { Browser, Page } from "@playwright/test";
import type { components } from "../src/schema";
import { expect, expectAccessible, test } from "./support";
import { button, field, inDialog } from "./support/exact";
import { shown } from "./support/room";

const SHEET = `round,kind,question,answer,also accept,wrong1,wrong2,points
Warm-up,,Which planet is red?,Mars,,Venus,Earth,
,,Bats are blind.,False,,,,
,several,Which are birds?,Wren|Kiwi,,Newt,Vole,
,poll,Where shall we go next?,The coast,,The hills,The city,
Books and places,,Who wrote Frankenstein?,Mary Shelley,,,,2
,,Which city was once called Edo?,Tokyo,東京,,,2
Numbers,number,In which year did the Berlin Wall fall?,1989,,,,2
,nearest,How many metres high is the Eiffel Tower?,330,,,,2
Stakes,,What is the symbol for tungsten?,W,,,,
Fingers,,Which river flows through Vienna?,The Danube,,,,2
,,What is a baby kangaroo called?,A joey,,,,2
`;
const PHONES = ["Ants", "Bees", "Cats", "Dogs", "Eels", "Foxes"] as const;

test.skip(({ isMobile }) => isMobile, "The phones are pages of their own here.");

async function seat(browser: Browser, url: string, name: string): Promise<Page> {
  const phone = await browser.newPage({
    viewport: { width: 320, height: 640 },
    reducedMotion: "reduce",
  });
  await phone.goto(url);
  await phone.getByLabel(/Your.* name/).fill(name);
  await button(phone, "Join").click();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("You’re in!");
  return phone;
}

async function setRound(page: Page, round: string, label: string, choice: string): Promise<void> {
  await page.locator(".night-item", { hasText: round }).click();
  await field(page, label).selectOption({ label: choice });
  await expectAccessible(page);
  await inDialog(page, "Done").click();
}

async function write(phone: Page, text: string): Promise<void> {
  await phone.locator(".written-line input").fill(text);
  await phone.keyboard.press("Enter");
  await expect(shown(phone, new RegExp(`(Locked in|Saved): ${text}`))).toBeVisible();
}

const pick = (phone: Page, option: string) =>
  phone.getByRole("button", { name: new RegExp(option) }).click();

test("five rounds for six phones and two paper teams add up, and a tie is broken", async ({
  page,
  server,
  browser,
}) => {
  test.slow();
  await page.goto(server.ownerLink);
  await page.getByRole("link", { name: "Host a room" }).click();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "Friday.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) });
  await expect(page.locator(".night-item")).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "No clock" }).check();
  await setRound(page, "Books", "How it is played", "Answers at the end of the round");
  await setRound(page, "Numbers", "Twist", "Points off for a wrong answer");
  await setRound(page, "Stakes", "Twist", "Wager");
  await setRound(page, "Fingers", "How it is played", "Buzzers");
  await page.getByText("Rounds, jokers and more").click();
  await page.getByRole("group", { name: "Jokers" }).getByRole("radio", { name: "on" }).check();
  await button(page, "Interval").click();
  for (let up = 0; up < 3; up++) await button(page, "Move Interval up").click();
  await button(page, "Slide").click();
  await field(page, "Text").fill("Thank you\nSame time next week");
  await inDialog(page, "Done").click();
  await page.setViewportSize({ width: 320, height: 700 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await button(page, "Open the room").click();

  await page.waitForURL(/\/console\//);
  const code = new URL(page.url()).pathname.split("/")[2];
  const stage = await page.context().newPage();
  await stage.setViewportSize({ width: 1280, height: 720 });
  await stage.goto(`/stage/${code}`);
  const phones: Page[] = [];
  for (const name of PHONES) phones.push(await seat(browser, `${server.url}/join/${code}`, name));
  const [ants, bees, cats, dogs, eels] = phones as [Page, Page, Page, Page, Page];
  await button(page, "Add players without phones").click();
  await page.getByLabel("Names of players or teams").fill("Geese\nHares");
  await inDialog(page, "Add").click();

  const look = async () => {
    await Promise.all([stage, page, ants].map(expectAccessible));
  };
  /** Presses the big button, which must say this, and waits for the stage to show that. */
  const step = async (said: string, then: string | RegExp) => {
    await page.locator(".desk-step", { hasText: said }).click();
    await expect(shown(stage, then).first()).toBeVisible();
  };
  const answered = (count: number) =>
    expect(shown(page, new RegExp(`${count} of 8`)).first()).toBeVisible();
  const next = async (then: string) => {
    await step("Show the standings", "Ants");
    await page.locator(".desk-step").click();
    await expect(shown(stage, then).first()).toBeVisible();
  };

  await step("Start the game", "Warm-up");
  await look();
  await step("Show the next question", "Which planet is red?");
  for (const phone of [ants, bees, cats]) await pick(phone, "Mars");
  await pick(dogs, "Venus");
  const mars = (await page.locator(".desk-options li", { hasText: "Mars" }).innerText())
    .trim()
    .charAt(0);
  await page.getByRole("group", { name: "Geese" }).getByRole("button", { name: mars }).click();
  await answered(5);
  await step("Reveal the answer", "Mars");
  await next("Bats are blind.");
  await look();
  for (const phone of [ants, bees, dogs]) await pick(phone, "False");
  await answered(3);
  await step("Reveal the answer", "False");
  await next("Which are birds?");
  for (const phone of [ants, bees, cats]) await pick(phone, "Wren");
  for (const phone of [ants, bees]) await pick(phone, "Kiwi");
  await look();
  for (const phone of [ants, bees, cats]) await button(phone, "Lock in").click();
  await answered(3);
  await step("Reveal the answer", "Wren");
  await next("Where shall we go next?");
  await pick(ants, "coast");
  await answered(1);
  await step("Reveal the answer", "The coast");
  await look();

  await next("Books and places");
  await button(bees, "Play your joker").click();
  await button(page, "Joker for Hares").first().click();
  await expect(shown(stage, "Bees, Hares")).toBeVisible();
  await look();
  await step("Show the next question", "Who wrote Frankenstein?");
  await write(ants, "Mary Shelley");
  await write(bees, "Mary Shelly");
  await write(cats, "mary shelly");
  await write(dogs, "Stoker");
  await write(eels, "Count Dracula");
  await step("Show the next question", "Which city was once called Edo?");
  await expect(shown(ants, "Edo").first()).toBeVisible();
  // The Enter that confirms a conversion sends nothing.
  const keyboard = await ants.context().newCDPSession(ants);
  await ants.locator(".written-line input").focus();
  await keyboard.send("Input.imeSetComposition", {
    text: "とうきょう",
    selectionStart: 5,
    selectionEnd: 5,
  });
  await keyboard.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    text: "\r",
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send("Input.insertText", { text: "東京" });
  await write(bees, "tokyo");
  await answered(1);
  await look();
  await ants.keyboard.press("Enter");
  await expect(shown(ants, "Saved: 東京")).toBeVisible();
  await step("Let them check", "Check your answers");
  await look();
  await dogs.reload();
  await pick(dogs, "Frankenstein");
  await write(dogs, "Mary Shelley");
  await step("Close the round", "Mary Shelley");
  await expect(page.locator(".groups li").first()).toContainText("Mary Shelly");
  await look();
  await page.locator(".groups button[data-near=true]").click();
  await expect(shown(cats, "Correct!")).toBeVisible();
  await expect(stage.getByText("Dracula")).toHaveCount(0);
  await button(page, "Show “Count Dracula” on the stage").click();
  await expect(shown(stage, "Count Dracula")).toBeVisible();
  await look();
  await step("Show the next answer", "Tokyo");
  await next("Interval");
  await button(page, "Totals from paper").click();
  for (const [name, total] of [
    ["Geese", "4"],
    ["Hares", "2"],
  ] as const) {
    await page.getByRole("dialog").getByLabel(name).fill(total);
    await page.keyboard.press("Enter");
  }
  await expect(stage.getByRole("listitem").filter({ hasText: "Hares" })).toContainText("4");
  await look();
  await page.keyboard.press("Escape");

  await step("Go on", "Numbers");
  await step("Show the next question", "Berlin Wall");
  await ants.locator(".written-line input").fill("soon");
  await ants.keyboard.press("Enter");
  await expect(shown(ants, "That is not a number")).toBeVisible();
  await write(ants, "1989");
  await write(bees, "1990");
  await write(cats, "1989");
  await step("Reveal the answer", "1989");
  await next("Eiffel Tower");
  for (const [at, guess] of ["300", "324", "336", "1000"].entries())
    await write(phones[at] as Page, guess);
  await step("Reveal the answer", "Nearest: Bees (324), Cats (336)");
  await look();

  await next("Stakes");
  await step("Take wagers", "Place your wagers");
  await expect(ants.getByText("tungsten")).toHaveCount(0);
  await button(ants, "4 points").click();
  await button(cats, "7 points").click();
  await answered(2);
  await look();
  await step("Show the next question", "tungsten");
  await write(ants, "w");
  await write(bees, "W");
  await write(cats, "T");
  await step("Reveal the answer", /^W$/);

  await next("Fingers");
  await step("Show the next question", "Vienna");
  await step("Open the buzzers", "Vienna");
  await expect(shown(dogs, "Buzz when you know!")).toBeVisible();
  await button(dogs, "Buzz").click();
  await expect(shown(dogs, "Your turn")).toBeVisible();
  await eels.keyboard.press("Space");
  await expect(shown(stage, "ahead of Eels")).toBeVisible();
  await look();
  await page.keyboard.press("n");
  await button(page, "Eels is right").click();
  await expect(shown(stage, "The Danube")).toBeVisible();
  await next("kangaroo");
  await step("Open the buzzers", "kangaroo");
  await expect(shown(dogs, "Buzz when you know!")).toBeVisible();
  await page.keyboard.press("1");
  await button(page, "Geese is right").click();
  await button(page, "More controls").click();
  await inDialog(page, "Give or take points").click();
  await field(page, "Name").selectOption("Foxes");
  await page.getByRole("radio", { name: "Take" }).check();
  await field(page, "Points").fill("1");
  await field(page, "Reason").fill("Looked it up");
  await inDialog(page, "Save").click();
  await next("Same time next week");
  await look();

  await step("Show the podium", "Bees");
  await look();
  await button(page, "Ask a tie-break").click();
  await write(ants, "-1");
  await write(bees, "-2");
  await step("Reveal the answer", "Nearest: Ants");
  await step("Show the podium", "Ants");
  await page.getByRole("link", { name: "Report" }).click();
  await page.getByRole("radio", { name: "By round" }).check();
  await expect(page.getByText("Looked it up")).toBeVisible();
  await expectAccessible(page);

  const [reply] = await Promise.all([page.waitForResponse(/api.*\/report$/), page.reload()]);
  const report: components["schemas"]["RoomReport"] = await reply.json();
  expect(report.players.map(({ rank, name, score }) => `${rank} ${name} ${score}`)).toEqual([
    "1 Ants 13",
    "2 Bees 13",
    "3 Geese 7",
    "4 Hares 4",
    "5 Dogs 2",
    "6 Eels 1",
    "7 Cats 0",
    "8 Foxes -1",
  ]);
  expect(report.players[1]?.rounds.map(({ points }) => points)).toEqual([3, 8, 1, 1, 0, 0]);
  for (const phone of phones) await phone.close();
});
