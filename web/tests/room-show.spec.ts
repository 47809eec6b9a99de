import { mkdirSync, writeFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { faultsOf } from "./support";
import { Program } from "./support/program";
import { button, shown } from "./support/room";

/** Options are numbers, so that they are found alike in every language. */
const SHEET = `set,kind,question,question_ja,question_hi,answer,wrong1,wrong2,wrong3
,order,Smallest first,小さい順に,छोटे से बड़ा,11,22,33,44
Tom,,What is 30 + 30?,30たす30は？,30 और 30 कितने?,60,61,62,63
Tom,,What is 40 + 40?,40たす40は？,40 और 40 कितने?,80,81,82,83
Ann,,What is 10 + 10?,10たす10は？,10 और 10 कितने?,20,21,22,23
Ann,,What is 20 + 20?,20たす20は？,20 और 20 कितने?,40,41,42,43
`;

const test = base.extend<{
  run: (...args: string[]) => Program;
  visit: (url: string, phoneLocale?: string) => Promise<Page>;
}>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  run: async ({}, use, info) => {
    const started: Program[] = [];
    mkdirSync(info.outputDir, { recursive: true });
    await use((...args) => {
      const program = new Program(...args, "--data-dir", info.outputPath(`data-${args[0]}`));
      started.push(program);
      return program;
    });
    for (const program of started) await program.stop("SIGKILL");
  },
  visit: async ({ browser }, use) => {
    const visits: { page: Page; faults: string[] }[] = [];
    await use(async (url, locale) => {
      const phone = { locale, viewport: { width: 390, height: 844 }, isMobile: true };
      const page = await browser.newPage(locale ? phone : {});
      visits.push({ page, faults: faultsOf(page.context(), new URL(url).origin) });
      await page.goto(url);
      return page;
    });
    for (const { page } of visits) await page.close();
    expect(visits.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

const option = (page: Page, text: string) => page.locator(".option", { hasText: text });
const letterOf = async (page: Page, text: string) =>
  (await option(page, text).innerText()).trim().charAt(0);

test("a whole show, with three phones and a terminal, outlives its server", async ({
  run,
  visit,
}, info) => {
  test.slow();
  const sheet = info.outputPath("sums.csv");
  writeFileSync(sheet, SHEET);
  const game = ["--format", "show", "--bank", sheet, "--timer", "600", "--no-speed"];
  const host = run("host", "--listen", "127.0.0.1:0", ...game);
  const stage = await visit(await host.says(/(http\S+\/stage\/\w+)\s/));
  const desk = await visit(await host.says(/(http\S+#token=\S+)\s/));
  const link = await host.says(/Join at: (\S+)\s/);
  const steps = async (...labels: string[]) => {
    for (const label of labels) await button(desk, label).click();
  };
  const sit = async (name: string, locale: string) => {
    const page = await visit(link, locale);
    await page.getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
    return page;
  };
  const ann = await sit("Ann", "en-GB");
  const yuki = await sit("ゆき", "ja-JP");
  const ravi = await sit("रवि", "hi-IN");
  const tom = run("join", link, "--player", "Tom");
  await tom.says(/^Joined/m);
  await expect(shown(stage, "4 players are in")).toBeVisible();

  await test.step("Fastest Finger First goes to the first who is right", async () => {
    await steps("Play Fastest Finger First", "Show the options");
    const order = async (page: Page, lock: string, ...texts: string[]) => {
      for (const text of texts) await option(page, text).click();
      await button(page, lock).click();
      await expect(page.getByRole("status").filter({ hasText: "→" })).toHaveAttribute(
        "data-done",
        "true",
      );
    };
    await order(yuki, "決定", "44", "33", "22", "11");
    await order(ann, "Lock in", "11", "22", "33", "44");
    await order(ravi, "लॉक करें", "11", "22", "33", "44");
    await tom.says(/Type all the letters/);
    tom.type((await Promise.all(["22", "11", "33", "44"].map((n) => letterOf(stage, n)))).join(""));
    await steps("Call the winner to the hot seat");
    await expect(shown(ann, "You’re in the hot seat!")).toBeVisible();
    await desk.getByLabel("Which set of questions").selectOption("Ann (2 left)");
  });

  await test.step("the audience votes, each in their own language", async () => {
    await steps("Show the next question", "Show the options", "Start the clock");
    await button(ann, "Ask the Audience").click();
    await expect(shown(yuki, "Ann さんが会場に聞いています")).toBeVisible();
    await expect(shown(yuki, "10たす10は？")).toBeVisible();
    await option(yuki, "20").click();
    await expect(shown(ravi, "Ann को दर्शकों की राय चाहिए")).toBeVisible();
    await expect(shown(ravi, "10 और 10 कितने?")).toBeVisible();
    await option(ravi, "20").click();
    await tom.says(/Ask the Audience! Vote/);
    tom.type(await letterOf(stage, "21"));
    await expect(shown(desk, "Votes so far: 3")).toBeVisible();
    await steps("Close the vote", "Start the clock");
    await expect(option(ann, "20")).toContainText("67%");
    await expect(option(ann, "21")).toContainText("33%");
    await option(ann, "20").click();
    await button(ann, "Final answer").click();
    await steps("Reveal the answer");
    await expect(shown(stage, "Correct!")).toBeVisible();
  });

  await test.step("a friend is rung", async () => {
    await steps("Show the next question", "Show the options", "Start the clock");
    await button(ann, "Phone a Friend").click();
    await button(ann, "ゆき").click();
    await expect(shown(yuki, "Ann さんから電話です！")).toBeVisible();
    await option(yuki, "40").click();
    await button(yuki, "間違いない").click();
    await expect(stage.locator(".call-says")).toContainText("40");
    await steps("Start the clock");
  });

  await test.step("after kill -9, everyone is back with the answers that they gave", async () => {
    const right = await letterOf(stage, "40");
    await option(ravi, "40").click();
    await expect(shown(ravi, `लॉक किया: ${right}`)).toBeVisible();
    await tom.says(/What is 20 \+ 20/);
    tom.type(right);
    await tom.says(new RegExp(`Locked in: ${right}`));

    await host.stop("SIGKILL");
    await expect(shown(yuki, "再接続しています…")).toBeVisible();
    const { host: address, pathname } = new URL(link);
    run("host", "--listen", address, "--resume", pathname.replace("/join/", ""));
    await tom.says(/^Joined/m);
    await expect(shown(stage, "Paused")).toBeVisible();
    await expect(shown(ravi, "खेल रुका है")).toBeVisible();
    await expect(shown(ravi, `लॉक किया: ${right}`)).toBeVisible();
    await steps("Resume");
    await option(yuki, "41").click();
    await expect(shown(yuki, "決定：")).toBeVisible();
    await option(ann, "40").click();
    await button(ann, "Final answer").click();
    await steps("Reveal the answer");
    await tom.says(/^\s*Correct!/m);
    await steps("Show the winnings");
    await expect(stage.locator(".cheque")).toContainText(/Ann.*7,00,00,000/);
  });

  await test.step("the next contestant has new questions", async () => {
    await steps("Show the standings", "Pick a contestant");
    await desk.getByRole("dialog").getByRole("button", { name: "Tom" }).click();
    await steps("Show the next question", "Show the options", "Start the clock");
    await tom.says(/What is 30 \+ 30/);
    tom.type(await letterOf(stage, "61"));
    await steps("Reveal the answer", "Show the winnings", "More controls", "Finish the game");
    await desk.getByRole("dialog").getByRole("button", { name: "Finish the game" }).click();
  });

  const podium = stage.getByRole("list", { name: "The podium" }).getByRole("listitem");
  await expect(podium).toContainText([/Ann.*3,000/, /रवि.*2,000/, /Tom.*1,000/]);
  await expect(yuki.getByRole("list", { name: "表彰台" })).toContainText("Ann");
  await desk.getByRole("link", { name: "Report" }).click();
  await expect(desk.getByRole("row", { name: "रवि" })).toContainText("2,000");
  await expect(desk.getByRole("region", { name: "In the hot seat" })).toContainText(/Ann.*Tom/);
});
