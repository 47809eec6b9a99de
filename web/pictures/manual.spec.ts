// Takes the pictures in docs/images, from the real program. The terminal's needs tmux.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { expect } from "../tests/support";
import { builtIn } from "../tests/support/builtin";
import { phoneAt } from "../tests/support/class";
import { PROGRAM } from "../tests/support/program";
import { button, shown, test } from "../tests/support/room";

const PHONE = {
  viewport: { width: 390, height: 760 },
  isMobile: true,
  locale: "en-GB",
  reducedMotion: "reduce",
} satisfies BrowserContextOptions;
const GUESTS = ["Nani", "Tom", "ゆき", "Priya", "Sam", "はると"];

async function photograph(page: Page, name: string): Promise<void> {
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
}

test("the terminal", async ({ page, server }) => {
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-S", `${server.dataDir}/tmux`, ...words], { encoding: "utf8" });
  const press = async (key: string, shows: string) => {
    tmux("send-keys", key);
    await expect.poll(() => tmux("capture-pane", "-p")).toContain(shows);
  };
  const quiz = `${PROGRAM} quiz --player Ann --lang en --seed 3 --data-dir ${server.dataDir}`;
  tmux("new-session", "-d", "-x", "110", "-y", "34", quiz);
  let screen: string;
  try {
    await press("", "Take the seat");
    await press("Enter", "Question 1 of");
    await press("2", "%");
    await page.waitForTimeout(2000);
    screen = tmux("capture-pane", "-p", "-e", "-N");
  } finally {
    tmux("kill-server");
  }
  const { resolve } = createRequire(import.meta.url);
  await page.addStyleTag({ path: resolve("@xterm/xterm/css/xterm.css") });
  for (const name of ["@xterm/xterm", "@xterm/addon-webgl"])
    await page.addScriptTag({ path: resolve(name) });
  await page.evaluate(
    `new Promise((done) => {
      const terminal = new Terminal({ cols: 110, rows: 34, convertEol: true, fontFamily: "DejaVu Sans Mono" });
      terminal.open(document.body);
      terminal.loadAddon(new WebglAddon.WebglAddon());
      terminal.write(${JSON.stringify(screen.trimEnd())}, () => setTimeout(done, 500));
    })`,
  );
  const path = fileURLToPath(new URL("../../docs/images/terminal-quiz.png", import.meta.url));
  await page.locator(".xterm-screen").screenshot({ path });
});

test("the three games", async ({ page, browser, server }) => {
  const phone = await phoneAt(browser, server.url, PHONE);
  for (const [screen, name] of [
    [page, "desktop"],
    [phone, "phone"],
  ] as const) {
    await screen.goto(`${server.url}/quiz`);
    await screen.getByText("Categories: all").click();
    await screen
      .getByRole("checkbox", { name: name === "phone" ? "Nature" : "Picture round" })
      .check();
    await button(screen, "Start").click();
    await expect(screen.locator(".option")).toHaveCount(4);
    await (await builtIn(screen)).right.click();
    await photograph(screen, `web-quiz-${name}`);
  }
  await phone.goto(`${server.url}/cards`);
  await button(phone, "Start").click();
  await expect(phone.locator(".entry").first()).toBeVisible();
  await photograph(phone, "web-cards-phone");
  await phone.goto(`${server.url}/number`);
  await button(phone, "Start").click();
  await expect(phone).toHaveURL(/number\/./);
  await phone.getByRole("textbox").fill("50");
  await phone.keyboard.press("Enter");
  await expect(shown(phone, /higher|lower/i).first()).toBeVisible();
  await photograph(phone, "web-number-phone");
});

test("a host's pages", async ({ page, server }) => {
  await page.goto(server.ownerLink);
  await page.getByRole("link", { name: "Host a room" }).click();
  await expect(button(page, "Open the room")).toBeVisible();
  await photograph(page, "web-host");
  const sheet = `question,answer,wrong1,wrong2,wrong3,category
Where did Nani and Nana meet?,On a train,At a wedding,At college,In a queue,Family
Who burnt the first Diwali sweets?,Uncle Tom,Priya,Sam,Nani,Family
Which planet is nearest the Sun?,Mercury,Venus,Mars,Earth,Science`;
  const headers = { "content-type": "application/octet-stream" };
  const reply = await page.request.post("/api/v1/banks/import?name=Family quiz", {
    headers,
    data: Buffer.from(sheet),
  });
  await page.goto(`/editor/${(await reply.json()).bank.id}`);
  await expect(shown(page, "Who burnt")).toBeVisible();
  await photograph(page, "web-editor");
});

test("a show", async ({ page, context, browser, server, host }) => {
  await host.open({ format: "show", timer: "60", look: { title: "The family quiz" } });
  const sit = async (name: string, locale = PHONE.locale) => {
    const phone = await phoneAt(browser, `${server.url}/join/${host.code}`, { ...PHONE, locale });
    await phone.getByRole("textbox").fill(name);
    await phone.keyboard.press("Enter");
    await expect(shown(page, name)).toBeVisible();
    return phone;
  };
  await page.goto(`/stage/${host.code}`);
  const [ann, ravi] = [await sit("Ann"), await sit("रवि", "hi-IN")];
  for (const [avatar, name] of GUESTS.entries()) await host.play(name, { type: "avatar", avatar });
  await expect(shown(page, "8 players are in")).toBeVisible();
  await photograph(page, "room-lobby");

  await host.order({ type: "pick", name: "Ann" });
  await host.stepToOpen();
  await button(ann, "Ask the Audience").click();
  await expect(ravi.locator(".option[aria-disabled=false]")).toHaveCount(4);
  await photograph(ravi, "room-vote");
  const [right = 0] = await host.key();
  for (const [index, name] of GUESTS.entries())
    await host.play(name, { type: "vote", option: (right + Math.max(0, index - 3)) % 4 });
  await host.order("step");
  await expect(ann.locator(".option-tag").first()).toBeVisible();
  await photograph(page, "room-stage");
  await photograph(ann, "room-phone");

  await host.open({ timer: "60", speed: false, categories: ["nature"] });
  await host.order({ type: "add", name: "Nana" });
  for (const name of GUESTS) await host.play(name);
  await host.stepToOpen();
  const desk = await context.newPage();
  await desk.setViewportSize({ width: 1280, height: 860 });
  await desk.goto(host.consoleLink);
  await expect(shown(desk, "Nana").first()).toBeVisible();
  await photograph(desk, "room-console");
});
