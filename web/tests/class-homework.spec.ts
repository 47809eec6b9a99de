import type { Page, Route } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";
import { dropSheet, makeClass, PUPILS, phoneAt } from "./support/class";
import { button, field, inDialog } from "./support/exact";
import { shown } from "./support/room";

async function choose(phone: Page, option: string): Promise<void> {
  await phone.getByRole("button", { name: new RegExp(option) }).click();
  await button(phone, "Save and go on").click();
}

async function setIt(page: Page): Promise<string> {
  await button(page, "Set it, and get the link").click();
  return page.locator(".homework-link a").innerText();
}

test("homework is set, done in two sittings, marked, and revised from the mark book", async ({
  page,
  server,
  browser,
}) => {
  await makeClass(page, server, PUPILS.slice(0, 5));
  await button(page, "Set homework").click();
  await dropSheet(page);
  await field(page, "Title").fill("Week 1");
  await expectAccessible(page);
  const phone = await phoneAt(browser, await setIt(page));
  await expect(shown(page, /cannot be opened from home/)).toBeVisible();

  await button(phone, "Asha Rao").dblclick();
  await expect(shown(phone, /There is no clock/)).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Begin").click();
  await choose(phone, "Venus");
  await expect(shown(phone, /Great Red Spot/)).toBeVisible();
  await expectAccessible(phone);
  await expect(page.getByRole("row", { name: /Asha Rao/ })).toContainText("1 of 4");
  await server.restart();
  await phone.reload();
  // The reply to this answer is lost.
  await phone.route("**/moves", async (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await choose(phone, "Jupiter");
  await choose(phone, "Carbon dioxide");
  await phone.locator(".written-line input").fill("the son");
  // What is typed is handed in too, though it was never saved.
  await expect(phone.locator(".question-tabs [data-answered=true]")).toHaveCount(3);
  await expectAccessible(phone);
  await button(phone, "Hand in").click();
  await inDialog(phone, "Hand in").click();
  await expect(shown(phone, /Your mark and the answers will be here after/)).toBeVisible();
  await button(phone, "Let someone else use this device").click();
  await expect(phone.getByRole("button", { name: "Asha Rao taken" })).toBeDisabled();
  await button(phone, "Go on as Asha Rao").click();

  await expect(shown(page, "Finished: 1 of 5")).toBeVisible();
  await shown(page, /^Show the answers/).click();
  await page.getByRole("button", { name: /the son/ }).click();
  await expect(
    page
      .getByRole("row", { name: /Asha Rao/ })
      .getByRole("cell")
      .last(),
  ).toHaveText("3");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Sheet to print" }).click();
  await expect(page.locator(".sheet ol > li")).toHaveCount(4);
  await expectAccessible(page);
  const options = await page.locator(".sheet ol > li").first().locator("li").allInnerTexts();
  await page.goBack();
  await button(page, "Enter answers from paper").click();
  await field(page, "A line for each pupil").fill(
    `Ben, ${"ABCD"[options.findIndex((option) => option.endsWith("Venus"))]}, -, -, Sun\nZed ABC`,
  );
  await inDialog(page, "Read them").click();
  await expect(page.getByText("Ben Rao: 1 / 4")).toBeVisible();
  await expectAccessible(page);
  await inDialog(page, "Save 1 mark").click();
  await expect(field(page, "A line for each pupil")).toHaveValue("Zed ABC");
  await page.keyboard.press("Escape");
  await button(page, "Close it now").click();
  await inDialog(page, "Close it now").click();
  await expect(shown(page, /7B · Closed/)).toBeVisible();
  await phone.reload();
  await expect(phone.locator(".card-score")).toHaveText("3 / 4");
  await expect(shown(phone, "Its dust is rust.")).toBeVisible();
  await expectAccessible(phone);
  await phone.close();

  await page.getByRole("link", { name: "7B" }).click();
  await expect(shown(page, /Commonest wrong answer: Venus \(2\)/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Asha Rao" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Asha Rao 75%");
  await expect(shown(page, "Answered: Venus")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await button(page, "Make a quiz from these").click();
  await expect(shown(page, /is ready, with 3 questions/)).toBeVisible();
  await button(page, "Set it as homework").click();
  await setIt(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Revision 7B");
  await page.goto("/classes");
  await expect(page.getByRole("link", { name: "Week 1" })).toBeVisible();
  await expectAccessible(page);
});

test("whoever has the link types a name, and can be shown each answer at once", async ({
  page,
  server,
  browser,
}) => {
  await page.goto(server.ownerLink);
  await page.getByRole("link", { name: "Host a room" }).waitFor();
  await page.goto("/classes");
  await button(page, "Set homework").click();
  await dropSheet(page);
  await page.getByRole("radio", { name: "After each question" }).check();
  await field(page, "Time limit").selectOption({ label: "10 minutes" });
  const link = await setIt(page);
  const [phone, other] = [await phoneAt(browser, link), await phoneAt(browser, link)];
  for (const one of [phone, other]) {
    await field(one, "Your name").fill("<b>Ann</b>");
    await button(one, "Continue").click();
    await expect(shown(one, one === phone ? /you have 10 minutes/ : /taken|already/)).toBeVisible();
  }
  await button(phone, "Begin").click();
  await phone.getByRole("button", { name: /Earth/ }).click();
  await phone.reload();
  await expect(phone.locator(".option[aria-pressed=true]")).toContainText("Earth");
  await button(phone, "Save and go on").click();
  await expect(shown(phone, "Its dust is rust.")).toBeVisible();
  await expectAccessible(phone);
  await expect(page.getByRole("row", { name: /<b>Ann<\/b>/ })).toContainText("1 of 4");
  await Promise.all([phone.close(), other.close()]);
});

test("a homework's code can be typed as a room's is, and its list waits for a slow reply", async ({
  page,
  server,
  browser,
}) => {
  await makeClass(page, server, PUPILS.slice(0, 3));
  await button(page, "Set homework").click();
  const link = await setIt(page);
  const phone = await phoneAt(browser, "about:blank");
  await phone.clock.install();
  for (const typed of [link, link.slice(-10).toLowerCase()]) {
    await phone.goto(`${server.url}/join`);
    await field(phone, "Room code").fill(typed);
    await phone.keyboard.press("Enter");
    await expect(button(phone, "Asha Rao")).toBeVisible();
  }

  const unanswered: Route[] = [];
  await phone.route("**/api/v1/work/*", (route) => void unanswered.push(route));
  await expect.poll(() => unanswered.length).toBe(1);
  await phone.clock.runFor(60_000);
  await phone.evaluate(() => fetch("/livez"));
  expect(unanswered).toHaveLength(1);
  await unanswered[0]?.continue();
  await expect.poll(() => unanswered.length).toBe(2);
  await phone.close();
});
